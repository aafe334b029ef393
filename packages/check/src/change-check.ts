import type { IndexView } from '@germane/code-index';
import {
  counted,
  groupBy,
  hasLine,
  memoize,
  memoizeWeakly,
  type Place,
  qualifiedName,
  type ReachingTest,
  shortened,
} from '@germane/core';
import { type ChangeQuery, type LineHit, relatedLines } from '@germane/search';
import type { ChangedFile } from './change/changed-file.js';
import { ExaminedChange } from './change/examined-change.js';
import { hunkQueries } from './change/hunk-queries.js';
import { lostNames } from './change/lost-names.js';
import { calleeClues } from './clues/callees.js';
import type { ExplainedClue } from './clues/clue.js';
import { siblingClues } from './clues/siblings.js';
import { stringClues } from './clues/strings.js';
import { twinClues } from './clues/twins.js';
import { useClues } from './clues/uses.js';
import type { Finding } from './finding.js';
import { misfitsOf } from './proofs/misfits.js';
import { isStillInherited } from './proofs/removed.js';
import { rankFindings } from './ranking.js';
import { testsReaching } from './reaching-tests.js';

/** The commits before a change, the newest first. */
type History = readonly { readonly paths: readonly string[] }[];

const MAX_LINES = 600;
const MAX_CODE_LENGTH = 200;
const NO_FINDINGS: readonly Finding[] = [];

const checks = new WeakMap<readonly ChangedFile[], Promise<ChangeCheck>>();

/** Finds what a change broke, and ranks what probably needs the same change. */
export class ChangeCheck {
  /** What is proven to be broken, and what would be but for a step that is not known. */
  private readonly misfits: readonly Finding[];
  private readonly clues: readonly ExplainedClue[];

  private constructor(
    readonly change: ExaminedChange,
    private readonly history: readonly (readonly string[])[],
  ) {
    this.misfits = misfitsOf(change);
    const suspects = groupBy(
      this.misfits.filter(({ certainty }) => certainty === 'check'),
      ({ reason }) => reason,
    );
    this.clues = [
      ...[...suspects.values()].flatMap((group) =>
        group.map((one): ExplainedClue => ({ ...one, signal: 'misfit', among: group.length })),
      ),
      ...[useClues, calleeClues, stringClues, siblingClues, twinClues]
        .flatMap((find) => find(change))
        .filter(({ path, line }) => !change.isAdded(path, line)),
    ];
  }

  /** The same `files` always give the same check. */
  static of(
    view: IndexView,
    files: readonly ChangedFile[],
    history: Promise<History | undefined>,
  ): Promise<ChangeCheck> {
    const check =
      checks.get(files) ??
      history.then(
        (commits = []) =>
          new ChangeCheck(
            new ExaminedChange(view, files),
            commits.map(({ paths }) => paths),
          ),
      );
    checks.set(files, check);
    return check;
  }

  /** What the ranker needs to know of all the files, or of the part of them that one prompt shows. */
  queryFor(part: readonly ChangedFile[]): ChangeQuery {
    const paths = new Set(part.map(({ diff }) => diff.path));
    const clues = this.clues.filter(({ cause }) => paths.has(cause.path));
    const inherited = lostNames(this.change).filter((lost) => isStillInherited(this.change, lost));
    const isRedefined = (name: string): boolean => !inherited.some(({ symbol }) => symbol.name === name);
    const hunks = hunkQueries(this.change.view, part).map((hunk) => ({
      ...hunk,
      redefined: hunk.redefined.filter(isRedefined),
    }));
    return { hunks, history: this.history, clues };
  }

  /** The lines that have most to do with those files' changes, the best first. */
  readonly linesRelatedTo = memoizeWeakly((part: readonly ChangedFile[]): LineHit[] =>
    relatedLines(this.change.view, this.change.names, this.queryFor(part), MAX_LINES),
  );

  /** The best first. `known` are further findings, such as a language server's. */
  places(known: readonly Finding[] = NO_FINDINGS): readonly Place[] {
    return this.placesWith(known);
  }

  private readonly placesWith = memoizeWeakly((known: readonly Finding[]): Place[] => {
    const { change, history, misfits } = this;
    const ranked = rankFindings(change, [...misfits, ...known], this.linesRelatedTo(change.files), history);
    return ranked.map(({ path, line, ...rest }): Place => {
      const file = change.view.file(path);
      const around = file && change.view.symbolsOf(file).findLast((symbol) => hasLine(symbol, line));
      const code = shortened(change.view.lines(path)[line - 1]?.trim() ?? '', MAX_CODE_LENGTH);
      const { certainty, kind, reason, cause } = rest;
      return {
        path,
        repository: file?.repository,
        line,
        symbol: around && qualifiedName(around),
        certainty,
        kind,
        reason,
        cause,
        code,
      };
    });
  });

  /** The nearest first. */
  readonly tests = memoize((limit: number): ReachingTest[] => testsReaching(this.change, limit));

  /** What finding nothing means, as noun phrases. */
  lookedFor(): string[] {
    const { revisions, files } = this.change;
    const edited = revisions.filter(({ before }) => before).length;
    const added = revisions.length - edited;
    return [
      ...(edited > 0 ? [`the uses, overrides and twins of ${counted(edited, 'changed definition')}`] : []),
      ...(added > 0 ? [`types, matches and lists that lack ${counted(added, 'new definition')}`] : []),
      `strings and idioms that the change drops from ${counted(files.length, 'file')}`,
      ...(this.history.length > 0 ? [`files that changed with them in ${counted(this.history.length, 'commit')}`] : []),
    ];
  }
}
