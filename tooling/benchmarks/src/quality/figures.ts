import { extname, posix } from 'node:path';
import { hasLine, type Pack, type Span, sumOf } from '@germane/core';
import { get_encoding } from 'tiktoken';
import type { CallersCase, EditCase, GoldLines, QueryCase, ReviewCase } from './cases.js';
import type { Use } from './contender.js';
import type { Stage } from './stage.js';

/** NaN where a case has nothing to say about a figure. */
export type Figures = Readonly<Record<string, number>>;

/** The reference implementation, so that the product does not count its own tokens. */
const encoding = get_encoding('o200k_base');
const MAX_RESULT_LINES = 200;

/** Whether the withheld edit's place is shown, with two lines either side. */
export function reviewFigures(stage: Stage, { withheld, patch, gold }: ReviewCase, pack: Pack): Figures {
  const diff = patch ?? stage.git('diff', 'HEAD', '--', `*${extname(withheld)}`);
  const changed = diff.split('\n').flatMap((line) => (/^[-+](?![-+])/.test(line) ? line.slice(1) : []));
  const { tokens, shows } = read(stage, pack, changed);
  return { recall: mean(gold.map((place) => shows(place, 2))), tokens };
}

/** The share shown of the definitions that the edit went on to use, and of those that the selection already used. */
export function editFigures(stage: Stage, { path, selection: [first, last], gold }: EditCase, pack: Pack): Figures {
  const { tokens, shows } = read(stage, pack, stage.lines(path).slice(first - 1, last));
  const recall = (wanted: string): number =>
    mean(gold.filter(({ group }) => group === wanted).map((place) => shows(place, 0)));
  return { new: recall('new'), used: recall('used'), tokens };
}

/** The share shown of the wanted lines, blank ones aside. */
export function askFigures(stage: Stage, { gold }: QueryCase, pack: Pack): Figures {
  const { tokens, shows } = read(stage, pack, []);
  return { recall: shareShown(stage, gold, (path, line) => shows({ path, lines: [line] }, 0)), tokens };
}

/** The same, and whether every wanted range is shown at least in part. */
export function exploreFigures(stage: Stage, { gold }: QueryCase, excerpts: readonly Span[]): Figures {
  const shows = (path: string, line: number): number =>
    Number(excerpts.some((excerpt) => excerpt.path === path && hasLine(excerpt, line)));
  const isTouched = (range: QueryCase['gold'][number]): boolean => shareShown(stage, [range], shows) > 0;
  return { recall: shareShown(stage, gold, shows), all: Number(gold.every(isTouched)) };
}

function shareShown(stage: Stage, gold: QueryCase['gold'], shows: (path: string, line: number) => number): number {
  const shares = gold.map(({ path, start = 1, end }) => {
    const wanted = stage.lines(path).slice(start - 1, end);
    return mean(wanted.flatMap((text, i) => (text.trim() ? shows(path, start + i) : [])));
  });
  return mean(shares.filter((share) => !Number.isNaN(share)));
}

export function searchFigures({ gold, root = '' }: QueryCase, results: readonly Span[]): Figures {
  const ranks = gold.map(({ path, start, end = 0 }) =>
    results.slice(0, 10).findIndex(({ path: found, startLine, endLine }) => {
      return (
        posix.join(root, found) === path &&
        (!start || (startLine <= end && endLine >= start && endLine - startLine < MAX_RESULT_LINES))
      );
    }),
  );
  const gain = (places: Iterable<number>): number => sumOf(places, (rank) => (rank < 0 ? 0 : 1 / Math.log2(rank + 2)));
  return { ndcg10: gain(new Set(ranks)) / gain(gold.slice(0, 10).keys()) };
}

export function locateFigures({ gold }: QueryCase, results: readonly Span[]): Figures {
  const rank = [...new Set(results.map(({ path }) => path))].indexOf(gold[0]?.path ?? '');
  return { top1: Number(rank === 0), top5: Number(rank >= 0 && rank < 5), mrr: rank < 0 ? 0 : 1 / (1 + rank) };
}

/** Of the uses that are called likely, and then of all. A line that the compiler left open counts neither way. */
export function callersFigures({ gold, others }: CallersCase, uses: readonly Use[]): Figures {
  const rate = (found: readonly Use[]): [recall: number, precision: number] => {
    const places = new Set(found.map(({ path, line }) => `${path}:${line}`));
    const among = (lines: readonly string[]): number => lines.filter((place) => places.has(place)).length;
    return [among(gold) / gold.length, among(gold) / (among(gold) + among(others))];
  };
  const [recall, precision] = rate(uses.filter(({ confidence }) => confidence !== 'name-only'));
  const [anyRecall, anyPrecision] = rate(uses);
  return { recall, precision, anyRecall, anyPrecision };
}

export function countTokens(text: string): number {
  return encoding.encode_ordinary(text).length;
}

export function mean(numbers: readonly number[]): number {
  return sumOf(numbers, (n) => n) / numbers.length;
}

/** A line counts only where an item claims it and its text really is in the prompt. */
function read(
  stage: Stage,
  { prompt, items }: Pack,
  subject: readonly string[],
): { tokens: number; shows: (gold: GoldLines, margin: number) => number } {
  const text = prompt.messages.map(({ content }) => content).join('\n');
  const tokens = sumOf(prompt.messages, ({ content }) => countTokens(content));
  if (tokens > prompt.budget) throw new Error(`the prompt has ${tokens} tokens`);
  const beforeMasks = [...text.matchAll(/(\S.{5})\[REDACTED:/g)].map(([, lead = '']) => lead);
  const lost = subject.find((line) => !text.includes(line.trim()) && !beforeMasks.some((lead) => line.includes(lead)));
  if (lost) throw new Error(`the prompt lacks a line of its subject: ${lost.trim()}`);

  const isShown = (path: string, line: number, margin: number): boolean =>
    items.some(
      (item) =>
        item.status !== 'dropped' &&
        item.path === path &&
        (item.startLine ?? line + 1) <= line &&
        line <= (item.endLine ?? 0),
    ) &&
    stage
      .lines(path)
      .slice(Math.max(0, line - 1 - margin), line + margin)
      .every((source) => text.includes(source.trim()));
  return { tokens, shows: ({ path, lines }, margin) => Number(lines.some((line) => isShown(path, line, margin))) };
}
