import { type ChangedFile, changedLines } from '@germane/check/internal';
import { type Candidate, lineRange, memoizeWeakly, type Place, roleOf, sumOf, widen } from '@germane/core';
import type { LineHit } from '@germane/search';
import type { CodeReader } from '../code-reader.js';
import { wholeFile } from '../codebase.js';
import type { ReviewRequest } from '../context-source.js';
import { largestFirst, rendering } from '../renderings.js';
import { RELATED_CODE } from '../weights.js';
import { checkOf } from './change-query.js';
import { noteOn, placesOf, riskAt } from './risks.js';

const MARGIN = 2;
/** Hits this close to a stronger one share its excerpt. */
const REACH = 3;

type Cluster = [LineHit, ...LineHit[]];

/**
 * The places that `check` names, then short excerpts around the other lines that have most to do with a change. The
 * sources of one request share the search.
 */
export const relatedCode = memoizeWeakly(async (request: ReviewRequest): Promise<Candidate[]> => {
  const { code, change } = request;
  const places = await placesOf(request);
  const isAt = ({ path, line }: Place, hit: LineHit): boolean => hit.file.path === path && hit.line === line;
  const broken = places.filter(({ certainty }) => certainty === 'breaks');
  const hits = (await checkOf(request)).linesRelatedTo(change.files);
  const clusters = clustered(hits.filter((hit) => !broken.some((place) => isAt(place, hit))));
  const unscored = places.filter((place) => !clusters.some((cluster) => cluster.some((hit) => isAt(place, hit))));
  // All of a file's excerpts are shown beside the hunk of its best line, so that the prompt names the file once.
  const hunks = new Map(clusters.toReversed().map(([{ file, hunk }]) => [file, hunk]));
  const novelty = repetitionDiscount(change.files);
  const excerpts = clusters.map((cluster): Candidate => {
    const found = excerpt(code, cluster, novelty(cluster[0]));
    const place = places.find((one) => cluster.some((hit) => isAt(one, hit)));
    if (!place) return { ...found, beside: hunks.get(cluster[0].file) };
    return {
      ...found,
      source: 'references',
      risk: true,
      reason: `line ${place.line}: ${noteOn(place)}`,
      note: noteOn(place),
    };
  });
  return [
    ...unscored.flatMap((place, rank) => riskAt(request, place, rank)),
    ...excerpts
      .sort((a, b) => b.relevance - a.relevance)
      .slice(0, RELATED_CODE.excerpts.least + sumOf(change.files, excerptsAllowed)),
  ];
});

function clustered(hits: readonly LineHit[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const hit of hits) {
    const cluster = clusters.find(([lead]) => lead.file === hit.file && Math.abs(lead.line - hit.line) <= REACH);
    if (cluster) cluster.push(hit);
    else clusters.push([hit]);
  }
  return clusters;
}

function excerptsAllowed(changed: ChangedFile): number {
  return (
    changedLines(changed).length *
    RELATED_CODE.excerpts[roleOf(changed.diff.path) === 'test' ? 'perLineOfTest' : 'perLineOfCode']
  );
}

/** Given hits from the best down, says for each how much it adds to those before, from 0 to 1. */
function repetitionDiscount(files: readonly ChangedFile[]): (hit: LineHit) => number {
  const changed = new Set(files.map(({ diff }) => diff.path));
  const counts = new Map<string, number>();
  return ({ file: { path }, name }) => {
    const kind = roleOf(path) === 'test' ? 'inTests' : changed.has(path) ? 'inChangedFiles' : 'ofOneName';
    const key = kind === 'ofOneName' ? `${kind} ${name}` : kind;
    const before = counts.get(key) ?? 0;
    counts.set(key, before + 1);
    return 1 / (1 + before / RELATED_CODE.halvedAfter[kind]);
  };
}

function excerpt(code: CodeReader, hits: Cluster, novelty: number): Candidate {
  const [{ file, line, tie, reason }] = hits;
  // A test repeats one call many times, so its further lines add little.
  const weightOf = (hit: LineHit): number => (file.role === 'test' && hit !== hits[0] ? RELATED_CODE.repeatInTest : 1);
  const chanceOf = (some: readonly LineHit[]): number => sumOf(some, (hit) => hit.chance * weightOf(hit));
  const steps = hits.map((_, dropped) => {
    const shown = hits.slice(0, hits.length - dropped);
    return rendering(
      'excerpt',
      chanceOf(shown),
      shown.map((hit) => widen(lineRange(hit.line), MARGIN, wholeFile(file))),
    );
  });
  return {
    source: tie === 'use' ? 'references' : 'similar',
    priority: 'found',
    relevance: novelty * Math.min(1, RELATED_CODE.scale * chanceOf(hits) ** RELATED_CODE.power),
    reason: `line ${line} ${reason}`,
    note: reason,
    listing: code.listing(file),
    renderings: largestFirst(...steps),
  };
}
