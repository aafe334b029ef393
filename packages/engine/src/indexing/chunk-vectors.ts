import type { IndexView } from '@germane/code-index';
import { GermaneError, type Warning } from '@germane/core';
import { VectorIndexer } from '@germane/indexer';
import { injectable } from 'inversify';
import { asWarning, orWarn, WITHOUT_MEANING, WITHOUT_TEAM } from '../fallback/or-warn.js';
import { Configuration } from '../settings/configuration.js';
import { type Shard, TeamVectors } from './team-vectors.js';

export interface VectorStats {
  readonly model: string;
  readonly embedded: number;
  readonly wanted: number;
  /** Where the embedded ones are. */
  readonly store: 'local' | 'team';
}

/** Gives a workspace's chunks their vectors, on this machine and in the team's store. */
@injectable()
export class ChunkVectors {
  constructor(
    private readonly configuration: Configuration,
    private readonly local: VectorIndexer,
    private readonly team: TeamVectors,
  ) {}

  /** Embeds every chunk that lacks a vector, however long that takes. `share` then uploads what the team lacks. */
  async embedAll(view: IndexView, { share }: { share: boolean }, signal?: AbortSignal): Promise<Warning[]> {
    const { local, team } = this;
    const warnings: Warning[] = [];
    if (!this.configuration.embedder) return warnings;
    try {
      if (!team.servesSearch(view)) {
        const missing = async (): Promise<readonly string[]> => (await local.reconcile(view)).missing;
        if (team.exists)
          warnings.push(...(await orWarn(WITHOUT_TEAM, signal, async () => team.download(await missing(), signal))));
        await local.embed(view, await missing(), signal);
        await local.store.optimize();
      }
    } catch (error) {
      return [...warnings, asWarning(WITHOUT_MEANING, error, signal)];
    }
    if (share && team.exists)
      warnings.push(...(await orWarn(WITHOUT_TEAM, signal, () => team.upload(view, undefined, signal))));
    return warnings;
  }

  /** A shard is embedded for the team alone, so a failure is an error and not a warning. */
  async embedShard(view: IndexView, shard: Shard, signal?: AbortSignal): Promise<void> {
    if (this.configuration.embedder) return this.team.upload(view, shard, signal);
    throw new GermaneError(
      'invalid-setting',
      'Search by meaning is switched off.',
      'Name an embedder, or leave out --shard.',
    );
  }

  /** By default, of the store that searches use. */
  async stats(
    view: IndexView,
    inTeam = this.team.servesSearch(view),
  ): Promise<{ vectors?: VectorStats; warnings: Warning[] }> {
    const model = this.configuration.embedder?.model;
    if (!model) return { warnings: [] };
    const wanted = view.vectorKeys().length;
    const vectors = { model, wanted, embedded: 0, store: inTeam ? 'team' : 'local' } as const;
    try {
      const missing = inTeam ? await this.team.missing(view) : (await this.local.reconcile(view)).missing;
      return { vectors: { ...vectors, embedded: wanted - missing.length }, warnings: [] };
    } catch (error) {
      if (!inTeam) throw error;
      return { vectors, warnings: [asWarning(WITHOUT_TEAM, error)] };
    }
  }
}
