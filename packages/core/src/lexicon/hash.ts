import { unitAt } from '../code-units.js';

/** A hash of 53 bits, the most that a number holds exactly. The chance of any collision among a million texts is 1 in 18,000. */
export function hashOf(text: string, seed = 0): number {
  const { length } = text;
  let low = mixLow(length, seed);
  let high = mixHigh(0, seed);
  for (let i = 0; i < length; i++) {
    low = mixLow(low, unitAt(text, i));
    high = mixHigh(high, unitAt(text, i));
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
