import { numberOf } from './sent-lines.js';
import type { Block } from './text-reply.js';

const EVERY = 10;

/** A number on every line is a tenth of the tokens. A line without one keeps its space, so it cannot pass for a heading. */
export function withFewerNumbers(block: Block): Block {
  const { lines, landmarks } = block;
  if (!landmarks) return block;
  const isPlain = (line: string, i: number): boolean => {
    const number = numberOf(line) ?? 0;
    return numberOf(lines[i - 1] ?? '') === number - 1 && number % EVERY !== 0 && !landmarks.includes(number);
  };
  return { ...block, lines: lines.map((line, i) => (isPlain(line, i) ? line.replace(/^\d+/, '') : line)) };
}
