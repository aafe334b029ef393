import { isComment } from '@germane/core/internal';

/** `} else {` and `): Tax {` go on from an earlier line of the same depth. */
const GOES_ON = /^\s*[)\]}]/;

/**
 * The lines that open the blocks around a line, from `first` on: its conditions, its loops, or its keys in YAML.
 * They are judged by indentation, so that this holds for any language.
 */
export function openersOf(lines: readonly string[], line: number, first: number): number[] {
  const openers: number[] = [];
  let deepest = depthOf(lines[line - 1] ?? '') - 1;
  for (let above = line - 1; above >= first && deepest >= 0; above--) {
    const text = lines[above - 1] ?? '';
    if (!text.trim() || isComment(text) || depthOf(text) > deepest) continue;
    openers.push(above);
    deepest = depthOf(text) - (GOES_ON.test(text) ? 0 : 1);
  }
  return openers;
}

function depthOf(text: string): number {
  return text.replaceAll('\t', '    ').search(/\S/);
}
