import { formatRange } from '@germane/core';
import type { SearchResult } from '@germane/engine';
import * as z from 'zod';
import { budgetInput, mostResults, positive, refitted, reply } from './budget.js';
import type { Toolbox } from './toolbox.js';

export const SNIPPET = {
  path: z.string(),
  startLine: z.number(),
  endLine: z.number(),
  symbol: z.string().optional(),
  snippet: z.string(),
};

export function searchTool(toolbox: Toolbox): void {
  toolbox.add({
    name: 'search',
    description:
      'Ranked code for words, a meaning, a bug report or a stack trace. Use it when you do not know the name.',
    input: {
      query: z.string(),
      limit: positive.optional(),
      path: z.string().optional().describe('A file, folder or glob'),
      language: z.string().optional(),
      budget: budgetInput(4000),
    },
    output: { results: z.array(z.looseObject({ ...SNIPPET, score: z.number() })), omitted: z.number() },
    run: async ({ budget, ...options }, signal) => {
      const answer = await toolbox.engine.search({ ...options, signal });
      const all = answer.results.map(({ preview: _, reason: __, ...result }) => result);
      return mostResults(budget, all, (results, cut = []) => {
        const omitted = all.length - results.length;
        const note = all.length === 0 ? 'Nothing matches.' : omitted > 0 ? `${omitted} more did not fit.` : '';
        return reply({ results, omitted, warnings: [...answer.warnings, ...cut] }, ...results.map(resultText), note);
      });
    },
  });
}

export function outlineTool(toolbox: Toolbox): void {
  toolbox.add({
    name: 'outline',
    description: 'The signatures of a file, or a ranked map of a folder. Far cheaper than reading the files.',
    input: { path: z.string().optional().describe('Default: the whole workspace'), budget: budgetInput(3000) },
    output: { outline: z.string(), omitted: z.number() },
    run: ({ path, budget }, signal) =>
      toolbox.engine.gatherOutline({ path, signal }, (fit) =>
        refitted(budget, async (room) => {
          const { text, tokens, omitted, warnings } = await fit(room);
          const note = omitted > 0 ? `${omitted} more definitions did not fit.` : '';
          return { ...reply({ outline: text, omitted, warnings }, text, note), used: tokens };
        }),
      ),
  });
}

function resultText(result: Omit<SearchResult, 'preview' | 'reason'>): string {
  const { path, symbol = '', startLine, snippet } = result;
  const lines = snippet.split('\n').map((text, i) => `${startLine + i}  ${text}`.trimEnd());
  return [`${path}:${formatRange(result)}  ${symbol}`.trimEnd(), ...lines].join('\n');
}
