import type { IndexedFile } from '@germane/code-index';
import { contains, hasLine, isCallable, linesIn } from '@germane/core';
import type { Point } from '@germane/lsp-bridge';
import { recordOf } from '@germane/syntax/internal';
import { familyOf } from '../language-rules.js';
import type { Defined, Hit, Inquiry } from './inquiry.js';
import { likelihood, localNames } from './likelihood.js';
import { columnsOf, mentionsIn, mentionsOf, opensCall } from './mentions.js';

export interface Use extends Hit {
  readonly isCall: boolean;
  /** The subject's name on that line, which may be an alias. */
  readonly written: string;
  readonly qualifier?: string;
  /** Where on the line a server confirmed it. */
  readonly points?: readonly Point[];
}

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/[/*].*|^\s*\* .*/g;

/** The uses that syntax and imports find. */
export function indexedUses(inquiry: Inquiry): Use[] {
  const { view, subject } = inquiry;
  const [main] = subject.definitions;
  if (main?.local) return localUses(inquiry, main);
  const files = view
    .filesUsing(subject.name)
    .filter(({ language }) => familyOf(language) === familyOf(subject.language));
  return [...files.flatMap((file) => usesIn(inquiry, file)), ...unparsedCalls(inquiry)];
}

/** No parse sees into the macros of C and Rust, or the template of a component. */
function unparsedCalls({ view, subject: { name, language } }: Inquiry): Use[] {
  const admits = (file: IndexedFile): boolean =>
    recordOf(file.language).isParsedInPart === true && familyOf(file.language) === familyOf(language);
  return mentionsOf(name, view, admits).flatMap(({ path, line }): Use[] => {
    const { references, definitions } = view.syntax(path);
    if (references.some((use) => use.line === line && use.name === name)) return [];
    if (definitions.some((definition) => definition.nameLine === line && definition.name === name)) return [];
    const text = view.lines(path)[line - 1] ?? '';
    const code = familyOf(language) === 'javascript' ? text : text.replace(STRING_OR_COMMENT, '');
    const isCall = columnsOf(name, code).some((column) => opensCall(code.slice(column + name.length)));
    return isCall ? [{ path, line, written: name, confidence: 'name-only', isCall }] : [];
  });
}

function usesIn(inquiry: Inquiry, file: IndexedFile): Use[] {
  const { view, subject } = inquiry;
  const { references, imports } = view.syntax(file.path);
  const locals = localNames(inquiry, file, subject.name);
  const imported = imports.flatMap((statement) =>
    statement.names
      .filter(({ name }) => name === subject.name)
      .map(({ name, alias = name }) => {
        const offset = linesIn(view.lines(file.path), statement).findLastIndex(
          (text) => columnsOf(name, text).length > 0,
        );
        return { name: alias, kind: 'value' as const, line: statement.startLine + Math.max(0, offset), written: name };
      }),
  );
  const used = references.filter(({ name }) => locals.has(name)).map((use) => ({ ...use, written: use.name }));
  return [...imported, ...used].flatMap(({ line, written, ...use }) => {
    const confidence = likelihood(inquiry, subject, file, use);
    return confidence ? { ...use, path: file.path, line, written, confidence, isCall: use.kind === 'call' } : [];
  });
}

/** The index holds no uses of locals, so the text of the function around one is searched. */
function localUses({ view }: Inquiry, local: Defined): Use[] {
  const { file } = local;
  const { definitions, scopes } = view.syntax(file.path);
  const functions = [
    ...definitions.filter(({ kind, nameLine }) => isCallable(kind) && nameLine !== local.nameLine),
    ...scopes,
  ];
  const [around] = functions
    .filter((range) => contains(range, local) && range.startLine < local.startLine)
    .sort((a, b) => b.startLine - a.startLine);
  const lines = mentionsIn(file, local.name, view).filter(
    ({ line }) => line !== local.nameLine && (!around || hasLine(around, line)),
  );
  return lines.map((place) => {
    const text = view.lines(file.path)[place.line - 1] ?? '';
    return { ...place, written: local.name, confidence: 'name-only', isCall: text.includes(`${local.name}(`) };
  });
}
