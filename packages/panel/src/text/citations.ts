import type { LinkedPlace, RequestView } from '../protocol.js';

export interface Citation {
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
  readonly place: LinkedPlace;
}

/** A word that may be a path, and then its lines: `a.ts:3`, `a.ts:3-9`, `a.ts:3:14`, `a.ts#L3-L9` or `a.ts, lines 3–9`. */
const CITATION = /([\p{L}\p{N}_./@+-]+)(?:(?::L?|#L|,? lines? )([1-9]\d*)(?:[-–]L?(\d+)|:\d+)?)?/gu;

/** The files that a request showed to the model. Only these become links. */
export function citablePaths({ packs, diff = [] }: Pick<RequestView, 'packs' | 'diff'>): string[] {
  const shown = [...packs.flatMap(({ items }) => items.filter(({ status }) => status !== 'dropped')), ...diff];
  return [...new Set(shown.flatMap(({ path }) => path ?? []))];
}

/** A path may lack its folders if only one of `paths` ends that way. */
export function citationsIn(text: string, paths: readonly string[]): Citation[] {
  return [...text.matchAll(CITATION)].flatMap(({ 0: whole, 1: word = '', 2: first, 3: last, index: start }) => {
    // A full stop after a path ends the sentence.
    const written = word.slice(0, word.search(/(?<!\.)\.*$/));
    const path = first || /[./]/.test(written) ? pathNamed(written.replace(/^\.\//, ''), paths) : undefined;
    if (!path) return [];
    if (!first || written !== word) return { start, end: start + written.length, place: { path } };
    const [startLine, endLine] = [Number(first), Math.max(Number(first), Number(last ?? first))];
    return { start, end: start + whole.length, place: { path, startLine, endLine } };
  });
}

/** The place, if the text is one citation and nothing else. */
export function citationOf(text: string, paths: readonly string[]): LinkedPlace | undefined {
  const [first] = citationsIn(text, paths);
  return first?.start === 0 && first.end === text.length ? first.place : undefined;
}

function pathNamed(written: string, paths: readonly string[]): string | undefined {
  if (paths.includes(written)) return written;
  const [only, ...others] = paths.filter((path) => path.endsWith(`/${written}`));
  return others.length === 0 ? only : undefined;
}
