import { GermaneError, groupBy, isCallable, qualifiedName, uniqueBy } from '@germane/core';
import type { Point, Replacement } from '@germane/lsp-bridge';
import { recordOf } from '@germane/syntax/internal';
import { familyOf } from '../language-rules.js';
import { describe, type Resolved } from './find-symbol.js';
import type { Use } from './indexed-uses.js';
import { inquire } from './inquire.js';
import { type Defined, hitOn, type Inquiry, keyOf, type Line, type Surroundings, startOf } from './inquiry.js';
import { locate } from './locate.js';
import type { Locator } from './locator.js';
import { columnsOf, mentionsOf, pointOn, pointsOn } from './mentions.js';
import { usesOf } from './uses.js';

export interface RenamePlan {
  readonly resolved: Resolved;
  /** By path. Their texts are not masked. */
  readonly replacements: ReadonlyMap<string, readonly Replacement[]>;
  readonly leftovers: readonly Leftover[];
  /** A server made it, and not the index alone. */
  readonly isConfirmed: boolean;
  readonly complete: boolean;
  readonly warnings: readonly string[];
}

/** A line that keeps the old name: a comment, a string, another symbol, or a use that could not be confirmed. */
export interface Leftover extends Line {
  readonly text: string;
  /** The index takes it for a use of the subject. */
  readonly suspect: boolean;
}

/** Works out a rename. It changes no file. */
export async function planRename(locator: Locator, to: string, where: Surroundings): Promise<RenamePlan> {
  if (!/^#?[\p{L}_$][\p{L}\p{N}_$]*[?!]?$/u.test(to))
    throw new GermaneError('usage', `"${to}" is not a name.`, 'Give the new name alone, without its scope.');
  const { subjects, confidence, warnings } = locate(locator, where);
  const { value, subject, gaps, isConfirmed } = await inquire(subjects, where, async (inquiry) => {
    checkName(inquiry, to);
    const uses = await usesOf(inquiry, ({ isOfOverload }) => !isOfOverload);
    const replacements = await replacementsFor(inquiry, uses, to);
    return { replacements, leftovers: leftoversOf(inquiry, uses, replacements) };
  });
  return {
    resolved: describe(subject, confidence),
    replacements: groupBy(value.replacements, ({ path }) => path),
    leftovers: value.leftovers,
    isConfirmed,
    complete: gaps.length === 0 && !value.leftovers.some(({ suspect }) => suspect),
    warnings: [...warnings, ...gaps],
  };
}

function checkName({ view, subject: { name, language, definitions } }: Inquiry, to: string): void {
  const [main] = definitions;
  const mayBeKeyword = familyOf(language) === 'javascript' && main?.container !== undefined && !main.local;
  if (to === name) throw new GermaneError('usage', `${name} has that name already.`, 'Give another name.');
  if (recordOf(language).keywords?.has(to) && !mayBeKeyword)
    throw new GermaneError('usage', `${to} is a keyword.`, 'Give another name.');
  const rival =
    main && view.syntax(main.file.path).definitions.find((one) => one.name === to && one.container === main.container);
  if (rival)
    throw refused(
      `${main.file.path} already defines ${qualifiedName(rival)}, on line ${rival.nameLine}`,
      'Give another name.',
    );
}

async function replacementsFor(inquiry: Inquiry, uses: readonly Use[], to: string): Promise<Replacement[]> {
  const { view, subject, lsp } = inquiry;
  const { name } = subject;
  const replace = ({ path, line, column }: Point): Replacement => {
    return { path, start: { line, column }, end: { line, column: column + name.length }, text: to };
  };
  const offered = lsp ? await lsp.server.rename(lsp.at, to) : indexedPoints(inquiry, uses).map(replace);
  if ('refused' in offered) {
    const reason = await inquiry.servers.mask(
      offered.refused,
      subject.definitions.map(({ file }) => file.path),
    );
    throw refused(
      `${lsp?.server.name} will not rename ${name}: ${reason.replace(/\.$/, '')}`,
      'Check the new name, and that the code compiles.',
    );
  }
  if (offered.length === 0)
    throw refused(`No place was found at which to rename ${name}`, 'Name a symbol that this workspace defines.');
  const stray = offered.find(({ path }) => !view.file(path));
  if (stray)
    throw refused(
      `The rename would change ${stray.path}, which is not among the workspace's files`,
      'Make this change in an editor.',
    );
  const all = [...offered, ...overlooked(inquiry, uses, offered).map(replace)];
  return uniqueBy(all, (replacement) => `${keyOf(startOf(replacement))}:${replacement.start.column}`);
}

/**
 * The confirmed places in files that the server's rename passed over, as pyright's does outside its `include`. There are
 * none where the server kept the old name as an alias, since those files may be using that.
 */
function overlooked({ view, subject, lsp }: Inquiry, uses: readonly Use[], offered: readonly Replacement[]): Point[] {
  if (!lsp || offered.some(({ text }) => columnsOf(subject.name, text).length > 0)) return [];
  const edited = new Set(offered.map(({ path }) => path));
  const points = [...lsp.homes, ...uses.flatMap(({ written, points }) => (written === subject.name && points) || [])];
  return points.filter(({ path }) => view.file(path) && !edited.has(path));
}

/** The definitions, and the likely uses on lines that have the name just once: the index knows no columns. */
function indexedPoints(inquiry: Inquiry, uses: readonly Use[]): Point[] {
  const { name, definitions } = inquiry.subject;
  const own = ({ file, nameLine, kind }: Defined): Point[] => {
    return [pointOn(inquiry, { path: file.path, line: nameLine }, { name, isCalled: isCallable(kind) }) ?? []].flat();
  };
  const likely =
    definitions.length > 0
      ? uses.filter(
          (use) => use.confidence === 'likely' && use.written === name && !use.dispatch && !use.isDestructured,
        )
      : [];
  const sole = likely.map((use) => pointsOn(inquiry, use, name)).filter(({ length }) => length === 1);
  return [...definitions.flatMap(own), ...sole.flat()];
}

function leftoversOf(inquiry: Inquiry, uses: readonly Use[], replacements: readonly Replacement[]): Leftover[] {
  const { view, subject } = inquiry;
  const changed = groupBy(replacements, (replacement) => keyOf(startOf(replacement)));
  const own = subject.definitions.map((definition) => hitOn(definition, 'likely'));
  const suspects = new Set([...own, ...uses].filter(({ confidence }) => confidence !== 'confirmed').map(keyOf));
  return mentionsOf(subject.name, view)
    .filter((place) => {
      const here = changed.get(keyOf(place));
      const isCovered = ({ column }: Point): boolean =>
        here?.some(({ start, end }) => start.column <= column && column < end.column) ?? false;
      return !here || !pointsOn(inquiry, place, subject.name).every(isCovered);
    })
    .map((place) => {
      const text = view.lines(place.path)[place.line - 1]?.trim().slice(0, 200) ?? '';
      return { ...place, text, suspect: suspects.has(keyOf(place)) && !changed.has(keyOf(place)) };
    })
    .sort((a, b) => Number(b.suspect) - Number(a.suspect));
}

function refused(cause: string, remedy: string): GermaneError {
  return new GermaneError('edit-refused', `${cause}.`, remedy);
}
