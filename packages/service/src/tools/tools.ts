import { FORMATS, INTENTS, POLICIES, REVIEW_MODES, SYMBOL_QUERIES } from '@germane/core';
import * as z from 'zod';
import { checkText } from '../check-text.js';
import { printable } from '../printable.js';
import { answersFor } from '../several-symbols.js';
import { changeIn, namesIn, renameIn, requestIn } from './inputs.js';
import {
  checkReply,
  outlineReply,
  packReply,
  renamingReply,
  searchReply,
  severalSymbolsReply,
  symbolReply,
} from './replies.js';
import { contextText } from './text/context-text.js';
import { outlineText } from './text/pack-text.js';
import { reviewText } from './text/review-text.js';
import { searchText } from './text/search-text.js';
import { renamingText, symbolText } from './text/symbol-text.js';
import { type Tool, tool } from './tool.js';

const positive = z.int().min(1);
const budgetInput = (tokens: number): z.ZodDefault<z.ZodInt> =>
  positive.default(tokens).describe('The most tokens to return');
const optionalText = (description: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(description);

const list = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).max(50).optional().describe(description);

const HITS_INPUT = { code: z.boolean().optional().describe('Show the code of every hit') };

const PACK_INPUT = {
  budget: budgetInput(6000),
  precise: z.boolean().optional().describe("Add the compiler's errors"),
  without: z.array(z.string()).optional().describe('Sources to leave out, such as history, tests or instructions'),
  attach: z.array(z.string()).optional().describe('Files or targets to add'),
  log: optionalText('A stack trace or test output'),
  policy: z.enum(POLICIES).optional(),
  format: z.enum(FORMATS).optional(),
};

const CHANGE_INPUT = {
  revision: optionalText('A commit, A..B or A...B'),
  staged: z.boolean().optional(),
  base: optionalText('All since this branch'),
  diff: optionalText('The text of a unified diff'),
};

const PACK_OUTPUT = {
  context: z.string(),
  sources: z.record(z.string(), z.string()).describe('collected, empty, disabled, timed-out or unavailable'),
};

const SNIPPET = {
  path: z.string(),
  startLine: z.number(),
  endLine: z.number(),
  symbol: z.string().optional(),
  snippet: z.string(),
};

/** Every tool that agents get, through MCP and in VS Code. Both declare them read-only, so none may write a file. */
export const TOOLS: readonly Tool[] = [
  tool({
    name: 'context',
    title: 'Gather Context',
    description:
      'The code for a question or bug report, in one call instead of grep and several reads. With a target: that code with its definitions, callers and tests.',
    input: {
      task: z.string().describe('In plain words'),
      target: optionalText('FILE:FIRST-LAST or FILE#Class.method'),
      also: z.array(z.string()).optional().describe('More targets, or new files'),
      intent: z.enum(INTENTS).optional().describe("With a target. fix waits for the compiler's errors"),
      ...PACK_INPUT,
    },
    textInput: {
      task: optionalText('In plain words. Leave it out to only read and find'),
      find: list('Texts or regexes to grep for. a-b also finds a_b, A_B and aB'),
      read: list('Names, FILE#name, FILE:FIRST-LAST'),
      in: optionalText('A file, folder or glob for find'),
      budget: positive.optional().describe('Most tokens (default 1900)'),
    },
    unlisted: ['also', 'intent', 'again', 'precise', 'without', 'attach', 'policy', 'format'],
    output: PACK_OUTPUT,
    run: (input, context) => packReply({ ...requestIn(input), budget: input.budget }, context),
    runAsText: contextText,
  }),

  tool({
    name: 'check',
    title: 'Check Change',
    description:
      'What a change broke or forgot elsewhere, and the tests that reach it. Call it after editing, instead of grepping for each name. Default: uncommitted work.',
    input: { ...CHANGE_INPUT, precise: PACK_INPUT.precise, limit: positive.optional(), budget: budgetInput(3000) },
    unlisted: ['diff', 'budget', 'limit', 'again'],
    output: {
      places: z.array(z.looseObject({ path: z.string(), line: z.number(), certainty: z.string(), reason: z.string() })),
      tests: z.array(z.looseObject({ path: z.string(), name: z.string() })),
      complete: z.boolean(),
    },
    run: async (input, { engine, signal }) =>
      checkReply(await engine.check({ ...input, change: changeIn(input), signal }), input.budget),
    async runAsText(input, { engine, signal }) {
      const report = await engine.check({ ...input, change: changeIn(input), signal });
      const [heading = '', ...lines] = printable(checkText(report)).split('\n');
      return { blocks: [{ heading, lines }], warnings: report.warnings };
    },
  }),

  tool({
    name: 'review',
    title: 'Gather Review Context',
    description:
      'A diff with the untouched code that it may have broken, which git diff and grep miss. Default: every change that git status lists.',
    input: {
      ...CHANGE_INPUT,
      mode: z.enum(REVIEW_MODES).optional(),
      paths: z.array(z.string()).optional().describe('Only these files, folders or globs'),
      description: optionalText('What the change is for'),
      focus: z.string().optional(),
      ...PACK_INPUT,
    },
    textInput: { find: list('As in context') },
    unlisted: ['diff', 'mode', 'focus', ...Object.keys(PACK_INPUT).filter((key) => key !== 'budget')],
    output: PACK_OUTPUT,
    run: (input, context) => packReply({ ...input, task: 'review', change: changeIn(input) }, context),
    runAsText: (input, context) => reviewText({ ...input, change: changeIn(input) }, context),
  }),

  tool({
    name: 'search',
    title: 'Search Code',
    description: 'Ranked places for words or a meaning. Beats grep when you do not know the exact name.',
    input: {
      query: z.string(),
      exact: z.boolean().optional().describe('Every line that holds a line of the query, with its function'),
      limit: positive.optional(),
      path: optionalText('A file, folder or glob'),
      language: z.string().optional(),
      budget: budgetInput(4000),
    },
    unlisted: ['language', 'budget'],
    output: { results: z.array(z.looseObject({ ...SNIPPET, score: z.number() })), omitted: z.number() },
    run: async ({ budget, ...options }, { engine, signal }) =>
      searchReply(await engine.search({ ...options, signal }), budget),
    textInput: HITS_INPUT,
    runAsText: async (input, { engine, signal }) => searchText(await engine.search({ ...input, signal }), input),
  }),

  tool({
    name: 'symbol',
    title: 'Follow Symbol',
    description:
      'Follows names by their types, so unlike grep it skips namesakes. callers and references end with all that grep would add: search no further. path gives the calls from name to to.',
    input: {
      query: z.enum([...SYMBOL_QUERIES, 'rename']),
      name: optionalText('save or Store.save'),
      names: z.array(z.string()).max(50).optional().describe('Several at once'),
      in: optionalText('A file that defines or uses it'),
      package: z.string().optional(),
      scope: optionalText('Its class or function'),
      kind: z.string().optional(),
      line: positive.optional(),
      to: optionalText('For path, and for rename, which writes nothing'),
      lsp: z.boolean().optional().describe('false answers at once, from the index alone'),
      limit: positive.optional(),
      offset: z.int().min(0).optional(),
      budget: budgetInput(4000),
    },
    unlisted: ['package', 'scope', 'kind', 'lsp', 'limit', 'offset', 'budget'],
    output: {
      results: z.array(z.looseObject({ ...SNIPPET, line: z.number(), confidence: z.string() })).optional(),
      files: z.array(z.looseObject({ path: z.string(), edits: z.number(), diff: z.string() })).optional(),
      leftovers: z.array(z.looseObject({ path: z.string(), line: z.number(), text: z.string() })).optional(),
      answers: z
        .array(z.looseObject({ name: z.string() }))
        .optional()
        .describe('One for each of several names'),
      total: z.number().describe('Results, or for rename files and leftovers'),
      complete: z.boolean(),
    },
    async run({ query, budget, ...input }, { engine, signal }) {
      if (query === 'rename')
        return renamingReply(await engine.rename({ ...renameIn(input), signal }), input.offset ?? 0, budget);
      const [names, options] = [namesIn(input), { ...input, query, signal }];
      if (names.length > 1) return severalSymbolsReply(await answersFor(names, options, engine), options, budget);
      const single = { ...options, name: names[0] };
      return symbolReply(await engine.symbol(single), single, budget);
    },
    textInput: HITS_INPUT,
    runAsText: async ({ query, ...input }, { engine, signal }) =>
      query === 'rename'
        ? renamingText(await engine.rename({ ...renameIn(input), signal }))
        : symbolText(namesIn(input), { ...input, query, signal }, engine),
  }),

  tool({
    name: 'outline',
    title: 'Outline Code',
    description: 'The signatures of a file, or a ranked map of a folder. Cheaper than grep or reading.',
    input: { path: z.string().optional(), budget: budgetInput(3000) },
    unlisted: ['page'],
    output: { outline: z.string(), omitted: z.number() },
    run: outlineReply,
    runAsText: outlineText,
  }),
];
