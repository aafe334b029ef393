import type { IndexedFile } from '@germane/code-index';
import { type Candidate, folderOf, headOf, isCallable, type LineRange, lineRange, uniqueBy } from '@germane/core';
import { ModuleResolver } from '@germane/symbols/internal';
import type { Codebase } from '../../codebase.js';
import { largestFirst, rendering } from '../../renderings.js';
import { OVERVIEW } from '../../weights.js';

interface EntryPoint {
  readonly file: IndexedFile;
  readonly range: LineRange;
  readonly reason: string;
}

const MAX_ENTRY_POINTS = 4;
const MAX_MANIFESTS_READ = 20;
const LINES = { most: 40, least: 12 };
const PROGRAM_FILE = /(^|\/)(__main__\.py|manage\.py|Program\.cs|config\.ru|(bin|exe)\/[^/]+)$/;
const LIBRARY_FILE = /(^|\/)(src\/lib\.rs|(src\/|lib\/)?\w+\/__init__\.py)$/;

/** Where the programs start and what the packages export. The shallowest come first. */
export function entryPoints(code: Codebase, files: readonly IndexedFile[]): Candidate[] {
  const source = new Set(files.filter(({ kind, role }) => kind === 'code' && role === 'source'));
  const whole = (file: IndexedFile, reason: string): EntryPoint => ({ file, range: codeOf(code, file), reason });
  const mains = ['main', 'Main'].flatMap(code.symbolsNamed).filter(({ kind }) => isCallable(kind));
  const isOutermost = ({ path }: IndexedFile): boolean => !code.file(`${folderOf(folderOf(path))}/__init__.py`);
  const all = [
    ...exportedByPackages(code, files).map((file) => whole(file, "the package's entry point")),
    ...mains.map((main) => ({ file: main.file, range: main, reason: 'a program starts here' })),
    ...files.filter(({ path }) => PROGRAM_FILE.test(path)).map((file) => whole(file, 'a program starts here')),
    ...files
      .filter((file) => LIBRARY_FILE.test(file.path) && isOutermost(file))
      .map((file) => whole(file, "the package's entry point")),
  ];
  const ranked = all.filter(
    ({ file }) => source.has(file) && !/(^|\/)(scripts?|tool(s|ing)|\.\w+)\/|build\.rs$/.test(file.path),
  );
  return uniqueBy(
    ranked.sort((a, b) => depthOf(a.file) - depthOf(b.file)),
    ({ file }) => file,
  )
    .slice(0, MAX_ENTRY_POINTS)
    .map(({ file, range, reason }, rank) => ({
      source: 'overview',
      priority: 'found',
      relevance: OVERVIEW.firstEntryPoint / (1 + rank),
      reason,
      listing: code.listing(file),
      renderings: largestFirst(
        rendering('excerpt', 1, [headOf(range, LINES.most)]),
        rendering('excerpt', 0.6, [headOf(range, LINES.least)]),
      ),
    }));
}

/** The source files that the shallowest package.json files export. */
function exportedByPackages(code: Codebase, files: readonly IndexedFile[]): IndexedFile[] {
  const modules = new ModuleResolver(code.internals.names.imports.project);
  const manifests = files.filter(({ path, role }) => /(^|\/)package\.json$/.test(path) && role === 'source');
  return manifests
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, MAX_MANIFESTS_READ)
    .flatMap(({ path }) => modules.resolve(path.replace(/json$/, 'js'), { module: '.', names: [], ...lineRange(1) }))
    .flatMap((path) => code.file(path) ?? []);
}

/** The file without a licence at its top. */
function codeOf(code: Codebase, file: IndexedFile): LineRange {
  const lines = code.lines(file.path);
  const firstBlank = lines.findIndex((text) => !text.trim());
  const hasLicence = /copyright|licen[sc]e/i.test(lines.slice(0, Math.max(0, firstBlank)).join('\n'));
  return lineRange(hasLicence ? Math.min(file.lines, firstBlank + 2) : 1, file.lines);
}

function depthOf({ path }: IndexedFile): number {
  return path.split('/').length;
}
