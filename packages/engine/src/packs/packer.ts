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
import { injectable, multiInject } from 'inversify';
import { Models } from '../answers/models.js';
import { checkChoice, positiveInteger } from '../input/user-input.js';
import type { PackOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { gather, type SourceResult } from './gather.js';
import { fitForModel, withinWindow } from './model-budget.js';

/** With no budget given, what retrieval may add to the subject and to what the user named. */
const EXTRA_TOKENS = { edit: 3000, review: 6000, ask: 6000 };

export interface Packed {
  readonly pack: Pack;
  /** All of the selection or diff is shown. */
  readonly isWhole: boolean;
}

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
  check({ budget, policy, format, without = [] }: PackOptions): void {
    positiveInteger('budget', budget);
    checkChoice('policy', policy, POLICIES);
    checkChoice('format', format, FORMATS);
    const ids = [...new Set(this.sources.map(({ id }) => id))];
    for (const id of without) checkChoice('source', id, ids);
  }

  async gather(request: Request, without?: readonly string[]): Promise<SourceResult[]> {
    const [results] = await Promise.all([gather(this.sources, request, without), loadTokenizer()]);
    for (const { id, status, candidates, ms } of results)
      this.logger.debug(`source ${id}: ${status}, ${candidates.length} candidates, ${ms} ms`);
    return results;
  }

  /** Changes nothing in `gathered`, which can be fitted again. `earlier` are the request's warnings so far. */
  async fit(
    gathered: readonly SourceResult[],
    goal: Goal,
    options: PackOptions,
    earlier: readonly Warning[],
  ): Promise<Packed> {
    const { settings } = this.configuration;
    const render = (layout: Layout): Message[] =>
      buildPrompt(
        { goal, sources: gathered, format: options.format ?? 'markdown', forAgent: options.forAgent },
        layout,
      );
    const model = await this.models.limits(options.model);
    const asked = options.budget ?? { extra: EXTRA_TOKENS[goal.task], most: settings['context.maxTokens'] };
    const { budget, warning } = withinWindow(asked, model);
    const { layout, items, prompt } = await fitForModel(
      gathered.flatMap(({ candidates }) => candidates),
      {
        budget,
        policy: policyNamed(
          options.policy ?? settings['context.policy'],
          goal.task,
          settings['context.waterfallOrder'],
        ),
        tokenizer: await loadTokenizer(),
        model,
        render,
        signal: options.signal,
      },
    );
    const masked = prompt.messages.some(({ content }) => content.includes('[REDACTED:')) ? layout.blocks : [];
    const pack = {
      prompt,
      items: items.map((item) => withMasksNoted(item, masked)),
      sources: gathered.map(({ id, status, reason, ms }) => ({ id, status, reason, tokens: tokensOf(id, items), ms })),
      ...warned([
        ...earlier,
        ...(warning ? [warning] : []),
        ...describeShortfalls(layout.shortfalls),
        ...gathered.flatMap((source) => source.warning ?? []),
      ]),
    };
    return { pack, isWhole: !layout.shortfalls.some(({ source }) => source === 'diff' || source === 'selection') };
  }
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
