import { counted, groupBy, namesIn, roleOf } from '@germane/core';
import type { Engine, SearchResult } from '@germane/engine';
import { searchHits } from '../../hit-lines.js';
import { printable } from '../../printable.js';
import type { NamedAnswer } from '../../several-symbols.js';
import { type Block, remark } from './text-reply.js';

const ALL_LINES = 100_000;
const MAX_LISTED = 20;
const COMMENT = /^\s*(\/\/|\/\*|(\*|#|--|;)(\s|$))/;

/** The lines that grep would add to a list of uses. An agent that cannot see them runs grep to check the list. */
export async function otherLinesOf(
  answers: readonly NamedAnswer[],
  engine: Engine,
  signal?: AbortSignal,
): Promise<Block[]> {
  const whole = answers.filter(({ resolved, results, total }) => resolved && results.length === total);
  const blocks: Block[] = [];
  for (const [word, own] of groupBy(whole, ({ name }) => namesIn(name).at(-1) ?? name)) {
    const shown = new Set(own.flatMap(({ resolved, results }) => [resolved, ...results].map(placeOf)));
    const { results } = await engine.search({ query: word, exact: true, limit: ALL_LINES, signal });
    const others = results.filter((hit) => !shown.has(placeOf(hit)) && namesIn(lineOf(hit)).includes(word));
    blocks.push(...blocksOf(word, others));
  }
  return blocks;
}

/** A common word is on too many lines, but seldom before a bracket. Where even that is, nothing is said. */
function blocksOf(word: string, others: readonly SearchResult[]): Block[] {
  const calls = others.filter((hit) => lineOf(hit).includes(`${word}(`));
  return listing(word, others) ?? listing(`${word}(`, calls) ?? [];
}

function listing(text: string, others: readonly SearchResult[]): Block[] | undefined {
  const inCode = others.filter((hit) => roleOf(hit.path) !== 'test' && !COMMENT.test(lineOf(hit)));
  if (inCode.length > MAX_LISTED) return undefined;
  const rest = others.length - inCode.length;
  const places = [
    ...(rest > 0 ? [`on ${counted(rest, 'line')} of comments and tests`] : []),
    ...(inCode.length > 0 ? ['here:'] : []),
  ];
  const where = places.length > 0 ? `only ${places.join(', and ')}` : 'nowhere';
  const heading = `As text, "${text}" is otherwise ${where}${inCode.length > 0 ? '' : '.'}`;
  return [remark(printable(heading)), ...searchHits(inCode, { exact: true })];
}

function placeOf(hit?: { readonly path?: string; readonly line?: number }): string {
  return `${hit?.path}:${hit?.line}`;
}

function lineOf({ snippet, line, startLine }: SearchResult): string {
  return snippet.split('\n')[line - startLine] ?? '';
}
