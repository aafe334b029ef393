import { batchesOf, Embedder, GermaneError, messageOf } from '@germane/core';
import { Progress } from '@germane/indexer';
import { Library, type Meaning } from '@germane/memory';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../deadline.js';
import { Configuration } from '../settings/configuration.js';
import { QueryEmbedder } from './query-embedder.js';

const BATCH_SIZE = 64;
const QUERY_DEADLINE_MS = 2000;

/** The vectors of the knowledge. Where the model is not to be had it warns, and keywords answer alone. */
@injectable()
export class PassageVectors {
  constructor(
    private readonly configuration: Configuration,
    private readonly library: Library,
    private readonly embedder: Embedder,
    private readonly queries: QueryEmbedder,
    private readonly progress: Progress,
  ) {}

  /** Embeds every passage that this model has not. Finished batches are kept. */
  async complete(warnings: Set<string>, signal?: AbortSignal): Promise<void> {
    await this.orWarn(warnings, signal, async () => {
      const { id: model } = this.embedder;
      const missing = this.library.withoutVectors(model);
      const advance = this.progress.begin('embedding', missing.length);
      for (const batch of batchesOf(missing, BATCH_SIZE)) {
        const [ids, texts] = [batch.map(({ id }) => id), batch.map(({ text }) => text)];
        this.library.putVectors(model, ids, await this.embedder.embed(texts, signal));
        advance(batch.length);
      }
    });
  }

  /** A request stores no vectors, so it never waits for a writer. */
  meaningOf(query: string, warnings: Set<string>, signal?: AbortSignal): Promise<Meaning | undefined> {
    return this.orWarn(warnings, signal, async () => {
      const { id: model } = this.embedder;
      const { embedded, wanted } = this.library.vectorCounts(model);
      if (embedded < wanted)
        warnings.add(
          `${embedded} of ${wanted} passages of knowledge have vectors, and keywords alone searched the others. Run \`germane knowledge add\` on any one document to embed the rest.`,
        );
      if (embedded === 0) return undefined;
      const vectors = await withDeadline(QUERY_DEADLINE_MS, signal, (inTime) => this.queries.embed([query], inTime));
      if (vectors !== TIMED_OUT && vectors[0]) return { model, vector: vectors[0], minScore: this.embedder.minScore };
      throw new GermaneError(
        'model-unavailable',
        'The embedding model was not ready in time.',
        'Run `germane index` to fetch it.',
      );
    });
  }

  private async orWarn<T>(
    warnings: Set<string>,
    signal: AbortSignal | undefined,
    work: () => Promise<T>,
  ): Promise<T | undefined> {
    if (!this.configuration.embedder) return undefined;
    try {
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      const remedy = error instanceof GermaneError ? ` ${error.remedy}` : '';
      warnings.add(`Search by meaning is unavailable, and keywords answer instead. ${messageOf(error)}${remedy}`);
      return undefined;
    }
  }
}
