import { type ChangedFile, diffListing, rangeOf } from '@germane/check/internal';
import { type DiffLine, groupBy, type Hunk, hasLine, sumOf } from '@germane/core';
import type { CodeReader } from '../code-reader.js';
import { type FileWithTests, groupsByImports } from './file-groups.js';

export interface PartSize {
  /** The tokens of diff that one part may hold. */
  readonly capacity: number;
  readonly count: (text: string) => number;
}

/** A line's number and mark, and a file's heading, in tokens. */
const OVERHEAD = { line: 4, file: 30 };

/**
 * Divides a change into parts that can each be reviewed alone. Related files share a part where they fit in one. A larger
 * file is divided between its hunks, and a larger hunk between its lines. Every line is in exactly one part.
 */
export function partsOf(
  files: readonly ChangedFile[],
  code: CodeReader,
  { capacity, count }: PartSize,
): ChangedFile[][] {
  const lineCost = ({ text }: DiffLine): number => count(text) + OVERHEAD.line;
  const hunkCost = ({ lines }: Hunk): number => sumOf(lines, lineCost);
  const fileCost = ({ diff }: ChangedFile): number => OVERHEAD.file + sumOf(diff.hunks, hunkCost);
  const room = capacity - OVERHEAD.file;

  const piecesOf = (changed: ChangedFile): ChangedFile[] => {
    if (fileCost(changed) <= capacity || changed.diff.hunks.length === 0) return [changed];
    const hunks = changed.diff.hunks.flatMap((hunk) => runsOf(hunk.lines, lineCost, room).map((lines) => ({ lines })));
    return runsOf(hunks, hunkCost, room).map((some, i) => narrowed(changed, some, i === 0));
  };
  // Joins neighbouring bundles while they fit in a part, and never splits one.
  const bundled = (bundles: readonly ChangedFile[][]): ChangedFile[][] =>
    runsOf(bundles, (bundle) => sumOf(bundle, fileCost), capacity).map((run) => run.flat());
  const bundlesOf = (unit: FileWithTests): ChangedFile[][] => runsOf(unit.flatMap(piecesOf), fileCost, capacity);
  return bundled(groupsByImports(files, code).flatMap((group) => bundled(group.flatMap(bundlesOf)))).map(rejoined);
}

/** Cuts a list into runs that cost at most `capacity`, unless one item alone costs more. */
function runsOf<T>(items: readonly T[], costOf: (item: T) => number, capacity: number): T[][] {
  const runs: T[][] = [];
  let room = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (cost > room) {
      runs.push([]);
      room = capacity;
    }
    runs.at(-1)?.push(item);
    room -= cost;
  }
  return runs;
}

/** The pieces of one file in one part must share a listing. */
function rejoined(pieces: readonly ChangedFile[]): ChangedFile[] {
  return [...groupBy(pieces, ({ diff }) => diff.path).values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? [];
    const all = [first, ...others];
    const whole = { ...first, contracts: all.flatMap(({ contracts }) => contracts) };
    return narrowed(
      whole,
      all.flatMap(({ diff }) => diff.hunks),
      true,
    );
  });
}

/** A changed signature goes with the piece that shows it, and a definition that is gone with the first. */
function narrowed(changed: ChangedFile, hunks: readonly Hunk[], isFirst: boolean): ChangedFile {
  const { file, listing, contracts } = changed;
  const diff = { ...changed.diff, hunks };
  const spans = hunks.map((hunk) => ({ path: diff.path, ...rangeOf(hunk, diff) }));
  return {
    diff,
    file,
    spans,
    listing: diffListing(diff, listing.language, file && listing.lines),
    contracts: contracts.filter(({ symbol, now }) =>
      now === undefined ? isFirst : spans.some((span) => hasLine(span, symbol.nameLine)),
    ),
  };
}
