import { NumberList } from '@germane/core';

/** A `Tally` by the ids of a view's files, chunks or symbols. A query scores tens of thousands, so arrays hold them. */
export class Scores {
  private readonly entered = new NumberList(64);
  private readonly totals: Float64Array;
  private readonly isEntered: Uint8Array;

  constructor(size: number) {
    this.totals = new Float64Array(size);
    this.isEntered = new Uint8Array(size);
  }

  /** In the order in which they were first scored. */
  get ids(): Uint32Array {
    return this.entered.items;
  }

  add(id: number, amount: number): void {
    this.enter(id);
    this.totals[id] = this.of(id) + amount;
  }

  raise(id: number, amount: number): void {
    this.enter(id);
    if (amount > this.of(id)) this.totals[id] = amount;
  }

  has(id: number): boolean {
    return this.isEntered[id] === 1;
  }

  of(id: number): number {
    return this.totals[id] as number;
  }

  /** The largest total of the admitted ids, or 0. */
  most(admits?: (id: number) => boolean): number {
    const { ids } = this;
    let most = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] as number;
      if (this.of(id) > most && (!admits || admits(id))) most = this.of(id);
    }
    return most;
  }

  /** Turns each total into a share of the largest, in place. */
  normalize(): this {
    const { ids, totals } = this;
    const most = this.most() || 1;
    for (let i = 0; i < ids.length; i++) (totals[ids[i] as number] as number) /= most;
    return this;
  }

  /** Changes each total in place. */
  update(change: (total: number) => number): this {
    const { ids, totals } = this;
    for (let i = 0; i < ids.length; i++) totals[ids[i] as number] = change(this.of(ids[i] as number));
    return this;
  }

  /**
   * The admitted ids with the largest totals, the largest first, and of equals the lowest id. Most ids cost one
   * comparison, and `admits` is asked only about those that could be among the best.
   */
  top(limit: number, admits?: (id: number) => boolean): number[] {
    const { ids } = this;
    const best: number[] = [];
    let least = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < ids.length && limit > 0; i++) {
      const id = ids[i] as number;
      if (this.of(id) < least || (admits && !admits(id))) continue;
      let at = best.push(id) - 1;
      for (; at > 0 && this.beats(id, best[at - 1] as number); at--) best[at] = best[at - 1] as number;
      best[at] = id;
      if (best.length > limit) best.pop();
      if (best.length === limit) least = this.of(best[limit - 1] as number);
    }
    return best;
  }

  private beats(id: number, other: number): boolean {
    return this.of(id) > this.of(other) || (this.of(id) === this.of(other) && id < other);
  }

  private enter(id: number): void {
    if (this.isEntered[id] === 1) return;
    this.isEntered[id] = 1;
    this.entered.push(id);
  }
}
