import type { IndexedFile } from '@germane/code-index';
import { contains, hasLine, isCallable, linesIn, type Reference } from '@germane/core';
import type { Point } from '@germane/lsp-bridge';
import { recordOf } from '@germane/syntax/internal';
import type { Entity } from '../graph/entities.js';
import { Spellings } from '../graph/spellings.js';
import { familyOf } from '../language-rules.js';
import type { Defined, Hit, Inquiry } from './inquiry.js';
import { type Likelihood, likelihoodOf, localNames } from './likelihood.js';
import { columnsOf, mentionsIn, mentionsOf, opensCall } from './mentions.js';

export interface Use extends Hit, Likelihood {
  readonly isCall: boolean;
  /** The subject's name on that line, which may be an alias. */
  readonly written: string;
  readonly qualifier?: string;
  /** It is a variable that took the member's name, as in `const { save } = store`. A rename cannot simply replace it. */
  readonly isDestructured?: boolean;
  /** Where on the line a server confirmed it. */
  readonly points?: readonly Point[];
}

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/[/*].*|^\s*\* .*/g;

/** The uses that the graph finds. */
export function indexedUses(inquiry: Inquiry): Use[] {
  const [main] = inquiry.subject.definitions;
  const likelihood = likelihoodOf(inquiry, inquiry.subject);
  const entity = main && inquiry.names.graph.entities.find(main);
  const isCalledByName = ({ language }: IndexedFile, { name }: Reference): boolean =>
    entity !== undefined &&
    (inquiry.names.graph.isCalledByNaming(entity) ||
      (recordOf(language).readsGetters === true && entity.kind === 'method' && name !== entity.name));
  const uses = [...spellingsOf(inquiry, entity)].flatMap(([file, names]) =>
    candidatesIn(inquiry, file, names).flatMap(({ written = '', ...use }): Use[] => {
      const found = likelihood(file, use);
      const isCall = use.kind === 'call' || (isCalledByName(file, use) && use.kind === 'value' && !written);
      const { line, qualifier } = use;
      const isDestructured =
        qualifier === undefined &&
        use.receiver !== undefined &&
        use.receiver.kind !== 'root' &&
        recordOf(file.language).needsReceiver;
      return found
        ? [{ ...found, path: file.path, line, qualifier, written: written || use.name, isCall, isDestructured }]
        : [];
    }),
  );
  return [...uses, ...(main?.local ? localUses(inquiry, main) : unparsedCalls(inquiry))];
}

function spellingsOf(inquiry: Inquiry, entity: Entity | undefined): ReadonlyMap<IndexedFile, ReadonlySet<string>> {
  const { view, names, subject } = inquiry;
  if (entity) return new Spellings(entity, view, names.imports, names.graph).byFile;
  const files = view
    .filesUsing(subject.name)
    .filter(({ language }) => familyOf(language) === familyOf(subject.language));
  return new Map(files.map((file) => [file, localNames(inquiry, file, subject.name)]));
}

/** No parse sees into the macros of C, or the template of a component. */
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

/** A file's references by some names, and its imports of them. An import has the name that it takes as `written`. */
function candidatesIn(
  { view, subject }: Inquiry,
  file: IndexedFile,
  names: ReadonlySet<string>,
): (Reference & { written?: string })[] {
  const isMember = subject.definitions[0]?.kind === 'method' && recordOf(file.language).needsReceiver;
  const imported = (isMember ? [] : view.syntax(file.path).imports).flatMap((statement) =>
    statement.names
      .filter(({ name, alias = name }) => names.has(alias))
      .map(({ name, alias = name }) => {
        const written = name === 'default' ? alias : name;
        const offset = linesIn(view.lines(file.path), statement).findLastIndex(
          (text) => columnsOf(written, text).length > 0,
        );
        return { name: alias, kind: 'value' as const, line: statement.startLine + Math.max(0, offset), written };
      }),
  );
  return [...imported, ...[...names].flatMap((name) => view.referencesNamed(file, name))];
}

/** The index holds no uses of a local that hides in a variable, so the text of the function around one is searched. */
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
  const resolved = new Set(view.referencesNamed(file, local.name).map(({ line }) => line));
  const lines = mentionsIn(file, local.name, view).filter(
    ({ line }) => line !== local.nameLine && !resolved.has(line) && (!around || hasLine(around, line)),
  );
  return lines.map((place) => {
    const text = view.lines(file.path)[place.line - 1] ?? '';
    return { ...place, written: local.name, confidence: 'name-only', isCall: text.includes(`${local.name}(`) };
  });
}
