import type { IndexView } from '@germane/code-index';
import { Embedder, Folders, GermaneError, type Neighbour, type Warning } from '@germane/core';
import { VectorIndexer } from '@germane/indexer';
import { namesEndpoint } from '@germane/models';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';
import { asWarning, orWarn, WITHOUT_MEANING, WITHOUT_TEAM } from '../fallback/or-warn.js';
import { TeamVectors } from '../indexing/team-vectors.js';
import { QueryEmbedder } from '../memory/query-embedder.js';
import { Configuration } from '../settings/configuration.js';
import { isFirstNotice } from './first-notice.js';

export interface Nearest {
  readonly neighbours: Neighbour[];
  readonly warnings: readonly Warning[];
}

const NEIGHBOURS = 100;
const DEADLINE_MS = 2000;
/** The share of chunks that must have vectors. Below it, those that happen to have one would be ranked unfairly high. */
const MIN_COVERAGE = 0.9;

/** Search by meaning. Where the vectors or the model are not ready, it finds nothing, and says so once. */
@injectable()
export class SemanticSearch {
  constructor(
    private readonly configuration: Configuration,
    private readonly embedder: Embedder,
    private readonly queries: QueryEmbedder,
    private readonly vectors: VectorIndexer,
    private readonly team: TeamVectors,
    private readonly folders: Folders,
  ) {}

  /** Lets the model load while the request checks the files, if there are vectors for it to search. */
  prepare(): void {
    if (this.configuration.embedder && this.vectors.seemsFilled) this.embedder.prepare?.();
  }

  async nearest(view: IndexView, text: string, signal?: AbortSignal): Promise<Nearest> {
    const warnings: Warning[] = [];
    if (!this.configuration.embedder) return { neighbours: [], warnings };
    try {
      const usesTeam = this.team.servesSearch(view);
      if (this.team.exists && !usesTeam) warnings.push(...(await this.downloadMissing(view, signal)));
      const found = await (usesTeam ? this.inTeam(view, text, signal) : this.onThisMachine(view, text, signal));
      const minScore = this.configuration.settings['context.semanticSearchMinScore'] ?? this.embedder.minScore;
      const neighbours = found.neighbours.filter(({ score }) => score >= minScore);
      return { neighbours, warnings: [...warnings, ...found.warnings] };
    } catch (error) {
      const warning = asWarning(WITHOUT_MEANING, error, signal);
      // An endpoint that fails is a fault to mend. A model that was never fetched is not.
      const isModelMissing =
        error instanceof GermaneError &&
        error.code === 'model-unavailable' &&
        !namesEndpoint(this.configuration.embedder.model);
      return { neighbours: [], warnings: [...warnings, ...(isModelMissing ? await this.once(warning) : [warning])] };
    }
  }

  /** Vectors add little to keywords, so a workspace is told once for each model that it has none. `doctor` always says. */
  private async once(warning: Warning): Promise<Warning[]> {
    const notice = `no vectors of ${this.configuration.embedder?.model}`;
    return (await isFirstNotice(this.folders.workspaceCache, notice)) ? [warning] : [];
  }

  /** Asks the team only where too many vectors are missing for the request to embed them itself. */
  private async downloadMissing(view: IndexView, signal?: AbortSignal): Promise<Warning[]> {
    const { missing } = await this.vectors.reconcile(view);
    if (missing.length <= this.embedder.textsPerRequest) return [];
    return orWarn(WITHOUT_TEAM, signal, () => fromTeam(signal, (inTime) => this.team.download(missing, inTime)));
  }

  /** A store that finds itself damaged answers with nothing and starts again empty, so an empty answer is retried once. */
  private async onThisMachine(view: IndexView, text: string, signal?: AbortSignal, mayRetry = true): Promise<Nearest> {
    const { wanted, missing } = await this.vectors.reconcile(view);
    if (wanted === 0) return { neighbours: [], warnings: [] };
    const canFinish = missing.length <= this.embedder.textsPerRequest;
    if (!canFinish && missing.length > wanted * (1 - MIN_COVERAGE)) {
      const message = `${wanted - missing.length} of ${wanted} chunks have vectors, so keywords alone were searched.`;
      const remedy = 'Run `germane index` to embed the rest.';
      return { neighbours: [], warnings: await this.once({ message, remedy, action: 'update-index' }) };
    }
    const query = await this.queries.vectorOf(text, signal);
    if (canFinish) await this.vectors.embed(view, missing, signal);
    const neighbours = await this.vectors.nearest(query, NEIGHBOURS);
    return neighbours.length === 0 && mayRetry
      ? this.onThisMachine(view, text, signal, false)
      : { neighbours, warnings: [] };
  }

  private async inTeam(view: IndexView, text: string, signal?: AbortSignal): Promise<Nearest> {
    const query = await this.queries.vectorOf(text, signal);
    return { neighbours: await fromTeam(signal, () => this.team.nearest(view, query, NEIGHBOURS)), warnings: [] };
  }
}

async function fromTeam<T>(signal: AbortSignal | undefined, work: (inTime: AbortSignal) => Promise<T>): Promise<T> {
  const result = await withDeadline(DEADLINE_MS, signal, work);
  if (result !== TIMED_OUT) return result;
  throw new GermaneError(
    'storage-failed',
    "The team's vector store did not finish in time.",
    'Run `germane index`, which waits.',
    { action: 'update-index' },
  );
}
