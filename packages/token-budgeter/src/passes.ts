import { type Candidate, PRIORITIES, type Rendering } from '@germane/core';
import type { PickList } from './pick-list.js';
import type { Pass } from './policies.js';

/** A candidate, and the renderings that the policy still allows it. */
export interface Offer {
  readonly candidate: Candidate;
  readonly renderings: readonly Rendering[];
}

/** Adds one pass's choices to the picks, keeping their total within `allowance`. */
export function runPass(pass: Pass, offers: readonly Offer[], picked: PickList, allowance: number): void {
  const ceiling = Math.min(allowance, picked.spent + allowance * (pass.share ?? 1));
  const considered = offers.filter(({ candidate }) => considers(pass, candidate));
  if (pass.by === 'value') takeByValue(considered, picked, ceiling);
  else if (pass.by === 'least') takeLeast(byImportance(considered), picked, ceiling);
  else for (const offer of byImportance(considered)) takeFullest(offer, picked, ceiling, pass.share === undefined);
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

/** Takes the largest rendering that fits. A pass with a share cuts none: a later pass may have room for all of it. */
function takeFullest({ candidate, renderings }: Offer, picked: PickList, ceiling: number, mayCut: boolean): void {
  const room = ceiling - picked.spent;
  for (const rendering of renderings) {
    if (rendering.worth <= picked.worthOf(candidate)) return;
    const fits = picked.fits(candidate, rendering, ceiling);
    const taken = fits ? rendering : mayCut && rendering.cuttable && picked.headOf(candidate, rendering, room);
    if (taken) {
      picked.take(candidate, taken, !fits);
      return;
    }
  }
}

function takeLeast(offers: readonly Offer[], picked: PickList, ceiling: number): void {
  for (const { candidate, renderings } of offers) {
    const smallest = renderings.at(-1);
    if (!smallest || !picked.fits(candidate, smallest, ceiling)) return;
    picked.take(candidate, smallest);
  }
}

function takeByValue(offers: readonly Offer[], picked: PickList, ceiling: number): void {
  const steps = offers.flatMap((offer) => stepsOf(offer, picked)).sort((a, b) => b.value - a.value);
  for (const { candidate, rendering } of steps) {
    if (rendering.worth > picked.worthOf(candidate) && picked.fits(candidate, rendering, ceiling))
      picked.take(candidate, rendering);
  }
}

interface Step {
  readonly candidate: Candidate;
  readonly rendering: Rendering;
  /** Relevance gained for each token spent, over the next smaller rendering. */
  readonly value: number;
}

function stepsOf({ candidate, renderings }: Offer, picked: PickList): Step[] {
  const costs = renderings.map((rendering) => picked.costOf(candidate, rendering));
  return renderings.map((rendering, i) => {
    const cost = Math.max(1, costs[i] ?? 0);
    const extraCost = Math.max(1, cost - (costs[i + 1] ?? 0));
    const extraWorth = rendering.worth - (renderings[i + 1]?.worth ?? 0);
    // Capped at the whole rendering's own worth per token, which a cheap last step would overstate.
    const worthPerToken = Math.min(extraWorth / extraCost, rendering.worth / cost);
    return { candidate, rendering, value: candidate.relevance * worthPerToken };
  });
}
