/** Groups in order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Keeps the first item for each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

export function sumOf<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

export function batchesOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** Computes once for each key. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  return keptIn(new Map<K, V>(), compute);
}

/** Orders by UTF-16 code unit, so that no locale can change a prompt. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Computes once for each object, and forgets the result along with the object. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  return keptIn(new WeakMap<K, V>(), compute);
}

function keptIn<K, V>(
  known: Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown },
  compute: (key: K) => V,
): (key: K) => V {
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as V;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
