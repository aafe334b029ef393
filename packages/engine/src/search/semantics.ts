import type { IndexView } from '@germane/code-index';
import { Embedder, GermaneError, type Neighbour } from '@germane/core';
import { VectorIndexer } from '@germane/indexer';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';
import { orWarn, WITHOUT_MEANING } from '../fallback/or-warn.js';
import { type Shard, TeamVectors } from '../indexing/team-vectors.js';
import { QueryEmbedder } from '../memory/query-embedder.js';
import { Configuration } from '../settings/configuration.js';

export interface VectorStats {
  readonly model: string;
  readonly embedded: number;
  readonly wanted: number;
  /** Where the embedded ones are. */
  readonly store: 'local' | 'team';
}

export interface Completion {
  /** Give the team what it lacks. Drafts that a watcher sees are not worth sharing. */
  readonly share: boolean;
  readonly shard?: Shard;
  readonly signal?: AbortSignal;
}

const NEIGHBOURS = 100;
const DEADLINE_MS = 2000;
/** With fewer of the vectors than this, those that happen to exist would have an unfair lead. */
const MIN_COVERAGE = 0.9;
const ON_KEYWORDS = 'so keywords alone were searched';
const WITHOUT_TEAM = 'This machine goes on alone.';

/** Search by meaning. It improves an answer when it is ready, and otherwise adds a warning and stands aside. */
@injectable()
export class Semantics {
  constructor(
    private readonly configuration: Configuration,
    private readonly embedder: Embedder,
    private readonly queries: QueryEmbedder,
    private readonly vectors: VectorIndexer,
    private readonly team: TeamVectors,
  ) {}

  /** Lets the model load while the request checks the files, if there are vectors for it to search. */
  prepare(): void {
    if (this.configuration.embedder && this.vectors.seemsFilled) this.embedder.prepare?.();
  }

  async neighbours(view: IndexView, text: string, warnings: Set<string>, signal?: AbortSignal): Promise<Neighbour[]> {
    if (!this.configuration.embedder) return [];
    const found = await orWarn(WITHOUT_MEANING, warnings, signal, async () => {
      const near = await (this.team.servesSearch(view)
        ? this.inTeam(view, text, signal)
        : this.here(view, text, warnings, signal));
      const minScore = this.configuration.settings['context.semanticSearchMinScore'] ?? this.embedder.minScore;
      return near.filter(({ score }) => score >= minScore);
    });
    return found ?? [];
  }

  /** Embeds every chunk that lacks a vector, however long that takes. A shard is for the team alone, so its failure is an error. */
  async complete(view: IndexView, warnings: Set<string>, { share, shard, signal }: Completion): Promise<void> {
    if (shard) {
      if (this.configuration.embedder) return this.team.give(view, shard, signal);
      throw new GermaneError(
        'invalid-setting',
        'Search by meaning is switched off.',
        'Name an embedder, or leave out --shard.',
      );
    }
    if (!this.configuration.embedder) return;
    const withTeam = (work: () => Promise<void>): Promise<unknown> | undefined =>
      this.team.exists ? orWarn(WITHOUT_TEAM, warnings, signal, work) : undefined;
    await orWarn(WITHOUT_MEANING, warnings, signal, async () => {
      if (!this.team.servesSearch(view)) {
        const missing = async (): Promise<readonly string[]> => (await this.vectors.reconcile(view)).missing;
        await withTeam(async () => this.team.take(await missing(), signal));
        await this.vectors.embed(view, await missing(), signal);
        await this.vectors.store.optimize();
      }
      if (share) await withTeam(() => this.team.give(view, undefined, signal));
    });
  }

  async stats(
    view: IndexView,
    warnings = new Set<string>(),
    inTeam = this.team.servesSearch(view),
  ): Promise<VectorStats | undefined> {
    const model = this.configuration.embedder?.model;
    if (!model) return undefined;
    const wanted = view.vectorKeys().length;
    const missing = inTeam
      ? await orWarn(WITHOUT_TEAM, warnings, undefined, () => this.team.lacking(view))
      : (await this.vectors.reconcile(view)).missing;
    return { model, wanted, embedded: missing ? wanted - missing.length : 0, store: inTeam ? 'team' : 'local' };
  }

  private async here(
    view: IndexView,
    text: string,
    warnings: Set<string>,
    signal?: AbortSignal,
    mayRetry = true,
  ): Promise<Neighbour[]> {
    let { wanted, missing } = await this.vectors.reconcile(view);
    if (wanted === 0) return [];
    if (this.team.exists && missing.length > this.embedder.textsPerRequest) {
      await orWarn(WITHOUT_TEAM, warnings, signal, () => fromTeam(signal, (inTime) => this.team.take(missing, inTime)));
      ({ missing } = await this.vectors.reconcile(view));
    }
    const canFinish = missing.length <= this.embedder.textsPerRequest;
    if (!canFinish && missing.length > wanted * (1 - MIN_COVERAGE)) {
      warnings.add(
        `${wanted - missing.length} of ${wanted} chunks have vectors, ${ON_KEYWORDS}. Run \`germane index\` to embed the rest.`,
      );
      return [];
    }
    const query = await this.queries.vectorOf(text, signal);
    if (canFinish) await this.vectors.embed(view, missing, signal);
    const near = await this.vectors.nearest(query, NEIGHBOURS);
    return near.length === 0 && mayRetry ? this.here(view, text, warnings, signal, false) : near;
  }

  private async inTeam(view: IndexView, text: string, signal?: AbortSignal): Promise<Neighbour[]> {
    const query = await this.queries.vectorOf(text, signal);
    return fromTeam(signal, () => this.team.nearest(view, query, NEIGHBOURS));
  }
}

async function fromTeam<T>(signal: AbortSignal | undefined, work: (inTime: AbortSignal) => Promise<T>): Promise<T> {
  const result = await withDeadline(DEADLINE_MS, signal, work);
  if (result !== TIMED_OUT) return result;
  throw new GermaneError(
    'storage-failed',
    "The team's vector store did not finish in time.",
    'Run `germane index`, which waits.',
  );
}
