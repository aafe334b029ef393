import { type Candidate, GermaneError, type Layout, type ReceiptItem } from '@germane/core';
import { Estimates } from './estimates.js';
import { layOut } from './layout.js';
import { type Offer, runPass } from './passes.js';
import { PickList } from './pick-list.js';
import type { Policy } from './policies.js';
import { writeReceipt } from './receipt.js';
import { reduce } from './reductions.js';
import type { Tokenizer } from './tokenizer.js';

export interface FitOptions {
  /** A number of tokens, or room for `extra` tokens beyond the subject and what the user named, up to `most`. */
  readonly budget: number | { readonly extra: number; readonly most: number };
  readonly policy: Policy;
  readonly tokenizer: Tokenizer;
  /** The exact size of the whole prompt that shows this layout. */
  readonly measure: (layout: Layout) => number;
}

export interface Fit {
  readonly layout: Layout;
  readonly items: readonly ReceiptItem[];
  /** What `measure` gives for the layout. Never more than `budget`. */
  readonly tokens: number;
  readonly budget: number;
}

/** A found candidate with less relevance than this is left out even if there is room. */
const MIN_RELEVANCE = 0.004;
/** How many times the estimates are corrected by an exact count in order to use spare room. */
const CORRECTIONS = 4;
/** Spare room below this share of the budget is not worth another round. */
const SLACK = 0.005;

interface Attempt {
  readonly picked: PickList;
  readonly offers: readonly Offer[];
  readonly layout: Layout;
  readonly tokens: number;
}

/** Chooses which candidates a prompt shows, and at which detail. Throws if the fixed parts alone do not fit. */
export function fitToBudget(candidates: readonly Candidate[], options: FitOptions): Fit {
  const fitter = new Fitter(candidates, options);
  const budget = typeof options.budget === 'number' ? options.budget : fitter.budgetFor(options.budget);
  const bare = fitter.attempt(0, []);
  if (bare.tokens > budget) throw tooSmall(budget, bare.tokens);

  const { picked, offers, layout, tokens } = converge(fitter, bare, budget);
  const offered = new Set(offers.map(({ candidate }) => candidate));
  const items = writeReceipt(candidates, picked, (candidate) => {
    if (isWeak(candidate)) return 'too weak to include';
    return offered.has(candidate) ? 'no room left' : "over the policy's limit for its source";
  });
  return { layout, items, tokens, budget };
}

/** Corrects the allowance by each attempt's error, and keeps the fullest attempt whose exact count fits the budget. */
function converge(fitter: Fitter, bare: Attempt, budget: number): Attempt {
  let best: Attempt | undefined;
  let allowance = budget - bare.tokens;
  for (let round = 0; allowance > 0 && (round < CORRECTIONS || !best); round++) {
    const attempt = fitter.attempt(allowance);
    const spare = budget - attempt.tokens;
    if (spare >= 0 && attempt.tokens === best?.tokens) break;
    if (spare >= 0 && (!best || attempt.tokens > best.tokens)) best = attempt;
    if (spare >= 0 && (spare <= budget * SLACK || fitter.tookAll(attempt))) break;
    // Each further miss backs off harder, so the loop ends quickly however wrong the estimates are.
    const correction = spare >= 0 ? spare : spare - (budget * SLACK * 2 ** round) / 2;
    allowance = Math.min(allowance, attempt.picked.spent - bare.picked.spent) + correction;
  }
  return best ?? { ...bare, offers: fitter.offers };
}

class Fitter {
  readonly offers: readonly Offer[];
  private readonly estimates: Estimates;

  constructor(
    private readonly candidates: readonly Candidate[],
    private readonly options: FitOptions,
  ) {
    this.estimates = new Estimates(options.tokenizer);
    this.offers = candidates
      .filter((candidate) => candidate.priority !== 'fixed' && !isWeak(candidate))
      .map((candidate) => ({ candidate, renderings: candidate.renderings }));
  }

  budgetFor({ extra, most }: { extra: number; most: number }): number {
    const essentials = this.pickAll(({ priority }) => priority !== 'found');
    return Math.min(most, extra + this.options.measure(layOut(this.candidates, essentials.picks)));
  }

  /** Takes the fixed parts, then lets the policy spend `allowance` estimated tokens on the other candidates. */
  attempt(allowance: number, available: readonly Offer[] = this.offers): Attempt {
    const { policy, measure } = this.options;
    const picked = this.pickAll(({ priority }) => priority === 'fixed');
    const offers = reduce(available, policy.reductions ?? [], allowance, this.estimates);
    const ceiling = picked.spent + allowance;
    for (const pass of policy.passes) runPass(pass, offers, picked, ceiling);
    const layout = layOut(this.candidates, picked.picks);
    return { picked, offers, layout, tokens: measure(layout) };
  }

  /** Whether no allowance could add to an attempt. */
  tookAll({ picked }: Attempt): boolean {
    return !picked.lackedRoom && !this.options.policy.reductions;
  }

  private pickAll(wanted: (candidate: Candidate) => boolean): PickList {
    const picked = new PickList(this.estimates);
    for (const candidate of this.candidates.filter(wanted)) {
      if (candidate.renderings[0]) picked.take(candidate, candidate.renderings[0]);
    }
    return picked;
  }
}

function isWeak({ priority, relevance }: Candidate): boolean {
  return priority === 'found' && relevance < MIN_RELEVANCE;
}

function tooSmall(budget: number, needed: number): GermaneError {
  return new GermaneError(
    'budget-too-small',
    `A budget of ${budget} tokens is too small: the parts that cannot be cut need ${needed}.`,
    `Give a budget of at least ${needed}, and more to leave room for code.`,
  );
}
