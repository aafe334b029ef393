import { byPlace, type IndexedChunk, type IndexedFile, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { hasLine, type Neighbour, namesIn, qualifiedName, uniqueBy } from '@germane/core';
import { keyOf } from '../keywords.js';
import { weigh } from '../signals.js';
import { Tally } from '../tally.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { fileSignals } from './file-signals.js';
import { parseQuery, type Query } from './query.js';
import { FILE_WEIGHTS } from './weights.js';

export interface ChunkHit {
  readonly chunk: IndexedChunk;
  /** From 0 to 1, where the best hit has 1. */
  readonly score: number;
  readonly reason: string;
}

export interface ChunkSearch {
  readonly limit: number;
  /** The vectors nearest to the query's. */
  readonly neighbours?: readonly Neighbour[];
  readonly admits?: (file: IndexedFile) => boolean;
  /** What each further chunk of one file keeps of its score. Near 0 lists files; near 1 reads the best file in depth. */
  readonly sameFile?: number;
}

/** Turns a gap in log-odds between two files into a ratio of scores. */
const SCORE_PER_LOG_ODDS = 0.5;
/** What counts in choosing among one file's chunks, beside their keyword score. */
const WITHIN_FILE = { meaning: 0.8, symbol: 0.4, mentioned: 1, location: 1.5 };

/** Ranks files by all the evidence, then chunks within each file. */
export function searchChunks(view: IndexView, text: string, options: ChunkSearch): ChunkHit[] {
  const { limit, sameFile = 0.1 } = options;
  const query = parseQuery(text);
  const { evidence, files } = measureFiles(view, query, options);
  const scores = new Tally([...files].map(([file, signals]) => [file, weigh(signals, FILE_WEIGHTS[query.shape])]));
  const best = Math.max(...scores.values());

  const hits = scores.top(limit, byPlace).flatMap((file) => {
    const fileScore = Math.exp((scores.of(file) - best) * SCORE_PER_LOG_ODDS);
    return rankWithin(view, file, evidence).map(({ chunk, share }, rank) => {
      return { chunk, score: (fileScore * share * (rank === 0 ? 1 : sameFile)) / Math.sqrt(Math.max(1, rank)) };
    });
  });
  return hits
    .sort((a, b) => b.score - a.score || byPlace(a.chunk, b.chunk))
    .slice(0, limit)
    .map((hit) => ({ ...hit, reason: reasonFor(view, hit.chunk, query, evidence) }));
}

/** A report or a trace is longer than a model reads, and has rare names enough to go by. */
export function needsVectors(text: string): boolean {
  return FILE_WEIGHTS[parseQuery(text).shape].meaning !== undefined;
}

export function measureFiles(
  view: IndexView,
  query: Query,
  { neighbours = [], admits = () => true, limit }: ChunkSearch,
): { evidence: Evidence; files: ReturnType<typeof fileSignals> } {
  const evidence = gatherEvidence(view, query, neighbours);
  return { evidence, files: fileSignals(view, query, evidence, { admits, limit }) };
}

/** The file's chunks that have any evidence, each with its share of the best one's score. */
function rankWithin(view: IndexView, file: IndexedFile, evidence: Evidence): { chunk: IndexedChunk; share: number }[] {
  const chunks = view.chunksOf(file);
  const scores = new Tally(
    chunks.map((chunk) => [chunk, evidence.chunks.of(chunk.id) + WITHIN_FILE.meaning * evidence.meanings.of(chunk.id)]),
  );
  const pointedAt = new Tally<IndexedChunk>();
  const pointAt = (line: number, amount: number): void => {
    const chunk = chunks.find((candidate) => hasLine(candidate, line));
    if (chunk) pointedAt.raise(chunk, amount);
  };
  const pointAtSymbol = (symbol: IndexedSymbol): void =>
    pointAt(
      symbol.nameLine,
      WITHIN_FILE.symbol * evidence.symbols.of(symbol.id) + WITHIN_FILE.mentioned * evidence.mentioned.of(symbol),
    );
  const first = view.symbolIds.firsts[file.id] as number;
  for (let id = first; id < first + file.definitions; id++)
    if (evidence.symbols.has(id)) pointAtSymbol(view.symbol(id));
  for (const symbol of evidence.mentioned.keys()) if (symbol.file === file) pointAtSymbol(symbol);
  for (const { line } of evidence.locations.filter((location) => location.file === file)) {
    if (line) pointAt(line, WITHIN_FILE.location);
  }
  for (const [chunk, amount] of pointedAt) scores.add(chunk, amount);

  const shares = scores.relative();
  const ranked = scores
    .top(chunks.length, byPlace)
    .map((chunk, rank) => ({ chunk, share: rank === 0 ? 1 : shares.of(chunk) ** 2 }));
  return ranked.filter(({ share }) => share > 0);
}

function reasonFor(
  view: IndexView,
  chunk: IndexedChunk,
  query: Query,
  { locations, mentioned, terms, meanings }: Evidence,
): string {
  if (locations.some(({ file, line }) => file === chunk.file && (!line || hasLine(chunk, line))))
    return 'the query points here';
  const [named] =
    [...mentioned].find(
      ([symbol, certainty]) => certainty >= 0.5 && symbol.file === chunk.file && hasLine(chunk, symbol.nameLine),
    ) ?? [];
  if (named) return `defines ${qualifiedName(named)}`;
  const holds = (term: string): boolean => terms.has(term) && view.chunkTerms.matches(term).ids.includes(chunk.id);
  const words = uniqueBy(namesIn(query.text), keyOf).filter((word) => holds(keyOf(word)));
  const matched = words.sort((a, b) => (terms.get(keyOf(b)) ?? 0) - (terms.get(keyOf(a)) ?? 0));
  const byWords =
    matched.length > 0
      ? [
          `matches ${matched
            .slice(0, 4)
            .map((term) => `"${term}"`)
            .join(', ')}`,
        ]
      : [];
  const byMeaning = meanings.has(chunk.id) ? [`close in meaning (${meanings.of(chunk.id).toFixed(2)})`] : [];
  return [...byWords, ...byMeaning].join('; ') || 'in a file that matches';
}
