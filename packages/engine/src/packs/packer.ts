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
} from '@germane/core';
import { buildPrompt, describeShortfalls, type Goal } from '@germane/prompt-builder';
import { loadTokenizer, policyNamed } from '@germane/token-budgeter';
import { injectable, multiInject } from 'inversify';
import { Models } from '../answers/models.js';
import { checkChoice, positiveInteger } from '../input/user-input.js';
import type { PackOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { gather } from './gather.js';
import { fitForModel, withinWindow } from './model-budget.js';

/** With no budget given, what retrieval may add to the subject and to what the user named. */
const ALLOWANCE = { edit: 3000, review: 6000, ask: 6000 };

export interface Packed {
  readonly pack: Pack;
  /** All of the selection or diff is shown. */
  readonly isWhole: boolean;
}

/** Gathers, fits and renders. */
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

  async pack(request: Request, goal: Goal, options: PackOptions, warnings: Set<string>): Promise<Pack> {
    return (await this.fit(request, goal, options, warnings)).pack;
  }

  async fit(request: Request, goal: Goal, options: PackOptions, warnings: Set<string>): Promise<Packed> {
    const { settings } = this.configuration;
    const sources = this.sources.filter((source) => source.tasks.includes(request.task) && source.isWanted(request));
    const [gathered, tokenizer] = await Promise.all([gather(sources, request, options.without ?? []), loadTokenizer()]);
    for (const { id, status, candidates, ms } of gathered)
      this.logger.debug(`source ${id}: ${status}, ${candidates.length} candidates, ${ms} ms`);

    const render = (layout: Layout): Message[] =>
      buildPrompt(
        { goal, sources: gathered, format: options.format ?? 'markdown', forAgent: options.forAgent },
        layout,
      );
    const model = await this.models.limits(options.model);
    const budget = options.budget ?? { extra: ALLOWANCE[request.task], most: settings['context.maxTokens'] };
    const { layout, items, prompt } = await fitForModel(
      gathered.flatMap(({ candidates }) => candidates),
      {
        budget: withinWindow(budget, model, warnings),
        policy: policyNamed(
          options.policy ?? settings['context.policy'],
          request.task,
          settings['context.waterfallOrder'],
        ),
        tokenizer,
        model,
        render,
        signal: request.signal,
      },
    );
    const masked = prompt.messages.some(({ content }) => content.includes('[REDACTED:')) ? layout.blocks : [];
    const pack = {
      prompt,
      items: items.map((item) => withMasksNoted(item, masked)),
      sources: gathered.map(({ id, status, reason, ms }) => ({ id, status, reason, tokens: tokensOf(id, items), ms })),
      warnings: [
        ...warnings,
        ...describeShortfalls(layout.shortfalls),
        ...gathered.flatMap(({ warning }) => warning ?? []),
      ],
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
