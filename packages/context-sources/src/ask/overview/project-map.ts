import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Candidate, compareText, counted, groupBy, isCallable, isType, sumOf, uniqueBy } from '@germane/core';
import type { Codebase } from '../../codebase.js';
import { OVERVIEW } from '../../weights.js';
import { describeFile, describeFolder, MANIFEST } from './descriptions.js';

/** A folder, or a single file, with all the files in it. */
interface Part {
  readonly path: string;
  readonly files: readonly IndexedFile[];
}

const MAX_PARTS = 32;
/** A part with more than this share of the source code is shown as its own parts. */
const MAX_SHARE = 0.25;
const NAMES_PER_PART = 4;
const FILES_READ_PER_PART = 25;

/** A line on each part of a folder: its size, what it says of itself, and the names that other files use most. */
export function projectMap(code: Codebase, scope: string, files: readonly IndexedFile[]): Candidate[] {
  const all = partsOf(scope, files);
  const shown = all.slice(0, MAX_PARTS).sort((a, b) => compareText(a.path, b.path));
  if (shown.length === 0) return [];
  const rest = all.slice(MAX_PARTS);
  const more = rest.length > 0 ? [`and ${counted(rest.length, 'smaller part')}`] : [];
  const text = (line: (part: Part) => string): string => [...shown.map(line), ...more].join('\n');
  return [
    {
      source: 'overview',
      priority: 'found',
      relevance: OVERVIEW.map,
      reason: 'a map of the parts',
      note: 'The parts, with their most used names',
      renderings: [
        { detail: 'full', worth: 1, text: text((part) => [label(part), ...about(code, part)].join(' ')) },
        { detail: 'signature', worth: 0.4, text: text(label) },
      ],
    },
  ];
}

/** Opens each folder that holds much of the source, unless it is one package among others. The largest come first. */
function partsOf(scope: string, files: readonly IndexedFile[]): Part[] {
  const total = sourceLines(files);
  const open = (folder: string, inside: readonly IndexedFile[]): Part[] => {
    const start = folder ? folder.length + 1 : 0;
    const children = groupBy(inside, ({ path }) => path.slice(0, `${path}/`.indexOf('/', start)));
    return [...children].flatMap(([path, own]) => {
      const share = sourceLines(own) / (total || 1);
      if (own[0]?.path === path) return share > 0 ? { path, files: own } : [];
      const isPackage = own.some((file) => MANIFEST.test(file.path) && !file.path.includes('/', path.length + 1));
      if (share > (isPackage ? 2 * MAX_SHARE : MAX_SHARE)) return open(path, own);
      return /(^|\/)\.[^/]*$/.test(path) ? [] : { path: `${path}/`, files: own };
    });
  };
  // Tests, documents and examples count for a tenth of their size, so that a large folder of them is still listed.
  const weight = ({ files: own }: Part): number => sourceLines(own) + sumOf(own, ({ lines }) => lines) / 10;
  return open(scope, files).sort((a, b) => weight(b) - weight(a));
}

function isSource({ kind, role }: IndexedFile): boolean {
  return kind === 'code' && role === 'source';
}

function sourceLines(files: readonly IndexedFile[]): number {
  return sumOf(files.filter(isSource), ({ lines }) => lines);
}

function label({ path, files }: Part): string {
  const size = path.endsWith('/') ? counted(files.length, 'file') : counted(files[0]?.lines ?? 0, 'line');
  return `${path.replace(/\s+/g, ' ')} (${size})`;
}

function about(code: Codebase, { path, files }: Part): string[] {
  const [file] = files;
  const sentence = file?.path === path ? describeFile(code, file) : describeFolder(code, path.slice(0, -1), files);
  const names = mostUsed(code, files).map(({ name }) => name);
  return [...(sentence ? [sentence] : []), ...(names.length > 0 ? [`[${names.join(', ')}]`] : [])];
}

function mostUsed(code: Codebase, files: readonly IndexedFile[]): IndexedSymbol[] {
  const { view } = code.internals;
  const largest = files
    .filter(isSource)
    .sort((a, b) => b.lines - a.lines)
    .slice(0, FILES_READ_PER_PART);
  const isMain = ({ exported, container, kind, name }: IndexedSymbol): boolean =>
    exported && container === undefined && (isType(kind) || isCallable(kind)) && name !== 'default';
  // All definitions of a name share its users. A long definition is more often the heart of a part than a short helper.
  const weight = (symbol: IndexedSymbol): number =>
    (Math.sqrt(1 + view.countUsingElsewhere(symbol)) / view.countNamed(symbol.name)) *
    Math.log(2 + symbol.endLine - symbol.startLine) ** 2;
  const ranked = largest.flatMap((one) => code.symbolsOf(one).filter(isMain)).sort((a, b) => weight(b) - weight(a));
  return uniqueBy(ranked, ({ name }) => name).slice(0, NAMES_PER_PART);
}
