import type { IndexedFile } from '@germane/code-index';
import { defaultNamesOf } from '../default-names.js';
import { familyOf } from '../language-rules.js';
import { inPackage, isWithin, ofKind, type UseSite, usesIn, within } from './hints.js';
import { type Defined, definitionsIn, type Subject, type Surroundings } from './inquiry.js';
import { librarySubject } from './library-symbols.js';
import { type Locator, parseName, partsOf } from './locator.js';
import { mentionsIn } from './mentions.js';
import { type Located, Shortlist } from './shortlist.js';
import { notFound } from './subjects.js';

/** A rival with less than this share of the best meaning's chance is no tie. */
const RIVAL_SHARE = 0.25;

/** Narrows the definitions of a name by file, package, scope, kind and line. A hint that would leave none is set aside. */
export function locate(locator: Locator, where: Surroundings): Located {
  const { name, qualifiers } = parseName(locator.name);
  const { scope, kind, line } = locator;
  const file = locator.file === undefined ? undefined : where.view.file(locator.file);
  const packageParts = partsOf(locator.package ?? '');
  const shortlist = new Shortlist(definitionsNamed(name, where, file));

  const site = file && usedAt(where, file, name, qualifiers.at(-1) ?? packageParts.at(-1), shortlist.candidates, line);
  if (site) {
    shortlist.candidates = meaningsAt(where, site, name, shortlist.candidates);
    if (shortlist.candidates.length === 0)
      return certain({ ...unindexed(name, file), qualifier: site.qualifier, site });
  } else {
    const written = [...packageParts, ...partsOf(scope ?? ''), ...qualifiers];
    const isOurs = [within, inPackage].some((keep) => keep(where, shortlist.candidates, name, written).length > 0);
    const foreign = isOurs ? undefined : librarySubject(where, name, written);
    if (foreign) return certain(foreign);
    if (shortlist.candidates.length === 0) return certain(mentioned(where, name, file, line));
    if (file) shortlist.narrow((all) => all.filter((one) => one.file === file), 'low', `in ${file.path}`);
    if (locator.package)
      shortlist.narrow((all) => inPackage(where, all, name, packageParts), 'low', `in the package ${locator.package}`);
    if (qualifiers.length > 0)
      shortlist.narrow((all) => within(where, all, name, qualifiers), 'low', `in ${qualifiers.join('.')}`);
  }
  if (scope) shortlist.narrow((all) => within(where, all, name, partsOf(scope)), 'low', `in the scope ${scope}`);
  if (kind) shortlist.narrow((all) => ofKind(all, kind), 'medium', `of the kind ${kind}`);
  if (line && !site) shortlist.approach(line);
  return shortlist.conclude(where, site);
}

function definitionsNamed(name: string, where: Surroundings, file?: IndexedFile): Defined[] {
  const { view } = where;
  const locals = file ? definitionsIn(view, file).filter((one) => one.local && one.name === name) : [];
  const named = [...view.symbolsNamed(name), ...locals];
  return named.some(({ container }) => container === undefined)
    ? named
    : [...named, ...defaultExportsCalled(name, where)];
}

/** A component, or a default export with no name of its own, goes by the name of its file or by what importers call it. */
function defaultExportsCalled(name: string, { view, names }: Surroundings): Defined[] {
  const key = (text: string): string => text.replace(/[-_]/g, '').toLowerCase();
  const anonymous = view.symbolsNamed('default').filter(({ container }) => container === undefined);
  const byFile = anonymous.filter(({ file }) => defaultNamesOf(file.path).map(key).includes(key(name)));
  if (byFile.length > 0 || anonymous.length === 0) return byFile;
  const imported = view.filesUsing(name).flatMap((file) => names.resolve(file, { name, kind: 'value' }));
  return anonymous.filter((one) => imported.some(({ symbol }) => symbol === one));
}

/** The use that the locator points at. None if the file's own definition is meant. */
function usedAt(
  where: Surroundings,
  file: IndexedFile,
  name: string,
  qualifier: string | undefined,
  candidates: readonly Defined[],
  line?: number,
): UseSite | undefined {
  const use = usesIn(where, file, name, line).find((one) => qualifier === undefined || one.qualifier === qualifier);
  const own = candidates.filter((one) => one.file === file && (!qualifier || isWithin(one, [qualifier])));
  return own.length === 0 || (use?.line === line && !own.some(({ nameLine }) => nameLine === line)) ? use : undefined;
}

/** Empty for a library's name. Where syntax cannot tell whose member it is, every member is in the running. */
function meaningsAt({ names }: Surroundings, site: UseSite, name: string, all: readonly Defined[]): Defined[] {
  const use = { ...site, name };
  const meanings = names.resolve(site.file, use);
  const best = meanings[0]?.chance ?? 0;
  if (best > 0) return meanings.filter(({ chance }) => chance >= best * RIVAL_SHARE).map(({ symbol }) => symbol);
  if (site.qualifier === undefined || !names.graph.resolve(site.file, use).isInDoubt) return [];
  return all.filter(({ container, file }) => container && familyOf(file.language) === familyOf(site.file.language));
}

/** A parameter, a key or another name that the index does not hold, but a server may know. */
function mentioned({ view }: Surroundings, name: string, file?: IndexedFile, line = 0): Subject {
  const [nearest] = file
    ? mentionsIn(file, name, view).sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))
    : [];
  if (!file || !nearest) throw notFound(name, view);
  return { ...unindexed(name, file), site: { file, line: nearest.line } };
}

function unindexed(name: string, { language }: IndexedFile): Subject {
  return { name, language, definitions: [] };
}

function certain(subject: Subject): Located {
  return { subjects: [subject], confidence: 'high', warnings: [] };
}
