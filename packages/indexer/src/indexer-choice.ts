export abstract class IndexerChoice {
  /** A resident host has other requests to answer, so it keeps worker threads, and uses them even for one file. */
  abstract readonly isResident: boolean;
  /** The size above which the least recently used parses are deleted. */
  abstract readonly maxParseBytes: number;
}

export const ONE_SHOT: IndexerChoice = { isResident: false, maxParseBytes: Number.POSITIVE_INFINITY };
