/** Named measurements of one thing that is being ranked. Most lie between 0 and 1. */
export type Signals<Name extends string> = Readonly<Record<Name, number>>;

/**
 * What one unit of each signal adds to the log-odds of being the wanted result. Beside a fitted weight stands its gain: the
 * log-likelihood that the benchmark's cases lose without it. A fixed weight was set by judgement.
 */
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
