import type { IndexedFile } from '@germane/code-index';
import { hasLine, qualifiedName } from '@germane/core';
import { type Point, type Server, serverFor } from '@germane/lsp-bridge';
import { sharedFolders } from '../modules/paths.js';
import { indexedUses, type Use } from './indexed-uses.js';
import { definedOn, type Inquiry, keyOf, type Line, type ServerPosition, startOf } from './inquiry.js';
import { filesMentioning, opensCall, pointOn, pointsOn } from './mentions.js';
import { callsThroughPointers } from './pointer-calls.js';

/** For one query, how many files a server is made to open, and how many uses it is asked about one by one. */
const MAX_FILES_OPENED = 200;
const MAX_USES_CHECKED = 300;

/**
 * The union of what a server and the index find, since each misses some uses without saying so. The server is asked
 * about each use that only the index has, and so confirms it, rules it out or leaves it in doubt.
 */
export async function usesOf(inquiry: Inquiry, isWanted = (_use: Use): boolean => true): Promise<Use[]> {
  const { lsp, gaps } = inquiry;
  const direct = indexedUses(inquiry);
  const indexed = [...direct, ...callsThroughPointers(inquiry, direct)].filter(isWanted);
  if (!lsp) return indexed;
  await openMentions(inquiry, lsp);
  const dispatched = new Map(indexed.filter(({ dispatch }) => dispatch).map((use) => [keyOf(use), use]));
  // Some servers list the calls through an interface as if they were the method's own, and others leave them out.
  const found = (await serverUses(inquiry, lsp))
    .map((use) => ({ ...use, dispatch: dispatched.get(keyOf(use))?.dispatch }))
    .filter(isWanted);
  const reported = new Set(found.map(keyOf));
  const missed = indexed
    .filter((use) => !reported.has(keyOf(use)))
    .sort((a, b) => Number(b.confidence === 'likely') - Number(a.confidence === 'likely'));
  const checked = await Promise.all(missed.map((use, i) => (i < MAX_USES_CHECKED ? check(inquiry, lsp, use) : [use])));
  const doubtful = checked.flat().filter(({ confidence, dispatch }) => confidence !== 'confirmed' && !dispatch).length;
  if (doubtful > 0)
    gaps.add(`${lsp.server.name} could neither confirm nor rule out ${doubtful} of the uses that the index found.`);
  return [...found, ...checked.flat()];
}

/** A server searches only the projects that it has loaded, and opening a file loads its project. */
export async function openMentions({ view, subject, gaps }: Inquiry, { server, at }: ServerPosition): Promise<void> {
  const paths = filesMentioning(subject.name, view, (file) => isReadBy(server, file))
    .sort((a, b) => sharedFolders(b, at) - sharedFolders(a, at))
    .map(({ path }) => path);
  if (paths.length > MAX_FILES_OPENED)
    gaps.add(`${server.name} was shown only ${MAX_FILES_OPENED} of the ${paths.length} files that have the name.`);
  await server.open(paths.slice(0, MAX_FILES_OPENED));
}

function isReadBy({ name }: Server, file: IndexedFile | undefined): boolean {
  return file?.repository === undefined && serverFor(file?.language ?? '')?.id === name;
}

async function serverUses(inquiry: Inquiry, { server, at, homes }: ServerPosition): Promise<Use[]> {
  const { view, servers } = inquiry;
  const isHome = (point: Point): boolean =>
    homes.some((home) => keyOf(home) === keyOf(point) && home.column === point.column);
  const extents = (await server.references(at)).filter((extent) => !isHome(startOf(extent)));
  return extents
    .filter(({ path }) => path !== at.path || view.file(path))
    .map(({ path, start: { line, column }, end }): Use => {
      const text = view.file(path) ? (servers.unmaskedLines(path)[line - 1] ?? '') : '';
      const written = text.slice(column, end.column).replace(/^.*(\.|::)/, '');
      return {
        path,
        line,
        written,
        points: [{ path, line, column: end.column - written.length }],
        confidence: 'confirmed',
        isCall: isCall(inquiry, { path, line }, written, text.slice(end.column)),
      };
    });
}

/** The parse does not see calls inside a macro's arguments, so there the text decides. */
function isCall({ view }: Inquiry, place: Line, name: string, rest: string): boolean {
  const uses = view.syntax(place.path).references.filter((use) => use.line === place.line && use.name === name);
  return (
    uses.some(({ kind }) => kind === 'call') ||
    (opensCall(rest) && !definedOn(view, place).some((one) => one.name === name))
  );
}

async function check(inquiry: Inquiry, { server, homes }: ServerPosition, use: Use): Promise<Use[]> {
  const { view, subject } = inquiry;
  if (!isReadBy(server, view.file(use.path))) return [use];
  const own = new Set(
    [...homes, ...subject.definitions.map(({ file, nameLine }) => ({ path: file.path, line: nameLine }))].map(keyOf),
  );
  const answers = await Promise.all(
    pointsOn(inquiry, use, use.written).map(async (point) => ({
      point,
      targets: (await server.definition(point)).map(startOf),
    })),
  );
  const points = answers
    .filter(({ targets }) => targets.some((target) => own.has(keyOf(target))))
    .map(({ point }) => point);
  if (points.length > 0) return [{ ...use, confidence: 'confirmed', points }];
  const meant = pointOn(inquiry, use, { name: use.written, qualifier: use.qualifier, isCalled: use.isCall });
  const targets = answers.find(({ point }) => point.column === meant?.column)?.targets ?? [];
  const dispatch = use.dispatch ?? (use.confidence === 'name-only' ? overriddenAmong(inquiry, targets) : undefined);
  if (dispatch) return [{ ...use, confidence: 'likely', dispatch }];
  // Under another name, a server stops at the alias, the wrapper or the class that leads to the subject.
  if (use.written !== subject.name && use.confidence === 'likely') return [use];
  // An import that a server cannot follow is its own definition, and a built or installed copy may be the subject's.
  const isRival = (target: Point): boolean =>
    view.file(target.path)
      ? !view.syntax(target.path).imports.some((imported) => hasLine(imported, target.line))
      : use.confidence !== 'likely' || subject.definitions[0]?.container !== undefined;
  return targets.some(isRival) ? [] : [use];
}

/** The name of the member among a server's answers that the subject overrides or implements. */
function overriddenAmong({ view, names: { graph }, subject }: Inquiry, targets: readonly Point[]): string | undefined {
  const main = subject.definitions[0] && graph.entities.find(subject.definitions[0]);
  const members = targets.flatMap((target) => definedOn(view, target)).filter(({ name }) => name === subject.name);
  const base = members
    .flatMap((member) => graph.entities.find(member) ?? [])
    .find((member) => {
      const owner = graph.hierarchy.ownerTypeOf(member);
      return main && owner && graph.dispatch.reaches(owner, main);
    });
  return base && qualifiedName(base);
}
