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
  const seen = new Set<unknown>();
  return [...items].filter((item) => {
    const key = keyOf(item);
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew;
  });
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
  const known = new Map<K, V>();
  return (key) => known.get(key) ?? remembered(known, key, compute);
}

/** Orders by UTF-16 code unit, so that no locale can change a prompt. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Computes once for each object, and forgets the result along with the object. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => known.get(key) ?? remembered(known, key, compute);
}

function remembered<K, V>(
  known: Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown },
  key: K,
  compute: (key: K) => V,
): V {
  if (known.has(key)) return known.get(key) as V;
  const value = compute(key);
  known.set(key, value);
  return value;
}
