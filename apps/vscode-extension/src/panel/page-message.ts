import { POLICIES } from '@germane/core';
import type { PageMessage, RequestView } from '@germane/panel/protocol';
import * as z from 'zod/mini';
import { isInside } from '../connection/paths.js';

const positive = z.optional(z.int().check(z.minimum(1)));

/** Parsing drops unknown keys, so the page cannot add other options to a request. */
const MESSAGE: z.ZodMiniType<PageMessage> = z.union([
  z.object({ kind: z.enum(['ready', 'send', 'cancel', 'choose-model', 'set-api-key']) }),
  z.object({
    kind: z.literal('open'),
    path: z.string(),
    startLine: positive,
    endLine: positive,
    inPrompt: z.optional(z.boolean()),
  }),
  z.object({ kind: z.literal('fix'), index: z.int() }),
  z.object({ kind: z.literal('follow-up'), text: z.string() }),
  z.object({
    kind: z.literal('recompute'),
    choices: z.object({
      without: z.optional(z.array(z.string())),
      budget: positive,
      policy: z.optional(z.enum(POLICIES)),
    }),
  }),
  z.object({ kind: z.literal('copy'), what: z.enum(['prompt', 'code']), text: z.string() }),
  z.object({ kind: z.literal('open-link'), url: z.url({ protocol: /^https?$/ }) }),
]);

export function parsePageMessage(data: unknown): PageMessage | undefined {
  return MESSAGE.safeParse(data).data;
}

/** A model may name any path, so one outside the workspace is opened only if the engine put it in the prompt. */
export function mayOpen(path: string, { packs }: Pick<RequestView, 'packs'>): boolean {
  return isInside(path) || packs.some(({ items }) => items.some((item) => item.path === path));
}
