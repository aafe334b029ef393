// Ways to keep a tool's reply within its budget.
import { GermaneError } from '@germane/core';
import { loadTokenizer } from '@germane/token-budgeter';
import { type Reply, textWithWarnings } from './reply.js';

/** The tokens of the larger form. */
async function costOf(built: Reply): Promise<number> {
  const tokenizer = await loadTokenizer();
  return Math.max(tokenizer.count(textWithWarnings(built)), tokenizer.count(JSON.stringify(built.data)));
}

/** Finds the largest amount, from `least` to `most`, whose reply fits. A larger amount must not give a smaller reply. */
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

/** The engine fits text to a budget without counting JSON and warnings. Where those overflow it, this gives it less room. */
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

/** As many whole results as fit. If even the first is too long, as many of its lines as fit. */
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
