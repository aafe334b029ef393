import { sumOf } from '@germane/core';
import { loadTokenizer } from '@germane/token-budgeter';
import type { Block } from './text-reply.js';

/** Some clients write a reply of more than 8,192 characters to a file instead of showing it. */
const MAX_CHARACTERS = 7990;
/** About what such a page holds. */
export const PAGE_TOKENS = 1900;
export const AGAIN = 'again: true repeats what was sent earlier.';

export interface PageSize {
  readonly most: number;
  readonly measure: (text: string) => number;
}

/** Cuts between lines. A line that no page could hold, as in minified code, goes on in the next. */
export function pagesOf(blocks: readonly Block[], { most, measure }: PageSize): Block[][] {
  const cost = (line: string): number => measure(`${line}\n`);
  const pages: (Block & { lines: string[] })[][] = [[]];
  let room = most;
  const open = (block: Block, firstLine?: string): string[] => {
    if (cost(block.heading) + (firstLine === undefined ? 0 : cost(firstLine)) > room && room < most) {
      pages.push([]);
      room = most;
    }
    const lines: string[] = [];
    pages.at(-1)?.push({ ...block, lines });
    room -= cost(block.heading);
    return lines;
  };
  for (const whole of blocks) {
    const [heading = '', ...restOfHeading] = piecesOf(whole.heading, most / 3, cost);
    const block = { ...whole, heading };
    const lines = [...restOfHeading, ...whole.lines.flatMap((line) => piecesOf(line, most / 2, cost))];
    let shown = open(block, lines[0]);
    for (const line of lines) {
      if (cost(line) > room && shown.length > 0) shown = open(block, line);
      shown.push(line);
      room -= cost(line);
    }
  }
  return pages;
}

/** How much of a page some blocks take. */
export function sizeOf(blocks: readonly Block[], { measure }: PageSize): number {
  return sumOf(
    blocks.flatMap(({ heading, lines }) => [heading, ...lines]),
    (line) => measure(`${line}\n`),
  );
}

function piecesOf(line: string, most: number, cost: (line: string) => number): string[] {
  if (line.length <= 2 || cost(line) <= most) return [line];
  const characters = [...line];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle), characters.slice(middle)].flatMap((half) => piecesOf(half.join(''), most, cost));
}

/** What is left of a page after its closing lines. */
export async function pageSize(budget: number | undefined): Promise<PageSize> {
  const measure = budget === undefined ? (text: string): number => text.length : (await loadTokenizer()).count;
  return { measure, most: (budget ?? MAX_CHARACTERS) - measure(`${AGAIN}\n${pageLine(1000, 9999)}`) };
}

export function pageLine(page: number, count: number): string {
  if (count === 1) return '';
  return `Page ${page} of ${count}.${page < count ? ` Repeat the call with page: ${page + 1} for the next.` : ''}`;
}
