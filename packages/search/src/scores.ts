import type { Numbering } from '@germane/code-index';
import { bestKeys } from './best-keys.js';

/** A `Tally` of an index's files, chunks or symbols. A query scores tens of thousands, so an array holds the totals. */
export class Scores<K> {
  /** In the order in which they were first scored. */
  readonly keys: K[] = [];
  /** The number of each of `keys`. */
  private readonly numbers: number[] = [];
  private readonly totals: Float64Array;
  private readonly scored: Uint8Array;

  constructor(
    private readonly numbering: Numbering<K>,
    entries: Iterable<readonly [K, number]> = [],
  ) {
    this.totals = new Float64Array(numbering.size);
    this.scored = new Uint8Array(numbering.size);
    for (const [key, total] of entries) this.add(key, total);
  }

  add(key: K, amount: number): void {
    const at = this.enter(key);
    this.totals[at] = (this.totals[at] as number) + amount;
  }

  raise(key: K, amount: number): void {
    const at = this.enter(key);
    this.totals[at] = Math.max(this.totals[at] as number, amount);
  }

  has(key: K): boolean {
    return this.scored[this.numbering.numberOf(key)] === 1;
  }

  of(key: K): number {
    return this.totals[this.numbering.numberOf(key)] ?? 0;
  }

  /** Turns each total into a share of the largest, in place. */
  normalize(): this {
    let most = 0;
    for (const at of this.numbers) most = Math.max(most, this.totals[at] as number);
    return this.update((total) => (most > 0 ? total / most : 0));
  }

  /** Changes each total in place. */
  update(change: (total: number) => number): this {
    for (const at of this.numbers) this.totals[at] = change(this.totals[at] as number);
    return this;
  }

  each(visit: (key: K, total: number) => void): void {
    const { keys, numbers, totals } = this;
    for (let i = 0; i < keys.length; i++) visit(keys[i] as K, totals[numbers[i] as number] as number);
  }

  filter(admits: (key: K) => boolean): Scores<K> {
    const admitted = new Scores(this.numbering);
    this.each((key, total) => admits(key) && admitted.add(key, total));
    return admitted;
  }

  /** The admitted keys with the largest totals. `order` settles ties. */
  top(limit: number, order: (a: K, b: K) => number, admits?: (key: K) => boolean): K[] {
    return bestKeys(this.keys, (key) => this.of(key), limit, order, admits);
  }

  private enter(key: K): number {
    const at = this.numbering.numberOf(key);
    if (this.scored[at] === 1) return at;
    this.scored[at] = 1;
    this.keys.push(key);
    this.numbers.push(at);
    return at;
  }
}
