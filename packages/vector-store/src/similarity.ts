import { compareText, type Neighbour } from '@germane/core';

/** The dot product of `query` and the row of `rows` that starts at `offset`. */
export function dot(query: Float32Array, rows: Float32Array, offset = 0): number {
  // Separate sums let the processor overlap the additions.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = 0;
  for (const end = query.length - 3; i < end; i += 4) {
    a += (query[i] as number) * (rows[offset + i] as number);
    b += (query[i + 1] as number) * (rows[offset + i + 1] as number);
    c += (query[i + 2] as number) * (rows[offset + i + 2] as number);
    d += (query[i + 3] as number) * (rows[offset + i + 3] as number);
  }
  for (; i < query.length; i++) a += (query[i] as number) * (rows[offset + i] as number);
  return a + b + c + d;
}

/** Keeps the best `limit` of the neighbours offered to it. */
export class BestNeighbours {
  private kept: Neighbour[] = [];
  private threshold = Number.NEGATIVE_INFINITY;

  constructor(private readonly limit: number) {}

  offer(key: string, score: number): void {
    if (score >= this.threshold && this.kept.push({ key, score }) >= 2 * this.limit) {
      this.kept = this.ranked();
      this.threshold = this.kept.at(-1)?.score ?? this.threshold;
    }
  }

  /** The most similar first, and ties by key. */
  ranked(): Neighbour[] {
    return this.kept.sort((a, b) => b.score - a.score || compareText(a.key, b.key)).slice(0, this.limit);
  }
}

export function checkVector(vector: Float32Array, dimension: number, what: string): void {
  if (vector.length === 0) throw new RangeError(`${what} is empty.`);
  if (vector.length !== dimension) {
    throw new RangeError(`${what} has ${vector.length} dimensions, but the store's vectors have ${dimension}.`);
  }
  if (!Number.isFinite(dot(vector, vector))) throw new RangeError(`${what} holds NaN or an infinite number.`);
}
