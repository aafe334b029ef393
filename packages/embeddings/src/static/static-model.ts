import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { batchesOf, memoize } from '@germane/core';
import { cannotRun, type Model } from '../model.js';
import { type ModelFiles, readJson } from '../model-files.js';
import { addTo, normalize } from '../normalize.js';
import { readSafetensors, type Tensor } from './safetensors.js';
import { StaticTokenizer } from './static-tokenizer.js';

/** model2vec's own default. */
const MAX_TOKENS = 512;
const TEXTS_BETWEEN_PAUSES = 128;

/** A model2vec model: a text's vector is the mean of one table row for each token. */
export class StaticModel implements Model {
  private readonly folder: string;
  private readonly tokenizer: StaticTokenizer;
  private readonly maxTokens: number;
  private readonly tensors: ReadonlyMap<string, Tensor>;
  private readonly table: Tensor;
  private readonly dimension: number;

  constructor({ folder, weights }: ModelFiles) {
    this.folder = folder;
    this.tensors = readSafetensors(readFileSync(weights));
    const table = this.tensors.get('embeddings');
    if (table?.shape.length !== 2 || !table.shape[1]) throw new Error('its weights hold no "embeddings" table');
    this.table = table;
    this.dimension = table.shape[1];
    this.tokenizer = new StaticTokenizer(readJson(folder, 'tokenizer.json'));
    const { max_length: maxLength = MAX_TOKENS } = readJson(folder, 'config.json');
    this.maxTokens = typeof maxLength === 'number' ? maxLength : Number.POSITIVE_INFINITY;
  }

  async embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const batch of batchesOf(texts, TEXTS_BETWEEN_PAUSES)) {
      if (vectors.length > 0) await setImmediate();
      signal.throwIfAborted();
      vectors.push(...batch.map((text) => this.vectorOf(text)));
    }
    return vectors;
  }

  async dispose(): Promise<void> {
    // It holds only memory.
  }

  /** The sum is normalised, so it need not be divided by the token count or multiplied by an int8 table's scale. */
  private vectorOf(text: string): Float32Array {
    try {
      const sum = new Float32Array(this.dimension);
      for (const id of this.tokenizer.encode(text, this.maxTokens)) addTo(sum, this.rowOf(id));
      return normalize(sum);
    } catch (error) {
      throw cannotRun(this.folder, error);
    }
  }

  /** Rows are decoded at first use, since a query needs about a dozen out of tens of thousands. */
  private readonly rowOf = memoize((id: number): Float32Array => {
    const row = this.tensors.get('mapping')?.at(id) ?? id;
    if (!(row < (this.table.shape[0] ?? 0))) throw new Error('its tokenizer has more tokens than its table has rows');
    const weight = this.tensors.get('weights')?.at(id) ?? 1;
    return new Float32Array(this.dimension).map((_, i) => weight * this.table.at(row * this.dimension + i));
  });
}
