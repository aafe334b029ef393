import { formatRange, GermaneError, INTENTS, promptText, SYMBOL_QUERIES } from '@germane/core';
import type { SourceContext } from '@germane/engine';
import type { Caller } from '@germane/service/internal/protocol';
import * as z from 'zod/mini';
import { warningsOf } from '../requests/editor-words.js';

export interface Tool<Shape extends z.core.$ZodShape = z.core.$ZodShape> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Shape;
  /** Resolves to paragraphs. */
  run(engine: Caller, input: z.infer<z.ZodMiniObject<Shape>>, signal: AbortSignal): Promise<string[]>;
}

const about = <T extends z.ZodMiniType>(schema: T, description: string): T => schema.check(z.describe(description));
const text = (description: string): z.ZodMiniOptional<z.ZodMiniString> => z.optional(about(z.string(), description));
const upTo = (most: number, description: string): z.ZodMiniOptional<z.ZodMiniNumberFormat> =>
  z.optional(about(z.int().check(z.minimum(1), z.maximum(most)), description));
const tool = <Shape extends z.core.$ZodShape>(definition: Tool<Shape>): Tool => definition;

/** What agent mode may call. Unlike the MCP server's tools, these see unsaved text and the editor's language servers. */
export const TOOLS: readonly Tool[] = [
  tool({
    name: 'context',
    title: 'Gather Context',
    description:
      'The code needed for a task or question, within a token budget. With a target: that code, with its definitions, callers, tests, errors and similar code.',
    input: {
      task: about(z.string(), 'What you want to do or know, in plain words'),
      target: text('FILE, FILE:LINE, FILE:FIRST-LAST or FILE#Class.method'),
      intent: z.optional(z.enum(INTENTS)),
      budget: upTo(100_000, 'In tokens. Default: 6000'),
    },
    async run(engine, { task, target, intent, budget = 6000 }, signal) {
      const request = target
        ? ({ task: 'edit', target, intent, instruction: task } as const)
        : ({ task: 'ask', question: task } as const);
      const { prompt, ...rest } = await engine.call('pack', { ...request, budget, forAgent: true }, { signal });
      return [promptText(prompt), ...warningsOf(rest)];
    },
  }),
  tool({
    name: 'search',
    title: 'Search Code',
    description:
      'Ranked code for words, a meaning, a bug report or a stack trace. Use it when you do not know the name.',
    input: { query: z.string(), path: text('A file, folder or glob'), limit: upTo(30, 'Default: 8') },
    async run(engine, { limit = 8, ...options }, signal) {
      const { results, ...rest } = await engine.call('search', { ...options, limit }, { signal });
      return [
        ...(results.length > 0 ? results.map((result) => listing(result)) : ['Nothing matches.']),
        ...warningsOf(rest),
      ];
    },
  }),
  tool({
    name: 'symbol',
    title: 'Follow Symbol',
    description:
      'Follow a symbol by name, confirmed by a language server, and get the code. Use it rather than a text search.',
    input: {
      query: z.enum(SYMBOL_QUERIES),
      name: about(z.string(), 'Such as save or Store.save'),
      in: text('A file that defines or uses it'),
      limit: upTo(50, 'Default: 15'),
      offset: z.optional(about(z.int().check(z.minimum(0)), 'How many of the best results to skip')),
    },
    async run(engine, { limit = 15, ...options }, signal) {
      const { results, total, ...rest } = await engine.call('symbol', { ...options, limit }, { signal });
      return [
        `${results.length} of ${total}.`,
        ...results.map((result) => listing(result, result.confidence)),
        ...warningsOf(rest),
      ];
    },
  }),
  tool({
    name: 'outline',
    title: 'Outline Code',
    description: 'The signatures of a file, or a ranked map of a folder. Far cheaper than reading the files.',
    input: { path: text('Default: the whole folder'), budget: upTo(50_000, 'In tokens. Default: 3000') },
    async run(engine, { path, budget = 3000 }, signal) {
      const { text, omitted, ...rest } = await engine.call('outline', { path, budget }, { signal });
      return [text, ...(omitted > 0 ? [`${omitted} more definitions did not fit.`] : []), ...warningsOf(rest)];
    },
  }),
];

export function schemaOf({ input }: Tool): z.ZodMiniObject {
  return z.object({ ...input, folder: text('The name of the workspace folder, where there are several') });
}

/** Keys that the tool does not have are dropped, so an agent cannot attach a file from outside the workspace. */
export function checkedInput(one: Tool, input: unknown): { readonly folder?: string } {
  const { data, error } = schemaOf(one).safeParse(input);
  if (data) return data;
  const names = error.issues.map(({ path }) => path.join('.') || 'the input').join(', ');
  throw new GermaneError('usage', `Missing or invalid: ${names}.`, "Follow the tool's input schema.");
}

function listing(
  result: Pick<SourceContext, 'path' | 'startLine' | 'endLine' | 'symbol' | 'snippet'>,
  note?: string,
): string {
  const heading = [`${result.path}:${formatRange(result)}`, result.symbol, note].filter(Boolean).join('  ');
  return [heading, ...result.snippet.split('\n').map((line, i) => `${result.startLine + i}  ${line}`.trimEnd())].join(
    '\n',
  );
}
