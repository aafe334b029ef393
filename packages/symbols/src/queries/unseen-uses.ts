import { counted, hasLine, isCallable } from '@germane/core';
import { defaultNamesOf } from '../default-names.js';
import { indexedUses } from './indexed-uses.js';
import { type Defined, type Inquiry, keyOf, type Line } from './inquiry.js';
import { mentionsOf } from './mentions.js';

const COMMENT_LINE = /^\s*(?:\/\/|\/?\*|#\s|--\s)/;
/** Python's `__len__`, PHP's `__get`, operators, Ruby's setters and hooks, and what starts a program or a loop. */
const CALLED_BY_THE_LANGUAGE =
  /^__|^operator|^\W|=$|^to_\w+$|^(?:[mM]ain|this|Deconstruct|GetEnumerator|extended|included|inherited|method_missing)$/;
const MAX_LISTED = 3;

/** The reasons why a definition for which no use was found may have some. With none, it really is unused here. */
export function reasonsForUnseenUses(inquiry: Inquiry): string[] {
  const [main] = inquiry.subject.definitions;
  if (!main) return [];
  const name = (main.name === 'default' && defaultNamesOf(main.file.path)[0]) || inquiry.subject.name;
  const passed = indexedUses(inquiry).filter((use) => !use.isCall && !use.isOfOverload && !isImport(inquiry, use));
  const unexplained = mentionsOf(name, inquiry.view, ({ kind }) => kind !== 'prose').filter(
    (line) => !isExplained(inquiry, line, name),
  );
  return [
    passed.length > 0 &&
      isCallable(main.kind) &&
      `${name} is used without being called, so other code may call it: ${listed(passed)}.`,
    unexplained.length > 0 &&
      `${name} also stands where no use is seen, as in a string or a template: ${listed(unexplained)}.`,
    isBuiltUnseen(inquiry, main) &&
      `The type of ${name} is used, so a container, a subtype or a conversion may construct it.`,
    isCalledFromOutside(inquiry, main) && `A library or the language itself may call ${name}.`,
  ].filter((reason) => reason !== false);
}

function isImport({ view }: Inquiry, { path, line }: Line): boolean {
  return view.syntax(path).imports.some((statement) => hasLine(statement, line));
}

/** The graph has judged every reference, and a definition, an import or a comment is no use. */
function isExplained(inquiry: Inquiry, place: Line, written: string): boolean {
  const { view } = inquiry;
  const { path, line } = place;
  const { definitions, references } = view.syntax(path);
  return (
    references.some((use) => use.line === line && use.name === written) ||
    definitions.some(
      ({ nameLine, name, doc }) => (nameLine === line && name === written) || (doc && hasLine(doc, line)),
    ) ||
    isImport(inquiry, place) ||
    COMMENT_LINE.test(view.lines(path)[line - 1] ?? '')
  );
}

/** A decorator may register a function, and a library's base class may call the methods that override its own. */
function isCalledFromOutside({ view, names: { graph } }: Inquiry, main: Defined): boolean {
  const entity = graph.entities.find(main);
  if (!entity || !isCallable(main.kind)) return false;
  const owner = graph.hierarchy.ownerTypeOf(entity);
  const extendsLibrary = owner && graph.hierarchy.ancestorsOf(owner).some(({ is }) => is !== 'instance');
  const isSpecial = main.kind !== 'constructor' && CALLED_BY_THE_LANGUAGE.test(main.name) && !main.name.startsWith('#');
  const header = view.lines(main.file.path)[main.nameLine - 1] ?? '';
  const ancestors = owner ? graph.hierarchy.ancestorsOf(owner) : [];
  const overridesOwn = ancestors.some((one) => one.is === 'instance' && graph.memberOf(one.type, main.name).length > 0);
  const isMarked = /\boperator fun\b/.test(header) || (/\boverride\b/.test(header) && !overridesOwn);
  return main.startLine < main.signature.startLine || extendsLibrary || isSpecial || isMarked;
}

function isBuiltUnseen({ view, names: { graph } }: Inquiry, main: Defined): boolean {
  const entity = main.kind === 'constructor' ? graph.entities.find(main) : undefined;
  const type = entity && graph.hierarchy.ownerTypeOf(entity);
  return type !== undefined && view.filesUsing(type.name).some((file) => file !== main.file);
}

function listed(lines: readonly Line[]): string {
  const more = lines.length - MAX_LISTED;
  return lines.slice(0, MAX_LISTED).map(keyOf).join(', ') + (more > 0 ? ` and ${counted(more, 'other line')}` : '');
}
