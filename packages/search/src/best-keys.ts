/** How many more keys than were asked for pile up before the worst are thrown out. */
const SPARE = 32;

/**
 * The admitted keys with the largest totals, the largest first. `order` settles ties. Most keys cost one comparison,
 * and `admits` is asked only about those that could be among the best.
 */
export function bestKeys<K>(
  keys: Iterable<K>,
  totalOf: (key: K) => number,
  limit: number,
  order: (a: K, b: K) => number,
  admits: (key: K) => boolean = () => true,
): K[] {
  type Entry = { key: K; total: number };
  const best = (entries: Entry[]): Entry[] =>
    entries.sort((a, b) => b.total - a.total || order(a.key, b.key)).slice(0, limit);
  let kept: Entry[] = [];
  let last: Entry | undefined;
  for (const key of keys) {
    const total = totalOf(key);
    if ((last && (last.total - total || order(key, last.key)) > 0) || !admits(key)) continue;
    if (kept.push({ key, total }) < 2 * limit + SPARE) continue;
    kept = best(kept);
    last = kept.at(-1);
  }
  return best(kept).map(({ key }) => key);
}
