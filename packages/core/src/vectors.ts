/** Turns text into vectors of length 1, so that a dot product is a cosine similarity. */
export abstract class Embedder {
  /** Names the model and whatever else changes its vectors. Vectors under two ids are never mixed. */
  abstract readonly id: string;
  /** The cosine similarity under which two texts are unrelated, for this model. */
  abstract readonly minScore: number;
  /** How many texts are worth embedding while a request waits. */
  abstract readonly textsPerRequest: number;
  /** One vector for each text, in order. The first call loads the model, or rejects with `model-unavailable`. */
  abstract embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>;
  /** A hint that a call is coming, for an embedder that is slow to start. It never fails. */
  prepare?(): void;
  abstract dispose(): Promise<void>;
}

export interface VectorEntry {
  readonly key: string;
  readonly vector: Float32Array;
}

export interface Neighbour {
  readonly key: string;
  /** Cosine similarity. */
  readonly score: number;
}

/** Vectors of one model, by key. */
export abstract class VectorStore {
  abstract keys(): Promise<ReadonlySet<string>>;
  /** The entries that exist among `keys`. */
  abstract get(keys: readonly string[]): Promise<VectorEntry[]>;
  /** Adds or replaces entries, all or none. */
  abstract put(entries: readonly VectorEntry[]): Promise<void>;
  abstract remove(keys: readonly string[]): Promise<void>;
  /** The most similar first, and ties by key. */
  abstract nearest(query: Float32Array, limit: number): Promise<Neighbour[]>;
  /** Builds any index that makes later queries quicker, for this process and for others. */
  abstract optimize(): Promise<void>;
  abstract dispose(): Promise<void>;
}
