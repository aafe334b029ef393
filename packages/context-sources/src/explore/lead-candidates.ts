import type { IndexedFile } from '@germane/code-index';
import {
  type Candidate,
  groupBy,
  isCallable,
  type LineRange,
  type Listing,
  lineCount,
  lineRange,
  linesIn,
  memoize,
  type Rendering,
  type Span,
  shortened,
  sumOf,
  uniqueBy,
} from '@germane/core';
import type { Lead } from '@germane/search/internal';
import type { CodeReader } from '../code-reader.js';
import { rendering } from '../renderings.js';
import { EXPLORE } from '../weights.js';
import { openersOf } from './openers.js';

/** A longer line is prose, data or minified code. */
export const MAX_LINE_LENGTH = 200;
const MAX_WHOLE_LINES = 120;

/** Each lead as its passage, or as only its telling lines, and each likely function as a whole. None shows a line of `seen`. */
export function leadCandidates(code: CodeReader, leads: readonly Lead[], seen: readonly Span[]): Candidate[] {
  const seenIn = groupBy(seen, ({ path }) => path);
  const listingOf = memoize((file: IndexedFile): Listing => {
    const { path, language, lines } = code.listing(file);
    return { path, language, lines: lines.map((line) => shortened(line, MAX_LINE_LENGTH)) };
  });
  // Of a text that stands in several files, as in the snapshots of a schema, one copy is enough.
  const firsts = new Set(uniqueBy(leads, ({ passage }) => linesIn(code.lines(passage.file.path), passage).join('\n')));
  const offers = [
    ...leads.flatMap((lead) => passageOffer(code, lead, firsts.has(lead) && lead.chance >= EXPLORE.minChance)),
    ...functionOffers(code, leads),
  ];
  return offers.map(({ file, chance, renderings }) => ({
    source: 'leads',
    priority: 'found',
    relevance: Math.min(1, EXPLORE.least + EXPLORE.scale * chance),
    reason: '',
    listing: listingOf(file),
    renderings: renderings.map((one) => ({ ...one, ranges: without(one.ranges ?? [], seenIn.get(file.path) ?? []) })),
  }));
}

interface Offer {
  readonly file: IndexedFile;
  readonly chance: number;
  readonly renderings: readonly Rendering[];
}

function passageOffer(code: CodeReader, { passage, chance, matches, tie }: Lead, mayShowAll: boolean): Offer[] {
  const { file, definition, startLine } = passage;
  const isMatch = matches.length > 0;
  const telling = isMatch || tie === undefined || chance < EXPLORE.minChanceOfTie ? matches : [tie];
  const renderings: Rendering[] = [];
  if (mayShowAll) {
    const openers = openersOf(code.lines(file.path), startLine, definition?.startLine ?? 1);
    const above = [...namesAround(code, file, startLine), ...openers.map((line) => lineRange(line))];
    renderings.push(rendering('excerpt', 1, [...above, passage]));
  }
  if (telling.length > 0) {
    const ranges = telling.flatMap((line) => [...namesAround(code, file, line), lineRange(line)]);
    renderings.push(rendering('excerpt', isMatch ? EXPLORE.matchAlone : EXPLORE.tieAlone, ranges));
  }
  return renderings.length > 0 ? [{ file, chance, renderings }] : [];
}

/** A reader who sees part of a function asks for the rest, and more surely if a sought text is its name. */
function functionOffers(code: CodeReader, leads: readonly Lead[]): Offer[] {
  return [...groupBy(leads, ({ passage }) => passage.definition)].flatMap(([definition, parts]) => {
    const { file } = (parts[0] as Lead).passage;
    const chance = sumOf(parts, (part) => part.chance);
    if (!definition || !isCallable(definition.kind) || lineCount(definition) > MAX_WHOLE_LINES) return [];
    if (parts.length < 2 || chance < parts.length * EXPLORE.minChance) return [];
    const isSought = parts.some(({ matches }) => matches.includes(definition.nameLine));
    const whole = rendering('full', 1, [...namesAround(code, file, definition.nameLine), definition]);
    return { file, chance: chance * (isSought ? EXPLORE.soughtWhole : EXPLORE.whole), renderings: [whole] };
  });
}

function namesAround(code: CodeReader, file: IndexedFile, line: number): LineRange[] {
  return code.enclosing(file, lineRange(line)).map(({ nameLine }) => lineRange(nameLine));
}

function without(ranges: readonly LineRange[], holes: readonly LineRange[]): readonly LineRange[] {
  const around = (hole: LineRange, { startLine, endLine }: LineRange): LineRange[] => [
    lineRange(startLine, Math.min(endLine, hole.startLine - 1)),
    lineRange(Math.max(startLine, hole.endLine + 1), endLine),
  ];
  return holes.reduce(
    (left, hole) => left.flatMap((range) => around(hole, range)).filter((range) => lineCount(range) > 0),
    ranges,
  );
}
