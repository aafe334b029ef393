import { GermaneError } from '@germane/core';
import { loadTokenizer } from '@germane/token-budgeter';
import * as z from 'zod';

/** One answer in both of its forms. A client shows the model one of them, so each says everything. */
export interface Reply {
  readonly text: string;
  readonly data: { readonly warnings: readonly string[] };
}

export const positive = z.int().min(1);

export function budgetInput(tokens: number): z.ZodDefault<z.ZodInt> {
  return positive.default(tokens).describe('The most tokens to return');
}

export function reply<T extends Reply['data']>(data: T, ...parts: readonly string[]): Reply {
  const warnings = data.warnings.map((warning) => `Warning: ${warning}`).join('\n');
  return { data, text: [...parts, warnings].filter(Boolean).join('\n\n') };
}

/** The tokens of the larger form. */
async function costOf({ text, data }: Reply): Promise<number> {
  const tokenizer = await loadTokenizer();
  return Math.max(tokenizer.count(text), tokenizer.count(JSON.stringify(data)));
}

/** The reply with the most, from `least` to `most`, that fits. A reply must not shrink as it is given more. */
export async function largestWithin(
  budget: number,
  [least, most]: [number, number],
  build: (amount: number) => Reply,
): Promise<Reply> {
  if ((await costOf(build(most))) <= budget) return build(most);
  const needed = await costOf(build(least));
  if (needed > budget) throw tooSmall(budget, needed);
  let [fits, overflows] = [least, most];
  while (overflows - fits > 1) {
    const middle = (fits + overflows) >> 1;
    if ((await costOf(build(middle))) <= budget) fits = middle;
    else overflows = middle;
  }
  return build(fits);
}

const MAX_REFITS = 4;

/** For what the engine fits itself. It knows nothing of JSON and warnings, so it fits again, with less room, where they tip it over. */
export async function refitted<T extends Reply & { readonly used: number }>(
  budget: number,
  build: (room: number) => Promise<T>,
): Promise<T> {
  let [room, cost] = [budget, 0];
  for (let attempt = 0; attempt <= MAX_REFITS && room > 0; attempt++) {
    const built = await build(room);
    cost = await costOf(built);
    if (cost <= budget) return built;
    room = Math.floor(built.used * (budget / cost) * 0.97);
  }
  throw tooSmall(budget, cost);
}

function tooSmall(budget: number, needed: number): GermaneError {
  return new GermaneError(
    'budget-too-small',
    `The reply needs ${needed} tokens, and the budget is ${budget}.`,
    'Raise the budget.',
  );
}

interface Snippet {
  readonly line?: number;
  readonly startLine: number;
  readonly endLine: number;
  readonly snippet: string;
}

/** As many whole results as fit or, where not even the first does, as many of its lines as do. */
export async function mostResults<T extends Snippet>(
  budget: number,
  results: readonly T[],
  build: (shown: readonly T[], warnings?: readonly string[]) => Reply,
): Promise<Reply> {
  const [first] = results;
  if (!first || (await costOf(build([first]))) <= budget)
    return largestWithin(budget, [first ? 1 : 0, results.length], (amount) => build(results.slice(0, amount)));
  const { line: startLine = first.startLine } = first;
  const lines = first.snippet.split('\n').slice(startLine - first.startLine);
  return largestWithin(budget, [1, lines.length], (amount) => {
    const snippet = lines.slice(0, amount).join('\n');
    const cut = { ...first, docComment: undefined, startLine, endLine: startLine + amount - 1, snippet };
    return build([cut], ['The result was cut to fit the budget.']);
  });
}
