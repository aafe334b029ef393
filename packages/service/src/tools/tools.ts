import { type ChangeSpec, FORMATS, GermaneError, INTENTS, POLICIES, REVIEW_MODES, SYMBOL_QUERIES } from '@germane/core';
import * as z from 'zod';
import { outlineReply, packReply, renamingReply, searchReply, symbolReply } from './replies.js';
import { type Tool, tool } from './tool.js';

const positive = z.int().min(1);
const budgetInput = (tokens: number): z.ZodDefault<z.ZodInt> =>
  positive.default(tokens).describe('The most tokens to return');
const optionalText = (description: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(description);

const PACK_INPUT = {
  budget: budgetInput(6000),
  precise: z.boolean().optional().describe('Wait for the language server: diagnostics, types, checked references'),
  without: z.array(z.string()).optional().describe('Sources to leave out, such as history, tests or instructions'),
  attach: z.array(z.string()).optional().describe('Workspace files to include whole'),
  log: optionalText('A stack trace or test output; the code that it points to is included'),
  policy: z.enum(POLICIES).optional(),
  format: z.enum(FORMATS).optional(),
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
      'The code needed for a task or question. With a target: that code, with its definitions, callers, tests, errors and similar code.',
    input: {
      task: z.string().describe('What you want to do or know, in plain words'),
      target: optionalText('FILE, FILE:LINE, FILE:FIRST-LAST or FILE#Class.method'),
      intent: z.enum(INTENTS).optional().describe("With a target. fix waits for the compiler's errors"),
      ...PACK_INPUT,
    },
    output: PACK_OUTPUT,
    run: ({ task, target, intent, ...options }, context) =>
      target
        ? packReply({ ...options, task: 'edit', target, instruction: task, intent }, context)
        : packReply({ ...options, task: 'ask', question: task }, context),
  }),

  tool({
    name: 'review',
    title: 'Gather Review Context',
    description:
      'A diff with the code that it may have broken and the code that explains it. Default: all uncommitted work.',
    input: {
      revision: optionalText('A commit, A..B or A...B'),
      staged: z.boolean().optional(),
      base: optionalText('Everything since the merge base with this branch'),
      diff: optionalText('The text of a unified diff'),
      mode: z.enum(REVIEW_MODES).optional(),
      ...PACK_INPUT,
    },
    output: PACK_OUTPUT,
    async run({ revision, staged, base, diff, ...options }, context) {
      const changes: ChangeSpec[] = [];
      if (revision) changes.push({ kind: 'revisions', range: revision });
      if (staged) changes.push({ kind: 'staged' });
      if (base) changes.push({ kind: 'branch', base });
      if (diff) changes.push({ kind: 'patch', patch: diff });
      const remedy = 'Give one of revision, staged, base and diff.';
      if (changes.length > 1) throw new GermaneError('usage', 'The change is named more than once.', remedy);
      return packReply({ ...options, task: 'review', change: changes[0] }, context);
    },
  }),

  tool({
    name: 'search',
    title: 'Search Code',
    description:
      'Ranked code for words, a meaning, a bug report or a stack trace. Use it when you do not know the name.',
    input: {
      query: z.string(),
      limit: positive.optional(),
      path: optionalText('A file, folder or glob'),
      language: z.string().optional(),
      budget: budgetInput(4000),
    },
    output: { results: z.array(z.looseObject({ ...SNIPPET, score: z.number() })), omitted: z.number() },
    run: async ({ budget, ...options }, { engine, signal }) =>
      searchReply(await engine.search({ ...options, signal }), budget),
  }),

  tool({
    name: 'symbol',
    title: 'Follow Symbol',
    description:
      'Follow a symbol by name, confirmed by a language server, and get the code. Hints are optional and may be rough. rename returns a diff and writes nothing.',
    input: {
      query: z.enum([...SYMBOL_QUERIES, 'rename']),
      name: z.string().describe('save, Store.save, (*Server).ServeHTTP or json.Marshal'),
      in: optionalText('A file that defines or uses it'),
      package: z.string().optional(),
      scope: optionalText('Its class or function'),
      kind: z.string().optional(),
      line: positive.optional(),
      to: optionalText('The new name for rename, or the symbol that a path of calls leads to'),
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
    async run({ query, to, budget, ...locator }, { engine, signal }) {
      if (query !== 'rename') {
        const options = { ...locator, to, query, signal };
        return symbolReply(await engine.symbol(options), options, budget);
      }
      if (to === undefined) throw new GermaneError('usage', 'A rename needs the new name.', 'Give it as "to".');
      return renamingReply(await engine.rename({ ...locator, to, signal }), locator.offset ?? 0, budget);
    },
  }),

  tool({
    name: 'outline',
    title: 'Outline Code',
    description: 'The signatures of a file, or a ranked map of a folder. Far cheaper than reading the files.',
    input: { path: optionalText('Default: the whole workspace'), budget: budgetInput(3000) },
    output: { outline: z.string(), omitted: z.number() },
    run: outlineReply,
  }),
];
