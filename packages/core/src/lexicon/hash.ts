/** A hash of 53 bits, the most that a number holds exactly. The chance of any collision among a million texts is 1 in 18,000. */
export function hashOf(text: string, seed = 0): number {
  let low = mixLow(text.length, seed);
  let high = mixHigh(0, seed);
  for (let i = 0; i < text.length; i++) {
    low = mixLow(low, text.charCodeAt(i));
    high = mixHigh(high, text.charCodeAt(i));
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

// Two unrelated multiply-and-shift rounds, each of which takes one UTF-16 unit into 32 bits of state.

export function mixLow(state: number, unit: number): number {
  const mixed = Math.imul(state ^ unit, 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

export function mixHigh(state: number, unit: number): number {
  const mixed = Math.imul(state + unit, 0x9e3779b1);
  return mixed ^ (mixed >>> 16);
}
