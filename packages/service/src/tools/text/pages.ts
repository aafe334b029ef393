import type { Block } from './text-reply.js';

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

function piecesOf(line: string, most: number, cost: (line: string) => number): string[] {
  if (line.length <= 2 || cost(line) <= most) return [line];
  const characters = [...line];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle), characters.slice(middle)].flatMap((half) => piecesOf(half.join(''), most, cost));
}
