import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type DefinitionKind, memoize } from '@germane/core';
import type { Node, Parser, Query, Tree } from 'web-tree-sitter';
import { type Candidate, type Captures, isLinkRole, isMark, type Link, noCaptures } from './captures.js';
import type { Extent } from './extents.js';
import type { Grammar, Prepared } from './grammar.js';
import { MatchCursor, type WasmModule } from './match-cursor.js';

/** In characters. The parser asks for the text in pieces of this size. */
const PIECE_LENGTH = 256;

/** Parses the text and runs the grammar's query over it. Gives nothing where the text is far from the language. */
export async function captureWith(grammar: Grammar, text: string): Promise<Captures | undefined> {
  const { parser, query, wasm } = await load([grammar.wasm, ...grammar.queries].join(' '));
  const prepared: Prepared = grammar.prepare?.(text) ?? { text };
  const captures = { ...noCaptures(), links: prepared.links ?? [] };
  Object.assign(captures.marks, prepared.marks);
  const tree = parse(parser, prepared.text);
  if (!tree) return undefined;
  const match = new MatchCursor(wasm, query, tree, prepared.text);
  try {
    const marks = query.captureNames.map((name) => (isMark(name) ? captures.marks[name] : undefined));
    recordAll(match, marks, captures, grammar);
  } finally {
    match.close();
    tree.delete();
  }
  return captures;
}

/** The bare tree, which the caller deletes. Gives nothing where the text is far from the language. */
export async function treeWith(grammar: Grammar, text: string): Promise<Tree | null> {
  const { parser } = await load([grammar.wasm, ...grammar.queries].join(' '));
  const prepared = grammar.prepare?.(text);
  return parse(parser, prepared?.checked ?? prepared?.text ?? text);
}

/**
 * On some broken text the parser reads the same stretch again and again, for minutes. Sound code takes under two reads
 * a piece, so a count of reads stops that and, unlike a clock, gives every machine the same result.
 */
function parse(parser: Parser, text: string): Tree | null {
  let readsLeft = 50_000 + text.length / 4;
  const read = (start: number): string => {
    readsLeft--;
    const endsInPair = (text.codePointAt(start + PIECE_LENGTH - 1) ?? 0) > 0xffff;
    return text.slice(start, start + PIECE_LENGTH + Number(endsInPair));
  };
  // A parse that was given up would otherwise resume.
  parser.reset();
  return parser.parse(read, null, { progressCallback: () => readsLeft < 0 });
}

/** Nearly all captures are marks, so `marks` has the list for each at the index of its name. */
function recordAll(match: MatchCursor, marks: (Extent[] | undefined)[], captures: Captures, grammar: Grammar): void {
  while (match.next()) {
    for (let capture = 0; capture < match.size; capture++) {
      const list = marks[match.nameIndexOf(capture)];
      if (list) list.push(match.extentOf(capture));
      else record(match, capture, captures, grammar);
    }
  }
}

function record(match: MatchCursor, capture: number, { candidates, marks, links }: Captures, grammar: Grammar): void {
  const name = match.nameOf(capture);
  if (isLinkRole(name)) {
    const link = linkOf(match, name, match.extentOf(capture), grammar);
    if (link) links.push(link);
  } else if (name.startsWith('definition.')) {
    const candidate = candidateOf(match, kindIn(name), match.extentOf(capture), grammar);
    if (candidate && candidate.name.end > candidate.name.start) candidates.push(candidate);
  } else if (name === 'parameter') {
    const parameter = declaredName(match.nodeOf(capture), grammar);
    if (parameter) marks.local.push(parameter);
  }
}

const kindIn = memoize((capture: string) => capture.slice('definition.'.length) as DefinitionKind);

function candidateOf(match: MatchCursor, kind: DefinitionKind, whole: Extent, grammar: Grammar): Candidate | undefined {
  const declarator = nodeNamed(match, 'declarator');
  const name = declarator ? extentOf(declarator) : extentNamed(match, 'name');
  if (!name) return undefined;
  const bodyNode = nodeNamed(match, 'embodied')?.childForFieldName('body');
  const body = bodyNode ? extentOf(bodyNode) : extentNamed(match, 'body');
  const { declaration, assignment, clause, as, in: prefix } = match.settings ?? NO_SETTINGS;
  const found = {
    start: whole.start,
    end: Math.max(whole.end, body?.end ?? 0),
    kind,
    name,
    body,
    container: extentNamed(match, 'container'),
    pattern: match.pattern,
    declaration: declaration !== undefined,
    assignment: assignment !== undefined,
    clause: clause !== undefined,
    as: as ?? undefined,
    prefix: prefix === null ? '' : prefix,
  };
  return declarator ? grammar.readDeclarator?.(declarator, found) : found;
}

const NO_SETTINGS: Link['settings'] = {};

function linkOf(match: MatchCursor, role: Link['role'], object: Extent, grammar: Grammar): Link | undefined {
  const subject = extentNamed(match, 'subject') ?? declaredName(nodeNamed(match, 'declarator'), grammar);
  const settings = match.settings ?? NO_SETTINGS;
  return (
    subject && {
      role,
      subject,
      object: 'leading' in settings ? { start: object.start, end: subject.start } : object,
      within: extentNamed(match, 'within'),
      pattern: match.pattern,
      settings,
    }
  );
}

function declaredName(declarator: Node | undefined, { readDeclarator }: Grammar): Extent | undefined {
  return declarator && readDeclarator?.(declarator, { ...extentOf(declarator), kind: 'variable', pattern: 0 })?.name;
}

function extentNamed(match: MatchCursor, name: string): Extent | undefined {
  const capture = match.find(name);
  return capture === undefined ? undefined : match.extentOf(capture);
}

function nodeNamed(match: MatchCursor, name: string): Node | undefined {
  const capture = match.find(name);
  return capture === undefined ? undefined : match.nodeOf(capture);
}

function extentOf(node: Node): Extent {
  return { start: node.startIndex, end: node.endIndex };
}

/** Takes the names of a grammar and its queries, which some languages share. */
const load = memoize(async (names: string): Promise<{ parser: Parser; query: Query; wasm: WasmModule }> => {
  const [grammar, ...queries] = names.split(' ');
  const { Language, Parser, Query, wasm } = await loadRuntime(undefined);
  const language = await Language.load(await readFile(locate(`assets/tree-sitter-${grammar}.wasm`)));
  const sources = await Promise.all(queries.map((name) => readFile(locate(`queries/${name}.scm`), 'utf8')));
  return { parser: new Parser().setLanguage(language), query: new Query(language, sources.join('\n')), wasm };
});

/** The build's own copy of the library, which matches its .wasm file, and which no other code has set up before. */
const loadRuntime = memoize(async (): Promise<typeof import('web-tree-sitter') & { wasm: WasmModule }> => {
  const library: typeof import('web-tree-sitter') = createRequire(import.meta.url)(
    locate('assets/web-tree-sitter.cjs'),
  );
  // Emscripten makes its module of the object that holds its options.
  const options = { locateFile: () => locate('assets/web-tree-sitter.wasm') };
  await library.Parser.init(options);
  return { ...library, wasm: options as typeof options & WasmModule };
});

/** By package name, which holds in the sources, in `dist` and in an app that bundles this code. */
function locate(file: string): string {
  return createRequire(import.meta.url).resolve(`@germane/syntax/${file}`);
}
