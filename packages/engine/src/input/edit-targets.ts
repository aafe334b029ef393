import { extname } from 'node:path';
import type { IndexedFile, IndexView } from '@germane/code-index';
import type { Selection } from '@germane/context-sources';
import {
  formatRange,
  GermaneError,
  type Intent,
  isSkipped,
  lineRange,
  nearestWord,
  roleOf,
  type Snapshot,
  stemOf,
  uniqueBy,
} from '@germane/core';
import { parseTarget, type Target } from '@germane/core/internal';
import { languageOf } from '@germane/syntax';
import { injectable } from 'inversify';
import { NamedFiles } from './named-files.js';
import { select } from './target.js';

/** Its path is from the workspace's root. */
export interface EditTarget extends Target {
  readonly isNew: boolean;
}

const MAX_TARGETS = 20;
/** Shorter names, such as `a.ts` and `b.ts`, differ by a letter on purpose. */
const MIN_MISTYPED_LENGTH = 4;

/** Turns the places that a user wants changed into selections. */
@injectable()
export class EditTargets {
  constructor(private readonly files: NamedFiles) {}

  parse(written: readonly string[]): Target[] {
    if (written.length > MAX_TARGETS)
      throw new GermaneError('usage', `An edit takes at most ${MAX_TARGETS} targets.`, 'Divide it into several.');
    const exists = (path: string): boolean => this.files.exists(path);
    return written.map((text) => {
      const [first = '', ...others] = text.split(/[\s,]+/);
      const isList = others.length > 0 && extname(first) !== '' && exists(parseTarget(first, exists).path);
      if (!isList || exists(text)) return parseTarget(text, exists);
      throw new GermaneError('usage', `"${text}" is several targets.`, 'Give each further one with --also.');
    });
  }

  /** Checks the files before anything is indexed, so that a mistake is reported at once. */
  admit(targets: readonly Target[], intent: Intent, snapshot: Snapshot): Promise<EditTarget[]> {
    const writesNewCode = intent === 'edit' || intent === 'test' || intent === 'doc';
    return Promise.all(
      targets.map(async (target) => {
        const isNew = writesNewCode && (await this.isNewFile(target, snapshot));
        const path = isNew ? this.files.inWorkspace(target.path) : await this.files.admitted(target.path, snapshot);
        return { ...target, path, isNew };
      }),
    );
  }

  /** In their order. What is named twice comes once. */
  select(targets: readonly EditTarget[], view: IndexView): Selection[] {
    const selections = targets.map((target) =>
      target.isNew
        ? { file: emptyFile(target.path), range: lineRange(1), isNew: true }
        : select(target, this.files.indexed(target.path, view), view),
    );
    return uniqueBy(selections, ({ file, range }) => `${file.path}:${formatRange(range)}`);
  }

  /** A whole file that does not exist, with a file's name, and no existing one that was more likely meant. */
  private async isNewFile({ path: written, first, symbol }: Target, snapshot: Snapshot): Promise<boolean> {
    if (first !== undefined || symbol !== undefined || this.files.exists(written)) return false;
    const path = this.files.inWorkspace(written);
    const file = await snapshot.read(path);
    const hasFileName = /\.\w+$/.test(path) || languageOf(path).kind === 'code';
    return (
      isSkipped(file) && file.skipped === 'missing' && hasFileName && !isMistyped(path, [...snapshot.files.keys()])
    );
  }
}

/** One character is wrong, or two are swapped. Names that differ in a number or an extension are a series. */
function isMistyped(path: string, known: readonly string[]): boolean {
  const nearest = nearestWord(path, known);
  if (!nearest || stemOf(path).length < MIN_MISTYPED_LENGTH || extname(nearest) !== extname(path)) return false;
  const [written, meant] = withoutSharedEnds(path, nearest);
  const isSwap = written.length === 2 && written === [...meant].reverse().join('');
  return !/\d/.test(written + meant) && (isSwap || (written.length <= 1 && meant.length <= 1));
}

function withoutSharedEnds(a: string, b: string): [string, string] {
  if (a && a[0] === b[0]) return withoutSharedEnds(a.slice(1), b.slice(1));
  return a && a.at(-1) === b.at(-1) ? withoutSharedEnds(a.slice(0, -1), b.slice(0, -1)) : [a, b];
}

function emptyFile(path: string): IndexedFile {
  const { id: language, kind } = languageOf(path);
  return { id: -1, path, language, kind, role: roleOf(path), package: null, lines: 0, chunks: 0, definitions: 0 };
}
