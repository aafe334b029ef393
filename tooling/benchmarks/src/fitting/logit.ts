import { sumOf } from '@germane/core';

/** One case: the items that were ranked, and which of them were wanted. */
export interface Choice {
  readonly repo: string;
  /** For each item, its signals in the order of the weights. */
  readonly rows: readonly Float32Array[];
  /** For each item, how many it stands for where the rest were left out by sampling. */
  readonly counts: readonly number[];
  /** For each wanted result, the rows that would count as it. Empty if the ranker did not shortlist it. */
  readonly wanted: readonly (readonly number[])[];
}

export interface Fitted {
  readonly weights: number[];
  /** The log-likelihood that each weight earns, by Wald's estimate of what leaving it out would lose. */
  readonly gains: number[];
}

const MAX_STEPS = 25;
const TOLERANCE = 0.02;
const MAX_STEP = 1.5;

/**
 * Fits a conditional logit by Newton's method: an item's chance is its share of exp(weights · signals) in its case.
 * `penalties` pull each weight towards its `priors` entry.
 */
export function fitLogit(
  choices: readonly Choice[],
  start: readonly number[],
  priors: readonly number[],
  penalties: readonly number[],
): Fitted {
  let weights = [...start];
  let curvature: number[][] = [];
  for (let round = 0; round < MAX_STEPS; round++) {
    const slope = weights.map((weight, i) => (penalties[i] ?? 0) * ((priors[i] ?? 0) - weight));
    curvature = weights.map((_, i) => weights.map((_, j) => (i === j ? (penalties[i] ?? 0) : 0)));
    for (const choice of choices) accumulate(choice, weights, slope, curvature);
    const step = solve(curvature, slope);
    const size = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, i) => weight + (step[i] ?? 0) * Math.min(1, MAX_STEP / size));
    if (size < TOLERANCE) break;
  }
  const variance = (i: number): number =>
    solve(
      curvature,
      weights.map((_, j) => Number(i === j)),
    )[i] ?? 1;
  return { weights, gains: weights.map((weight, i) => weight ** 2 / variance(i) / 2) };
}

/** For each wanted result, how many items rank above it. */
export function ranksOf({ rows, counts, wanted }: Choice, weights: readonly number[]): number[] {
  const scores = rows.map((row) => dot(row, weights));
  return wanted.map((hits) => {
    const best = Math.max(...hits.map((i) => scores[i] ?? 0));
    return hits.length === 0
      ? Number.POSITIVE_INFINITY
      : sumOf(scores.entries(), ([i, score]) => (score > best ? (counts[i] ?? 1) : 0));
  });
}

export function dot(row: ArrayLike<number>, weights: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += (row[i] ?? 0) * (weights[i] ?? 0);
  return sum;
}

function accumulate(
  { rows, counts, wanted }: Choice,
  weights: readonly number[],
  slope: number[],
  curvature: number[][],
): void {
  const found = wanted.filter(({ length }) => length > 0);
  if (found.length === 0) return;
  const odds = rows.map((row, i) => Math.exp(dot(row, weights)) * (counts[i] ?? 1));
  const meanOf = (among: readonly number[]): number[] => {
    const total = sumOf(among, (i) => odds[i] ?? 0);
    const sums = weights.map(() => 0);
    for (const i of among) addTo(sums, rows[i] ?? [], (odds[i] ?? 0) / total);
    return sums;
  };
  const expected = meanOf([...rows.keys()]);
  addTo(slope, expected, -1);
  for (const hits of found) addTo(slope, meanOf(hits), 1 / found.length);

  const total = sumOf(odds, (n) => n);
  for (const [i, row] of rows.entries()) {
    const chance = (odds[i] ?? 0) / total;
    if (chance < 1e-4) continue;
    const offsets = expected.map((mean, j) => (row[j] ?? 0) - mean);
    for (const [j, line] of curvature.entries()) addTo(line, offsets, chance * (offsets[j] ?? 0));
  }
}

function addTo(sums: number[], row: ArrayLike<number>, factor: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] = (sums[i] ?? 0) + (row[i] ?? 0) * factor;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: readonly (readonly number[])[], target: readonly number[]): number[] {
  const rows = matrix.map((row, i) => [...row, target[i] ?? 0]);
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) if (row !== pivot) addTo(row, pivot, -(row[i] ?? 0) / (pivot[i] ?? 1));
  }
  return rows.map((row, i) => (row.at(-1) ?? 0) / (row[i] ?? 1));
}
