import { batchesOf, Embedder, type Warning } from '@germane/core';
import { Progress } from '@germane/indexer';
import { type Meaning } from '@germane/memory';
import { DocumentStore } from '@germane/memory/internal';
import { injectable } from 'inversify';
import { asWarning, orWarn, WITHOUT_MEANING } from '../fallback/or-warn.js';
import { Configuration } from '../settings/configuration.js';
import { QueryEmbedder } from './query-embedder.js';

const BATCH_SIZE = 64;

/** Embeds documents' passages, and queries about them. If the model is unavailable it warns, and only keywords are searched. */
@injectable()
export class PassageVectors {
  constructor(
    private readonly configuration: Configuration,
    private readonly documents: DocumentStore,
    private readonly embedder: Embedder,
    private readonly queries: QueryEmbedder,
    private readonly progress: Progress,
  ) {}

  /** Embeds every passage that has no vector from this model. Each batch is stored as it finishes. */
  async embedMissing(signal?: AbortSignal): Promise<Warning[]> {
    if (!this.configuration.embedder) return [];
    return orWarn(WITHOUT_MEANING, signal, async () => {
      const { id: model } = this.embedder;
      const missing = this.documents.withoutVectors(model);
      const advance = this.progress.begin('embedding', missing.length);
      for (const batch of batchesOf(missing, BATCH_SIZE)) {
        const [ids, texts] = [batch.map(({ id }) => id), batch.map(({ text }) => text)];
        this.documents.putVectors(model, ids, await this.embedder.embed(texts, signal));
        advance(batch.length);
      }
    });
  }

  /** It only warns of passages without vectors: storing them here could make a request wait for the database's lock. */
  async embedQuery(query: string, signal?: AbortSignal): Promise<{ meaning?: Meaning; warnings: Warning[] }> {
    const warnings: Warning[] = [];
    if (!this.configuration.embedder) return { warnings };
    try {
      const { id: model } = this.embedder;
      const { embedded, wanted } = this.documents.vectorCounts(model);
      if (embedded < wanted)
        warnings.push({
          message: `${embedded} of ${wanted} passages of knowledge have vectors, and keywords alone searched the others.`,
          remedy: 'Run `germane knowledge add` on any one document to embed the rest.',
          action: 'embed-knowledge',
        });
      if (embedded === 0) return { warnings };
      return {
        meaning: { model, vector: await this.queries.vectorOf(query, signal), minScore: this.embedder.minScore },
        warnings,
      };
    } catch (error) {
      return { warnings: [...warnings, asWarning(WITHOUT_MEANING, error, signal)] };
    }
  }
}
