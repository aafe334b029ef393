import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type DefinitionKind, memoize } from '@germane/core';
import type { Node, Parser, Query, QueryMatch, Tree } from 'web-tree-sitter';
import { type Candidate, type Captures, isLinkRole, isMark, type Link, noCaptures } from './captures.js';
import type { Extent } from './extents.js';
import type { Grammar, Prepared } from './grammar.js';

/** A query's cost grows with the square of the depth, and only generated code nests deeper than this. */
const MAX_START_DEPTH = 400;

/** In characters. The parser asks for the text in pieces of this size. */
const PIECE_LENGTH = 256;

/** Parses the text and runs the grammar's query over it. Gives nothing where the text is far from the language. */
export async function captureWith(grammar: Grammar, text: string): Promise<Captures | undefined> {
  const { parser, query } = await load([grammar.wasm, ...grammar.queries].join(' '));
  const prepared: Prepared = grammar.prepare?.(text) ?? { text };
  const captures = { ...noCaptures(), links: prepared.links ?? [] };
  Object.assign(captures.marks, prepared.marks);
  const tree = parse(parser, prepared.text);
  if (!tree) return undefined;
  try {
    for (const match of query.matches(tree.rootNode, { maxStartDepth: MAX_START_DEPTH }))
      record(match, captures, grammar);
  } finally {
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

function record(match: QueryMatch, { candidates, marks, links }: Captures, grammar: Grammar): void {
  for (const { name, node } of match.captures) {
    if (isMark(name)) {
      marks[name].push(extentOf(node));
    } else if (isLinkRole(name)) {
      const link = linkOf(match, name, node, grammar);
      if (link) links.push(link);
    } else if (name.startsWith('definition.')) {
      const candidate = candidateOf(match, kindIn(name), node, grammar);
      if (candidate && candidate.name.end > candidate.name.start) candidates.push(candidate);
    } else if (name === 'parameter') {
      const parameter = declaredName(node, grammar);
      if (parameter) marks.local.push(parameter);
    }
  }
}

const kindIn = memoize((capture: string) => capture.slice('definition.'.length) as DefinitionKind);

function candidateOf(match: QueryMatch, kind: DefinitionKind, node: Node, grammar: Grammar): Candidate | undefined {
  const declarator = partOf(match, 'declarator');
  const name = declarator ?? partOf(match, 'name');
  const bodyNode = partOf(match, 'embodied')?.childForFieldName('body') ?? partOf(match, 'body');
  if (!name) return undefined;
  const container = partOf(match, 'container');
  const body = bodyNode && extentOf(bodyNode);
  const { declaration, assignment, clause, as, in: prefix } = match.setProperties ?? {};
  const found = {
    start: node.startIndex,
    end: Math.max(node.endIndex, body?.end ?? 0),
    kind,
    name: extentOf(name),
    body,
    container: container && extentOf(container),
    pattern: match.patternIndex,
    declaration: declaration !== undefined,
    assignment: assignment !== undefined,
    clause: clause !== undefined,
    as: as ?? undefined,
    prefix: prefix === null ? '' : prefix,
  };
  return declarator ? grammar.readDeclarator?.(declarator, found) : found;
}

const NO_SETTINGS = {};

function linkOf(match: QueryMatch, role: Link['role'], object: Node, grammar: Grammar): Link | undefined {
  const named = partOf(match, 'subject');
  const within = partOf(match, 'within');
  const subject = named ? extentOf(named) : declaredName(partOf(match, 'declarator'), grammar);
  const settings = match.setProperties ?? NO_SETTINGS;
  return (
    subject && {
      role,
      subject,
      object: 'leading' in settings ? { start: object.startIndex, end: subject.start } : extentOf(object),
      within: within && extentOf(within),
      pattern: match.patternIndex,
      settings,
    }
  );
}

function declaredName(declarator: Node | undefined, { readDeclarator }: Grammar): Extent | undefined {
  return declarator && readDeclarator?.(declarator, { ...extentOf(declarator), kind: 'variable', pattern: 0 })?.name;
}

function partOf({ captures }: QueryMatch, wanted: string): Node | undefined {
  for (const { name, node } of captures) if (name === wanted) return node;
  return undefined;
}

function extentOf(node: Node): Extent {
  return { start: node.startIndex, end: node.endIndex };
}

/** Takes the names of a grammar and its queries, which some languages share. */
const load = memoize(async (names: string): Promise<{ parser: Parser; query: Query }> => {
  const [wasm, ...queries] = names.split(' ');
  const { Language, Parser, Query } = await loadRuntime(undefined);
  const language = await Language.load(await readFile(locate(`assets/tree-sitter-${wasm}.wasm`)));
  const sources = await Promise.all(queries.map((name) => readFile(locate(`queries/${name}.scm`), 'utf8')));
  return { parser: new Parser().setLanguage(language), query: new Query(language, sources.join('\n')) };
});

const loadRuntime = memoize(async (): Promise<typeof import('web-tree-sitter')> => {
  const runtime = await import('web-tree-sitter');
  await runtime.Parser.init({ locateFile: () => locate('assets/web-tree-sitter.wasm') });
  return runtime;
});

/** By package name, which holds in the sources, in `dist` and in an app that bundles this code. */
function locate(file: string): string {
  return createRequire(import.meta.url).resolve(`@germane/syntax/${file}`);
}
