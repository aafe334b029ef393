import { unitAt } from '@germane/core/internal';

/** Something to look for, with literal texts of three or more characters, one of which every match holds. */
export interface Cued {
  readonly cues: readonly string[];
}

const KEY_LENGTH = 3;
const KEYS = 1 << (5 * KEY_LENGTH);

/**
 * Makes a filter that gives the items whose cues a text holds, in their own order. It passes over the text once,
 * several times as fast as one regular expression for all of them does, and most texts hold no cue.
 */
export function cueFilter<T extends Cued>(items: readonly T[]): (text: string) => T[] {
  const isKey = new Uint8Array(KEYS);
  const cuesByKey = new Map<number, [cue: string, item: T][]>();
  for (const item of items) {
    for (const cue of item.cues) {
      const key = [...cue.slice(0, KEY_LENGTH)].reduce((all, character) => nextKey(all, character.charCodeAt(0)), 0);
      isKey[key] = 1;
      cuesByKey.set(key, [...(cuesByKey.get(key) ?? []), [cue, item]]);
    }
  }
  return (text) => {
    const found = new Set<T>();
    for (let i = 0, key = 0, { length } = text; i < length; i++) {
      key = nextKey(key, unitAt(text, i));
      if (isKey[key] === 0) continue;
      for (const [cue, item] of cuesByKey.get(key) ?? []) if (text.startsWith(cue, i + 1 - KEY_LENGTH)) found.add(item);
    }
    return found.size === 0 ? [] : items.filter((item) => found.has(item));
  };
}

/** Five bits of each of the last three characters. */
function nextKey(key: number, code: number): number {
  return ((key << 5) | (code & 31)) & (KEYS - 1);
}
