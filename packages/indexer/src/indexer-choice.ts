export abstract class IndexerChoice {
  /** A resident host has other requests to answer, so even one file is parsed and written in threads, which stay. */
  abstract readonly isResident: boolean;
  /** The size above which the least recently used parses are deleted. */
  abstract readonly maxParseBytes: number;
}

export const ONE_SHOT: IndexerChoice = { isResident: false, maxParseBytes: Number.POSITIVE_INFINITY };
