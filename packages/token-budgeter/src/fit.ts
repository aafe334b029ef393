import { type Candidate, GermaneError, type Layout, type ReceiptItem } from '@germane/core';
import { Basket } from './basket.js';
import { layOut } from './layout.js';
import { type Offer, runPass } from './passes.js';
import type { Policy } from './policies.js';
import { Prices } from './prices.js';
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

/** What was found with less relevance than this stays out even where there is room. */
const MIN_RELEVANCE = 0.004;
/** How many times the estimates are corrected by an exact count in order to use spare room. */
const CORRECTIONS = 4;
/** Spare room below this share of the budget is not worth another round. */
const SLACK = 0.005;

interface Attempt {
  readonly basket: Basket;
  readonly offers: readonly Offer[];
  readonly layout: Layout;
  readonly tokens: number;
}

/** Chooses which candidates a prompt shows, and at which detail. Throws if the fixed parts alone do not fit. */
export function fitToBudget(candidates: readonly Candidate[], options: FitOptions): Fit {
  const chooser = new Chooser(candidates, options);
  const budget = typeof options.budget === 'number' ? options.budget : chooser.budgetFor(options.budget);
  const bare = chooser.attempt(0, []);
  if (bare.tokens > budget) throw tooSmall(budget, bare.tokens);

  const { basket, offers, layout, tokens } = converge(chooser, bare, budget);
  const offered = new Set(offers.map(({ candidate }) => candidate));
  const items = writeReceipt(candidates, basket, (candidate) => {
    if (isWeak(candidate)) return 'too weak to include';
    return offered.has(candidate) ? 'no room left' : "over the policy's limit for its source";
  });
  return { layout, items, tokens, budget };
}

/** Moves the allowance by the error of each estimate, and keeps the fullest attempt that an exact count lets through. */
function converge(chooser: Chooser, bare: Attempt, budget: number): Attempt {
  let best: Attempt | undefined;
  let allowance = budget - bare.tokens;
  for (let round = 0; allowance > 0 && (round < CORRECTIONS || !best); round++) {
    const attempt = chooser.attempt(allowance);
    const spare = budget - attempt.tokens;
    if (spare >= 0 && attempt.tokens === best?.tokens) break;
    if (spare >= 0 && (!best || attempt.tokens > best.tokens)) best = attempt;
    if (spare >= 0 && spare <= budget * SLACK) break;
    // Each further miss backs off harder, so the loop ends quickly however wrong the estimates are.
    const correction = spare >= 0 ? spare : spare - (budget * SLACK * 2 ** round) / 2;
    allowance = Math.min(allowance, attempt.basket.spent - bare.basket.spent) + correction;
  }
  return best ?? { ...bare, offers: chooser.offers };
}

class Chooser {
  readonly offers: readonly Offer[];
  private readonly prices: Prices;

  constructor(
    private readonly candidates: readonly Candidate[],
    private readonly options: FitOptions,
  ) {
    this.prices = new Prices(options.tokenizer);
    this.offers = candidates
      .filter((candidate) => candidate.priority !== 'fixed' && !isWeak(candidate))
      .map((candidate) => ({ candidate, renderings: candidate.renderings }));
  }

  budgetFor({ extra, most }: { extra: number; most: number }): number {
    const essentials = this.basketOf(({ priority }) => priority !== 'found');
    return Math.min(most, extra + this.options.measure(layOut(this.candidates, essentials.picks)));
  }

  /** Takes the fixed parts, then lets the policy spend `allowance` estimated tokens on the offers. */
  attempt(allowance: number, available: readonly Offer[] = this.offers): Attempt {
    const { policy, measure } = this.options;
    const basket = this.basketOf(({ priority }) => priority === 'fixed');
    const offers = reduce(available, policy.reductions ?? [], allowance, this.prices);
    const ceiling = basket.spent + allowance;
    for (const pass of policy.passes) runPass(pass, offers, basket, ceiling);
    const layout = layOut(this.candidates, basket.picks);
    return { basket, offers, layout, tokens: measure(layout) };
  }

  private basketOf(wanted: (candidate: Candidate) => boolean): Basket {
    const basket = new Basket(this.prices);
    for (const candidate of this.candidates.filter(wanted)) {
      if (candidate.renderings[0]) basket.take(candidate, candidate.renderings[0]);
    }
    return basket;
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
