import { splitLines, sumOf, termsIn } from '@germane/core';
import { queryTerms } from './keyword-index.js';

/** A run of whole lines, or a part of one line that is too long. */
export interface Piece {
  /** The index of its first line. */
  readonly first: number;
  readonly text: string;
  readonly isWholeLines: boolean;
}

/** About 300 tokens: a paragraph or two, and as much as a small embedding model reads. */
const MAX_LENGTH = 1200;

/** Splits lines into pieces of a size to search, between paragraphs where it can. No piece is blank. */
export function piecesOf(lines: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  for (let first = 0; first < lines.length; ) {
    const line = lines[first] ?? '';
    const end = line.trim() ? endOfPiece(lines, first) : first + 1;
    if (line.length > 2 * MAX_LENGTH)
      for (const text of partsOf(line)) pieces.push({ first, text, isWholeLines: false });
    else if (line.trim())
      pieces.push({ first, text: lines.slice(first, end).join('\n').trimEnd(), isWholeLines: true });
    first = end;
  }
  return pieces;
}

function endOfPiece(lines: readonly string[], first: number): number {
  let length = lines[first]?.length ?? 0;
  let lastBreak: number | undefined;
  for (let i = first + 1; i < lines.length; i++) {
    const line = lines[i] ?? '';
    if (!line.trim() && length >= MAX_LENGTH / 3) lastBreak = i;
    length += line.length + 1;
    if (length > MAX_LENGTH) return lastBreak ?? i;
  }
  return lines.length;
}

function partsOf(line: string): string[] {
  const parts = line.match(new RegExp(`.{1,${MAX_LENGTH}}(?=\\s|$)|.{1,${MAX_LENGTH}}`, 'gsu')) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The piece of a text that has the most of a query's words, if any has some. */
export function bestPiece(text: string, query: string): string | undefined {
  const wanted = queryTerms(query);
  const scored = piecesOf(splitLines(text)).map((piece) => ({ text: piece.text, terms: new Set(termsIn(piece.text)) }));
  const rarity = new Map(wanted.map((term) => [term, 1 / scored.filter(({ terms }) => terms.has(term)).length]));
  return scored
    .map((piece) => ({ ...piece, score: sumOf(rarity, ([term, weight]) => (piece.terms.has(term) ? weight : 0)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0]?.text;
}
