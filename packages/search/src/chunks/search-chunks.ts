import { byPlace, type IndexedChunk, type IndexedFile, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { hasLine, type Neighbour, namesIn, qualifiedName, uniqueBy } from '@germane/core';
import { keyOf } from '../keywords.js';
import { weigh } from '../signals.js';
import { Tally } from '../tally.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { fileSignals } from './file-signals.js';
import { parseQuery, type Query } from './query.js';
import { CHUNK_WEIGHTS, FILE_SEARCH, FILE_WEIGHTS } from './weights.js';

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
  /** Multiplies the scores of a file's chunks after its best. Near 0 gives many files, and near 1 much of the best file. */
  readonly sameFile?: number;
}

/** Ranks files by all the evidence, then chunks within each file. */
export function searchChunks(view: IndexView, text: string, options: ChunkSearch): ChunkHit[] {
  const { limit, sameFile = FILE_SEARCH.sameFile } = options;
  const query = parseQuery(text);
  const { evidence, files } = measureFiles(view, query, options);
  const scores = new Tally([...files].map(([file, signals]) => [file, weigh(signals, FILE_WEIGHTS[query.shape])]));
  const best = Math.max(...scores.values());

  const hits = scores.top(limit, byPlace).flatMap((file) => {
    const fileScore = Math.exp((scores.of(file) - best) * FILE_SEARCH.scorePerLogOdds);
    return rankWithin(view, file, evidence).map(({ chunk, share }, rank) => {
      return { chunk, score: (fileScore * share * (rank === 0 ? 1 : sameFile)) / Math.sqrt(Math.max(1, rank)) };
    });
  });
  return hits
    .sort((a, b) => b.score - a.score || byPlace(a.chunk, b.chunk))
    .slice(0, limit)
    .map((hit) => ({ ...hit, reason: reasonFor(view, hit.chunk, query, evidence) }));
}

/** False for a report or a trace, which is too long for an embedding model and has enough rare names to search by. */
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
    chunks.map((chunk) => [
      chunk,
      evidence.chunks.of(chunk.id) + CHUNK_WEIGHTS.meaning * evidence.meanings.of(chunk.id),
    ]),
  );
  const pointedAt = new Tally<IndexedChunk>();
  const pointAt = (line: number, amount: number): void => {
    const chunk = chunks.find((candidate) => hasLine(candidate, line));
    if (chunk) pointedAt.raise(chunk, amount);
  };
  const pointAtSymbol = (symbol: IndexedSymbol): void =>
    pointAt(
      symbol.nameLine,
      CHUNK_WEIGHTS.symbol * evidence.symbols.of(symbol.id) + CHUNK_WEIGHTS.mentioned * evidence.mentioned.of(symbol),
    );
  const first = view.symbolIds.firsts[file.id] as number;
  for (let id = first; id < first + file.definitions; id++)
    if (evidence.symbols.has(id)) pointAtSymbol(view.symbol(id));
  for (const symbol of evidence.mentioned.keys()) if (symbol.file === file) pointAtSymbol(symbol);
  for (const { line } of evidence.locations.filter((location) => location.file === file)) {
    if (line) pointAt(line, CHUNK_WEIGHTS.location);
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
  const isDefinedHere = ({ file, nameLine }: IndexedSymbol): boolean => file === chunk.file && hasLine(chunk, nameLine);
  const named = [...mentioned.keys()]
    .filter(isDefinedHere)
    .find((one) => mentioned.of(one) >= FILE_SEARCH.minCertaintyToName);
  if (named) return `defines ${qualifiedName(named)}`;
  const holds = (term: string): boolean => terms.has(term) && view.chunkTerms.matches(term).ids.includes(chunk.id);
  const words = uniqueBy(namesIn(query.text), keyOf).filter((word) => holds(keyOf(word)));
  const matched = words.sort((a, b) => (terms.get(keyOf(b)) ?? 0) - (terms.get(keyOf(a)) ?? 0));
  const quoted = matched.slice(0, 4).map((word) => `"${word}"`);
  const byWords = quoted.length > 0 ? [`matches ${quoted.join(', ')}`] : [];
  const byMeaning = meanings.has(chunk.id) ? [`close in meaning (${meanings.of(chunk.id).toFixed(2)})`] : [];
  return [...byWords, ...byMeaning].join('; ') || 'in a file that matches';
}
