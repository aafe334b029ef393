import { GermaneError, SYMBOL_QUERIES } from '@germane/core';
import type { Renaming, SymbolAnswer, SymbolOptions } from '@germane/engine';
import * as z from 'zod';
import { noColours } from '../terminal.js';
import { leftoversText, pageNote, renamingNote, resultText } from '../views/symbols.js';
import { budgetInput, largestWithin, mostResults, positive, type Reply, reply } from './budget.js';
import { SNIPPET } from './search-tools.js';
import type { Toolbox } from './toolbox.js';

export function symbolTool(toolbox: Toolbox): void {
  const { engine } = toolbox;
  toolbox.add({
    name: 'symbol',
    description:
      'Follow a symbol by name, confirmed by a language server, and get the code. Hints are optional and may be rough. rename returns a diff and writes nothing.',
    input: {
      query: z.enum([...SYMBOL_QUERIES, 'rename']),
      name: z.string().describe('save, Store.save, (*Server).ServeHTTP or json.Marshal'),
      in: z.string().optional().describe('A file that defines or uses it'),
      package: z.string().optional(),
      scope: z.string().optional().describe('Its class or function'),
      kind: z.string().optional(),
      line: positive.optional(),
      to: z.string().optional().describe('The new name, for rename'),
      lsp: z.boolean().optional().describe('false answers at once, from the index alone'),
      limit: positive.optional(),
      offset: z.int().min(0).optional(),
      budget: budgetInput(4000),
    },
    output: {
      results: z.array(z.looseObject({ ...SNIPPET, line: z.number(), confidence: z.string() })).optional(),
      files: z.array(z.looseObject({ path: z.string(), edits: z.number(), diff: z.string() })).optional(),
      leftovers: z.array(z.looseObject({ path: z.string(), line: z.number(), text: z.string() })).optional(),
      total: z.number().describe('Results, or for rename files and leftovers'),
      complete: z.boolean(),
    },
    run: async ({ query, to, budget, ...locator }, signal) => {
      if (query !== 'rename') {
        const options = { ...locator, query, signal };
        return found(await engine.symbol(options), options, budget);
      }
      if (to === undefined) throw new GermaneError('usage', 'A rename needs the new name.', 'Give it as "to".');
      return renamed(await engine.rename({ ...locator, to, signal }), locator.offset ?? 0, budget);
    },
  });
}

function found(answer: SymbolAnswer, options: SymbolOptions, budget: number): Promise<Reply> {
  return mostResults(budget, answer.results, (results, cut = []) => {
    const complete = answer.complete && results.length === answer.total && cut.length === 0;
    const page = { ...answer, remedies: undefined, results, complete, warnings: [...answer.warnings, ...cut] };
    return reply(page, pageNote(page, options, 'offset '), ...results.map((result) => resultText(result, noColours)));
  });
}

/** Pages run through the files and then the leftovers. */
function renamed(renaming: Renaming, offset: number, budget: number): Promise<Reply> {
  const total = renaming.files.length + renaming.leftovers.length;
  const rest = Math.max(0, total - offset);
  return largestWithin(budget, [Math.min(1, rest), rest], (amount) => {
    const end = offset + amount;
    const files = renaming.files.slice(offset, end);
    const leftovers = renaming.leftovers.slice(...[offset, end].map((at) => Math.max(0, at - renaming.files.length)));
    const more = end < total ? [`Not all of it fits: offset ${end} gives the next part.`] : [];
    const complete = renaming.complete && amount === total;
    return reply(
      {
        ...renaming,
        remedies: undefined,
        files,
        leftovers,
        total,
        complete,
        warnings: [...renaming.warnings, ...more],
      },
      renamingNote(renaming),
      files.map(({ diff }) => diff).join('\n'),
      leftovers.length > 0 ? leftoversText(leftovers, leftovers.length) : '',
    );
  });
}
