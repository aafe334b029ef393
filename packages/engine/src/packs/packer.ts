import { ContextSource, type Request } from '@germane/context-sources';
import {
  FORMATS,
  type Layout,
  Logger,
  type Message,
  type Pack,
  POLICIES,
  type ReceiptItem,
  sumOf,
  type Warning,
} from '@germane/core';
import { warned } from '@germane/core/internal';
import { buildPrompt, describeShortfalls, type Goal } from '@germane/prompt-builder';
import { loadTokenizer, policyNamed } from '@germane/token-budgeter';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable, multiInject } from 'inversify';
import { Models } from '../answers/models.js';
import { checkChoice, positiveInteger } from '../input/user-input.js';
import type { PackOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { gather, type SourceResult } from './gather.js';
import { atMost, type FittedPrompt, fitForModel, withinWindow } from './model-budget.js';

/** With no budget given, what retrieval may add to the subject and to what the user named. */
const EXTRA_TOKENS = { edit: 2200, review: 2600, ask: 4000 };

export interface Packed {
  readonly pack: Pack;
  /** All of the selection or diff is shown. */
  readonly isWhole: boolean;
}

/** Builds a prompt from candidates that were gathered earlier. The budget defaults to the request's own. */
export type Fit = (goal: Goal, budget?: number) => Promise<Packed>;

/** Gathers a request's candidates from the sources, and fits them to a budget as a prompt. */
@injectable()
export class Packer {
  constructor(
    @multiInject(ContextSource) private readonly sources: readonly ContextSource[],
    private readonly models: Models,
    private readonly configuration: Configuration,
    private readonly logger: Logger,
  ) {}

  /** Refuses bad options before any work is done. */
  check({ budget, ceiling, policy, format, without = [] }: PackOptions): void {
    positiveInteger('budget', budget);
    positiveInteger('ceiling', ceiling);
    checkChoice('policy', policy, POLICIES);
    checkChoice('format', format, FORMATS);
    const ids = [...new Set(this.sources.map(({ id }) => id))];
    for (const id of without) checkChoice('source', id, ids);
  }

  /** Runs the sources once. Each pack begins its warnings with `earlier`, to which the sources may add as they run. */
  async gather(request: Request, options: PackOptions, earlier: readonly Warning[]): Promise<Fit> {
    const [sources, tokenizer] = await Promise.all([gather(this.sources, request, options.without), loadTokenizer()]);
    for (const { id, status, candidates, ms } of sources)
      this.logger.debug(`source ${id}: ${status}, ${candidates.length} candidates, ${ms} ms`);

    const { settings } = this.configuration;
    const { format = 'markdown', forAgent, signal } = options;
    const candidates = sources.flatMap((source) => source.candidates);
    const model = await this.models.limits(options.model);
    const policy = policyNamed(
      options.policy ?? settings['context.policy'],
      request.task,
      settings['context.waterfallOrder'],
    );
    const defaultBudget = { extra: EXTRA_TOKENS[request.task], most: settings['context.maxTokens'] };
    return async (goal, asked = options.budget) => {
      const { budget: allowed, warning } = withinWindow(positiveInteger('budget', asked) ?? defaultBudget, model);
      const budget = atMost(allowed, options.ceiling);
      const render = (layout: Layout): Message[] => buildPrompt({ goal, sources, format, forAgent }, layout);
      const fitted = await fitForModel(candidates, { budget, policy, tokenizer, model, render, signal });
      return packed(request, sources, fitted, [...earlier, warning]);
    };
  }
}

function packed(
  { attachments, code }: Request,
  sources: readonly SourceResult[],
  { layout, items, prompt }: FittedPrompt,
  earlier: readonly (Warning | undefined)[],
): Packed {
  const masked = prompt.messages.some(({ content }) => content.includes('[REDACTED:')) ? layout.blocks : [];
  const shown = items.flatMap(({ path, status }) => (path && status !== 'dropped' ? path : []));
  const files = shown.map((path) => attachments.find((file) => file.path === path) ?? code.file(path));
  const failures = sources.map(({ warning }) => warning);
  const pack = {
    prompt,
    items: items.map((item) => withMasksNoted(item, masked)),
    sources: sources.map(({ id, status, reason, ms }) => ({ id, status, reason, tokens: tokensOf(id, items), ms })),
    ...warned([...earlier, ...describeShortfalls(layout.shortfalls), ...failures, ...encodingWarnings(files)]),
  };
  return { pack, isWhole: !layout.shortfalls.some(({ source }) => source === 'diff' || source === 'selection') };
}

function tokensOf(id: string, items: readonly ReceiptItem[]): number {
  return sumOf(items, ({ source, status, tokens }) => (source === id && status !== 'dropped' ? tokens : 0));
}

function withMasksNoted(item: ReceiptItem, blocks: Layout['blocks']): ReceiptItem {
  const { path, startLine, endLine = 0, status } = item;
  const listing = blocks.find(
    ({ owner, range }) =>
      owner.listing?.path === path && range && range.startLine <= endLine && endLine <= range.endLine,
  )?.owner.listing;
  if (!listing || !startLine || status === 'dropped') return item;
  const shown = listing.lines
    .slice(startLine - 1, endLine)
    .flatMap((line, i) => [...(listing.removed?.get(startLine + i) ?? []), line]);
  const kinds = new Set([...shown.join('\n').matchAll(/\[REDACTED:([\w-]+)\]/g)].map(([, kind]) => kind));
  return kinds.size > 0 ? { ...item, reason: `${item.reason}; masked: ${[...kinds].join(', ')}` } : item;
}
