/** A map of running totals. */
export class Tally<K> extends Map<K, number> {
  add(key: K, amount: number): void {
    this.set(key, this.of(key) + amount);
  }

  /** Keeps the larger of the total and `amount`. */
  raise(key: K, amount: number): void {
    this.set(key, Math.max(this.of(key), amount));
  }

  of(key: K): number {
    return this.get(key) ?? 0;
  }

  /** Each total as a share of the largest. */
  relative(): Tally<K> {
    let most = 0;
    for (const total of this.values()) most = Math.max(most, total);
    return this.map((total) => (most > 0 ? total / most : 0));
  }

  map(change: (total: number) => number): Tally<K> {
    const changed = new Tally<K>();
    for (const [key, total] of this) changed.set(key, change(total));
    return changed;
  }

  /** The keys with the largest totals. `order` settles ties. */
  top(limit: number, order: (a: K, b: K) => number): K[] {
    const sorted = [...this].sort((a, b) => b[1] - a[1] || order(a[0], b[0]));
    return sorted.slice(0, limit).map(([key]) => key);
  }
}
