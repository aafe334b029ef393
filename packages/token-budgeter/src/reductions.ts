import type { Estimates } from './estimates.js';
import { byImportance, type Offer } from './passes.js';
import { PickList } from './pick-list.js';
import type { Reduction } from './policies.js';

/** Applies reductions in order, for as long as the offers taken in full would cost more than `allowance`. */
export function reduce(
  offers: readonly Offer[],
  reductions: readonly Reduction[],
  allowance: number,
  estimates: Estimates,
): readonly Offer[] {
  return reductions.reduce((left, reduction) => {
    const applies = ('always' in reduction && reduction.always) || fullCost(left, estimates) > allowance;
    return applies ? apply(reduction, left, estimates) : left;
  }, offers);
}

function apply(reduction: Reduction, offers: readonly Offer[], estimates: Estimates): Offer[] {
  const affected = offers.filter(({ candidate }) => candidate.source === reduction.source);
  if ('keep' in reduction) {
    const surplus = new Set(byImportance(affected).slice(reduction.keep));
    return offers.filter((offer) => !surplus.has(offer));
  }
  return offers.map((offer) => {
    const skeletons = offer.renderings.filter(({ detail }) => detail === 'skeleton');
    const shrinks =
      affected.includes(offer) && skeletons.length > 0 && fullCost([offer], estimates) > reduction.skeletonOver;
    return shrinks ? { ...offer, renderings: skeletons } : offer;
  });
}

function fullCost(offers: readonly Offer[], estimates: Estimates): number {
  const picked = new PickList(estimates);
  for (const { candidate, renderings } of offers) if (renderings[0]) picked.take(candidate, renderings[0]);
  return picked.spent;
}
