import { type Candidate, lineCount, lineRange, type Rendering, splitLines, widen } from '@germane/core';
import { type Location } from '@germane/search';
import type { CodeReader } from '../code-reader.js';
import { wholeFile } from '../codebase.js';
import { type Collection, ContextSource, type Request } from '../context-source.js';
import { largestFirst, lineRenderings, rendering } from '../renderings.js';

const MAX_PLACES = 12;
const MAX_FUNCTION_LINES = 60;
/** The most characters in each rendering of the log. */
const LOG_SIZES = [12_000, 4000, 1200, 300];
const MAX_LINE_LENGTH = 300;
const TROUBLE = /error|fail|exception|panic|fatal|assert|traceback|expected|undefined/i;

/** Terminal output, and the code that its file names and stack frames point to. */
export class Log extends ContextSource {
  readonly id = 'log';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  override isWanted({ log }: Request): boolean {
    return log !== undefined;
  }

  async collect({ log = '', code }: Request): Promise<Collection> {
    if (!log.trim()) return { none: 'the log is empty' };
    const places = code
      .locationsIn(log)
      .filter(({ file, line }) => line !== undefined && line >= 1 && line <= file.lines);
    return [
      { source: this.id, priority: 'named', relevance: 1, reason: 'given by the user', renderings: logRenderings(log) },
      ...places.slice(0, MAX_PLACES).map((place, rank) => pointedAt(code, place, rank)),
    ];
  }
}

function pointedAt(code: CodeReader, { file, line = 1 }: Location, rank: number): Candidate {
  const enclosing = code.enclosing(file, lineRange(line)).at(-1);
  const whole =
    enclosing && lineCount(enclosing) <= MAX_FUNCTION_LINES ? enclosing : widen(lineRange(line), 10, wholeFile(file));
  const sites = lineRenderings(code, file, line, 2).map((site) => ({ ...site, worth: site.worth * 0.6 }));
  return {
    source: 'log',
    priority: 'found',
    relevance: 1 / Math.sqrt(1 + rank),
    reason: `the log points to line ${line}`,
    note: `see line ${line}`,
    listing: code.listing(file),
    renderings: largestFirst(rendering(whole === enclosing ? 'full' : 'excerpt', 1, [whole]), ...sites),
  };
}

function logRenderings(log: string): Rendering[] {
  const texts = new Set(LOG_SIZES.map((size) => (log.length <= size ? log.trimEnd() : abridge(splitLines(log), size))));
  return [...texts].map((text, i) => ({
    detail: text === log.trimEnd() ? 'full' : 'excerpt',
    worth: 1 / (1 + i),
    text,
  }));
}

/** Keeps the lines nearest to those that report trouble, and to the end, where tools sum up. */
function abridge(lines: readonly string[], size: number): string {
  const distances = lines.map((line, i) =>
    TROUBLE.test(line) || i === lines.length - 1 ? 0 : Number.POSITIVE_INFINITY,
  );
  const spread = (i: number, from: number): number =>
    Math.min(distances[i] ?? 0, (distances[from] ?? Number.POSITIVE_INFINITY) + 1);
  for (let i = 0; i < lines.length; i++) distances[i] = spread(i, i - 1);
  for (let i = lines.length - 1; i >= 0; i--) distances[i] = spread(i, i + 1);

  const shorten = (i: number): string => (lines[i] ?? '').slice(0, MAX_LINE_LENGTH).toWellFormed();
  let left = size;
  const kept = [...lines.keys()]
    .sort((a, b) => (distances[a] ?? 0) - (distances[b] ?? 0))
    .filter((i, rank) => {
      left -= shorten(i).length + 1;
      return rank === 0 || left >= 0;
    })
    .sort((a, b) => a - b);
  const gap = (count: number): string[] => (count > 0 ? [`… ${count} lines omitted`] : []);
  const body = kept.flatMap((i, rank) => [...gap(i - (kept[rank - 1] ?? -1) - 1), shorten(i)]);
  return [...body, ...gap(lines.length - 1 - (kept.at(-1) ?? 0))].join('\n');
}
