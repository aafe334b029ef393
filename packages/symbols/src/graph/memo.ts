/** Evaluations that are nested deeper than this give up. */
const MAX_DEPTH = 150;

/**
 * Remembers the results of computations that may depend on each other in a circle. A result that had to do without one
 * that was still in progress is kept only until the outermost ends, so that no answer depends on what was asked before.
 */
export class Memo {
  private depth = 0;
  private shortfalls = 0;
  private readonly provisional: (() => void)[] = [];

  /** Runs a step that is not remembered, within the same bound on depth. */
  nested<V>(fallback: V, compute: () => V): V {
    if (this.depth >= MAX_DEPTH) {
      this.shortfalls++;
      return fallback;
    }
    this.depth++;
    try {
      return compute();
    } finally {
      if (--this.depth === 0) for (const forget of this.provisional.splice(0)) forget();
    }
  }

  /** `fallback` is what a computation gets when it asks for itself. */
  table<K, V>(fallback: V): (key: K, compute: () => V) => V {
    const known = new Map<K, V>();
    const partial = new Map<K, V>();
    return (key, compute) => {
      if (known.has(key)) return known.get(key) as V;
      if (partial.has(key)) {
        this.shortfalls++;
        return partial.get(key) as V;
      }
      return this.nested(fallback, () => {
        const before = this.shortfalls;
        partial.set(key, fallback);
        this.provisional.push(() => partial.delete(key));
        const result = compute();
        (this.shortfalls === before ? known : partial).set(key, result);
        return result;
      });
    };
  }
}
