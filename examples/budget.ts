// Fits texts of your own to a budget and renders them, with no engine and no native code.
import { buildPrompt, type PromptPlan } from '@germane/prompt-builder';
import { type Candidate, countMessages, fitToBudget, loadTokenizer, policyNamed } from '@germane/token-budgeter';

function note(title: string, relevance: number, summary: string, rest: string): Candidate {
  const renderings = [
    { detail: 'full', worth: 1, text: `${summary} ${rest}` },
    { detail: 'excerpt', worth: 0.5, text: summary },
  ] as const;
  return { source: 'notes', priority: 'found', relevance, reason: title, renderings };
}

const candidates = [
  note('Rounding', 0.9, 'Tax is rounded once for each invoice.', 'Halves go to the even cent.'),
  note('Rates', 0.5, 'Each country has its own rate.', 'One row of a long table. '.repeat(200)),
  note('Lunch', 0.001, 'The canteen opens at noon.', 'It closes at two.'),
];
const plan: PromptPlan = {
  goal: { task: 'ask', question: 'How is tax rounded?' },
  sources: [{ id: 'notes', status: 'collected' }],
  format: 'markdown',
};

const tokenizer = await loadTokenizer();
const { layout, items, tokens, budget } = fitToBudget(candidates, {
  budget: 300,
  policy: policyNamed('value', 'ask'),
  tokenizer,
  measure: (layout) => countMessages(tokenizer, buildPrompt(plan, layout)),
});

for (const { content } of buildPrompt(plan, layout)) console.log(content);
for (const { status, detail, reason } of items) console.log(status, detail, reason);
console.log(`${tokens} of ${budget} tokens`);
