import type { Splice } from '../splices.js';
import { type Draft, textOf } from './draft.js';

/** The smallest splices that turn what a draft was into what it is. No line that stayed is touched. */
export function splicesOf(draft: Draft): Splice[] {
  const [before, after] = [terminated(draft.before), terminated(textOf(draft))];
  const splices: Splice[] = [];
  let [oldFrom, newFrom] = [0, 0];
  const closeGap = (oldTo: number, newTo: number): void => {
    const [old, fresh] = [before.slice(oldFrom, oldTo), after.slice(newFrom, newTo)];
    // One splice for each line where possible, so that each line keeps its own ending.
    const pairs =
      old.length === fresh.length ? old.map((line, i) => [line, fresh[i]]) : [[old.join(''), fresh.join('')]];
    for (const [i, [from = '', to = '']] of pairs.entries())
      if (from !== to) splices.push(narrowed(oldFrom + i + 1, from, to));
    [oldFrom, newFrom] = [oldTo + 1, newTo + 1];
  };
  for (const [index, { origin }] of draft.lines.entries()) {
    if (origin !== undefined && before[origin - 1] === after[index]) closeGap(origin - 1, index);
  }
  closeGap(before.length, after.length);
  return splices;
}

function terminated(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Leaves out what both texts start and end with. `old` starts a line. */
function narrowed(line: number, old: string, fresh: string): Splice {
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head++;
  if (/[\uD800-\uDBFF]/.test(old[head - 1] ?? '')) head--;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  if (tail > 0 && /[\uDC00-\uDFFF]/.test(old.at(-tail) ?? '')) tail--;
  const positionOf = (offset: number): Splice['start'] => {
    const passed = old.slice(0, offset).split('\n');
    return { line: line + passed.length - 1, column: passed.at(-1)?.length ?? 0 };
  };
  return { start: positionOf(head), end: positionOf(old.length - tail), text: fresh.slice(head, fresh.length - tail) };
}
