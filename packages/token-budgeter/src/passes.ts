import { type Candidate, PRIORITIES, type Rendering } from '@germane/core';
import type { Basket } from './basket.js';
import type { Pass } from './policies.js';

/** A candidate, and the renderings that the policy still allows it. */
export interface Offer {
  readonly candidate: Candidate;
  readonly renderings: readonly Rendering[];
}

/** Adds to the basket what one pass chooses, keeping its total within `allowance`. */
export function runPass(pass: Pass, offers: readonly Offer[], basket: Basket, allowance: number): void {
  const ceiling = Math.min(allowance, basket.spent + allowance * (pass.share ?? 1));
  const considered = offers.filter(({ candidate }) => considers(pass, candidate));
  if (pass.by === 'value') takeByValue(considered, basket, ceiling);
  else if (pass.by === 'least') takeLeast(byImportance(considered), basket, ceiling);
  else for (const offer of byImportance(considered)) takeFullest(offer, basket, ceiling, pass.share === undefined);
}

export function byImportance(offers: readonly Offer[]): Offer[] {
  return offers.toSorted(
    ({ candidate: a }, { candidate: b }) =>
      PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || b.relevance - a.relevance,
  );
}

function considers({ priority, sources, exceptSources }: Pass, { source, priority: actual }: Candidate): boolean {
  return (priority ?? actual) === actual && (sources?.includes(source) ?? true) && !exceptSources?.includes(source);
}

/** A pass with a share does not cut, because a later one may have room for the whole. */
function takeFullest({ candidate, renderings }: Offer, basket: Basket, ceiling: number, mayCut: boolean): void {
  const room = ceiling - basket.spent;
  for (const rendering of renderings) {
    if (rendering.worth <= basket.worthOf(candidate)) return;
    const fits = basket.costOf(candidate, rendering) <= room;
    const taken = fits ? rendering : mayCut && rendering.cuttable && basket.headOf(candidate, rendering, room);
    if (taken) {
      basket.take(candidate, taken, !fits);
      return;
    }
  }
}

function takeLeast(offers: readonly Offer[], basket: Basket, ceiling: number): void {
  for (const { candidate, renderings } of offers) {
    const smallest = renderings.at(-1);
    if (!smallest || basket.spent + basket.costOf(candidate, smallest) > ceiling) return;
    basket.take(candidate, smallest);
  }
}

function takeByValue(offers: readonly Offer[], basket: Basket, ceiling: number): void {
  const steps = offers.flatMap((offer) => stepsOf(offer, basket)).sort((a, b) => b.value - a.value);
  for (const { candidate, rendering } of steps) {
    const improves = rendering.worth > basket.worthOf(candidate);
    if (improves && basket.spent + basket.costOf(candidate, rendering) <= ceiling) basket.take(candidate, rendering);
  }
}

interface Step {
  readonly candidate: Candidate;
  readonly rendering: Rendering;
  /** Relevance gained for each token spent, over the next smaller rendering. */
  readonly value: number;
}

function stepsOf({ candidate, renderings }: Offer, basket: Basket): Step[] {
  const costs = renderings.map((rendering) => basket.costOf(candidate, rendering));
  return renderings.map((rendering, i) => {
    const cost = Math.max(1, costs[i] ?? 0);
    const extraCost = Math.max(1, cost - (costs[i + 1] ?? 0));
    const extraWorth = rendering.worth - (renderings[i + 1]?.worth ?? 0);
    // A step up cannot be a better buy than the whole rendering that it leads to.
    const worthPerToken = Math.min(extraWorth / extraCost, rendering.worth / cost);
    return { candidate, rendering, value: candidate.relevance * worthPerToken };
  });
}
