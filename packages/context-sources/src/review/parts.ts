import { compareText, type DiffLine, groupBy, type Hunk, hasLine, roleOf, subjectOfTest, sumOf } from '@germane/core';
import type { Codebase } from '../codebase.js';
import type { ChangedFile } from './change-under-review.js';
import { diffListing, rangeOf } from './diff-listing.js';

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
export function partsOf(files: readonly ChangedFile[], code: Codebase, { capacity, count }: PartSize): ChangedFile[][] {
  const lineCost = ({ text }: DiffLine): number => count(text) + OVERHEAD.line;
  const hunkCost = ({ lines }: Hunk): number => sumOf(lines, lineCost);
  const fileCost = ({ diff }: ChangedFile): number => OVERHEAD.file + sumOf(diff.hunks, hunkCost);
  const room = capacity - OVERHEAD.file;

  const piecesOf = (changed: ChangedFile): ChangedFile[] => {
    if (fileCost(changed) <= capacity || changed.diff.hunks.length === 0) return [changed];
    const hunks = changed.diff.hunks.flatMap((hunk) => runsOf(hunk.lines, lineCost, room).map((lines) => ({ lines })));
    return runsOf(hunks, hunkCost, room).map((some, i) => narrowed(changed, some, i === 0));
  };
  const bundles = families(files, code).flatMap((family) => runsOf(family.flatMap(piecesOf), fileCost, capacity));
  return runsOf(bundles, (bundle) => sumOf(bundle, fileCost), capacity).map((part) => rejoined(part.flat()));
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

/** Files joined by imports or as test and subject. Within a family each file stands near the one that led to it. */
function families(files: readonly ChangedFile[], code: Codebase): ChangedFile[][] {
  const kin = kinOf(files, code);
  const left = new Set(files.toSorted((a, b) => compareText(a.diff.path, b.diff.path)));
  const found: ChangedFile[][] = [];
  for (const first of left) {
    const family: ChangedFile[] = [];
    const pending = [first];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (!left.delete(next)) continue;
      family.push(next);
      pending.push(...(kin.get(next) ?? []));
    }
    found.push(family);
  }
  return found;
}

/** Tests come last in each list, so that they are visited first. */
function kinOf(files: readonly ChangedFile[], code: Codebase): Map<ChangedFile, ChangedFile[]> {
  const isTest = ({ diff }: ChangedFile): boolean => roleOf(diff.path) === 'test';
  const byPath = groupBy(files, ({ diff }) => diff.path);
  const tests = groupBy(files.filter(isTest), ({ diff }) => subjectOfTest(diff.path));
  const imported = ({ file }: ChangedFile): ChangedFile[] =>
    file ? [...code.names.imports.importedBy(file.path)].flatMap((path) => byPath.get(path) ?? []) : [];
  const tested = (changed: ChangedFile): ChangedFile[] =>
    isTest(changed) ? [] : (tests.get(subjectOfTest(changed.diff.path)) ?? []);

  const kin = new Map(files.map((changed): [ChangedFile, ChangedFile[]] => [changed, []]));
  for (const relativesOf of [imported, tested]) {
    for (const changed of files) {
      for (const relative of relativesOf(changed)) {
        kin.get(changed)?.push(relative);
        kin.get(relative)?.push(changed);
      }
    }
  }
  return kin;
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
