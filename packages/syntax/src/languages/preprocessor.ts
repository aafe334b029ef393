import type { Extent } from '../extents.js';

interface Conditional {
  /** Where the present branch begins. */
  readonly start: number;
  readonly isDead: boolean;
  /** An earlier branch left something open, which a second one would open again. */
  readonly isTaken: boolean;
}

/**
 * Finds what to hide so that code with `#if` reads as plain code: the directives, the body of `#if 0`, and the
 * branches after one that is no whole statement. The text must have no comments or strings.
 */
export function settleConditionals(bare: string): { conditions: Extent[]; deadBranches: Extent[] } {
  const conditions: Extent[] = [];
  const deadBranches: Extent[] = [];
  const open: Conditional[] = [];
  for (const { 0: line, 1: keyword = '', index } of bare.matchAll(/^[ \t]*#[ \t]*(if|el|endif)(?:.*\\\n)*.*/gm)) {
    const end = index + line.trimEnd().length;
    conditions.push({ start: index, end });
    const current = keyword === 'if' ? undefined : open.pop();
    if (current?.isDead) deadBranches.push({ start: current.start, end: index });
    if (keyword === 'endif') continue;
    const isTaken =
      current !== undefined && (current.isTaken || (!current.isDead && !isWhole(bare.slice(current.start, index))));
    open.push({ start: end, isTaken, isDead: isTaken || /if\s+(?:0|false)\s*$/.test(line) });
  }
  return { conditions, deadBranches };
}

function isWhole(branch: string): boolean {
  const code = branch.replace(/^[ \t]*#(?:.*\\\n)*.*/gm, '').trim();
  // A function's body, which the next branch gives again.
  if (/^(?:\{|=>)/.test(code) && !code.endsWith(',')) return false;
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  return count(/[{(]/g) === count(/[})]/g) && (code === '' || ';},'.includes(code.slice(-1)));
}
