import { bestKeys } from './best-keys.js';

/** Named measurements of one thing that is being ranked. Most lie between 0 and 1. */
export type Signals<Name extends string> = Readonly<Record<Name, number>>;

/** What each signal adds to the log-odds of being the thing that is wanted. */
export type Weights<Name extends string> = Readonly<Record<Name, number>>;

export function weigh<Name extends string>(signals: Signals<Name>, weights: Partial<Weights<Name>>): number {
  let score = 0;
  for (const name in weights) score += (weights[name] ?? 0) * signals[name];
  return score;
}

/** Among the signals that have an explanation, the one that adds most. */
export function strongest<Name extends string, Explained extends Name>(
  signals: Signals<Name>,
  weights: Weights<Name>,
  explained: Readonly<Record<Explained, unknown>>,
): Explained {
  const names = Object.keys(explained) as Explained[];
  return names.reduce((best, name) => (weights[name] * signals[name] > weights[best] * signals[best] ? name : best));
}

/** A map of running totals. */
export class Tally<K> extends Map<K, number> {
  add(key: K, amount: number): void {
    this.set(key, this.of(key) + amount);
  }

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
    return bestKeys(this.keys(), (key) => this.of(key), limit, order);
  }
}
