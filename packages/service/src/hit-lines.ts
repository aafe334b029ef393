// Hits as one line each, grouped by file, for `--brief` and for agents.
import { formatRange, groupBy, shortened } from '@germane/core';
import type { SearchOptions, SearchResult, SourceContext } from '@germane/engine';
import { printable } from './printable.js';

/** Some lines under a heading, which is usually a file's path. */
export interface Group {
  readonly heading: string;
  readonly lines: readonly string[];
}

const MAX_LINE_LENGTH = 140;

/** Each result's best line. A ranked one also gives the range of the code that matches. */
export function searchHits(results: readonly SearchResult[], { exact }: Pick<SearchOptions, 'exact'>): Group[] {
  return byFile(results, (result) =>
    hitLine(result, [result.symbol, !exact && formatRange(result)].filter(Boolean).join(' ')),
  );
}

export function symbolHits(results: readonly SourceContext[]): Group[] {
  if (results[0]?.chain !== undefined) return chains(results);
  const surest = results.filter(({ confidence }) => confidence !== 'name-only').sort(inFileOrder(results));
  const doubtful = results.filter(({ confidence }) => confidence === 'name-only');
  return byFile([...surest, ...doubtful], (hit) => hitLine(hit, hit.symbol) + doubtOf(hit));
}

export function groupsText(groups: readonly Group[]): string {
  return groups.flatMap(({ heading, lines }) => [heading, ...lines]).join('\n');
}

export function doubtOf({ confidence, dispatch, isCallback }: SourceContext): string {
  if (isCallback) return '  (possible, as a callback)';
  if (dispatch) return `  (possible, through ${printable(dispatch)})`;
  return confidence === 'name-only' ? '  (name only)' : '';
}

function chains(hops: readonly SourceContext[]): Group[] {
  return [...groupBy(hops, ({ chain }) => chain)].map(([number, chain]) => ({
    heading: `Chain ${number}`,
    lines: chain.map((hop) => `${printable(hop.path)}:${hitLine(hop, `${hop.symbol} → ${hop.calls}`)}${doubtOf(hop)}`),
  }));
}

/** Files keep their rank, and the hits of one file come from top to bottom. */
function inFileOrder(results: readonly SourceContext[]): (a: SourceContext, b: SourceContext) => number {
  const paths = [...new Set(results.map(({ path }) => path))];
  return (a, b) => paths.indexOf(a.path) - paths.indexOf(b.path) || a.line - b.line;
}

function byFile<T extends { readonly path: string }>(hits: readonly T[], lineOf: (hit: T) => string): Group[] {
  return [...groupBy(hits, ({ path }) => path)].map(([path, own]) => ({
    heading: printable(path).replaceAll('\n', '\\n'),
    lines: own.map(lineOf),
  }));
}

function hitLine({ line, startLine, snippet }: SearchResult | SourceContext, within?: string): string {
  const text = shortened(snippet.split('\n')[line - startLine]?.trim() ?? '', MAX_LINE_LENGTH);
  return printable(`${line}${within ? ` [${within}]` : ''} ${text}`);
}
