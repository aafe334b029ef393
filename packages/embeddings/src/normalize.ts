/** Scales to length 1. A zero vector, from a text with no known token, stays zero and matches nothing. */
export function normalize(sum: Float32Array): Float32Array {
  let squares = 0;
  for (const value of sum) squares += value * value;
  if (!Number.isFinite(squares)) throw new Error('it gave a vector that holds NaN or an infinite number');
  const length = Math.sqrt(squares) || 1;
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) / length;
  return sum;
}

export function addTo(sum: Float32Array, row: Float32Array): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) + (row[i] as number);
}
