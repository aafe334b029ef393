import type { IndexedFile, IndexView } from '@germane/code-index';
import { type Selection, wholeFile } from '@germane/context-sources';
import {
  counted,
  type Definition,
  didYouMean,
  formatRange,
  GermaneError,
  hasLine,
  type LineRange,
  lineCount,
  lineRange,
  qualifiedName,
} from '@germane/core';
import type { Target } from '@germane/core/internal';

export function select(target: Target, file: IndexedFile, view: IndexView): Selection {
  const { definitions, scopes } = view.syntax(file.path);
  if (target.symbol !== undefined) return { file, range: definitionNamed(target.symbol, file, definitions) };
  if (target.first === undefined) return { file, range: wholeFile(file) };
  const range = checkedRange(lineRange(target.first, target.last), file);
  if (target.last !== undefined) return { file, range };
  const isAround = (candidate: LineRange): boolean => hasLine(candidate, range.startLine);
  const documented = definitions.find(({ doc, startLine }) => doc && doc.endLine < startLine && isAround(doc));
  const around = documented
    ? lineRange(range.startLine, documented.endLine)
    : (definitions.findLast(isAround) ?? scopes.findLast(isAround) ?? range);
  return { file, range: lineRange(around.startLine, around.endLine), cursor: range.startLine };
}

export function checkedRange(range: LineRange, file: Pick<IndexedFile, 'path' | 'lines'>): LineRange {
  if (range.startLine < 1) throw new GermaneError('usage', 'There is no line 0.', 'Count lines from 1.');
  if (lineCount(range) < 1) {
    throw new GermaneError(
      'usage',
      `The range ${formatRange(range)} runs backwards.`,
      `Write ${range.endLine}-${range.startLine}.`,
    );
  }
  const { endLine } = wholeFile(file);
  if (range.endLine <= endLine) return range;
  const message = `${file.path} has ${counted(file.lines, 'line')}, so ${formatRange(range)} is past its end.`;
  throw new GermaneError('range-out-of-bounds', message, `Choose lines from 1 to ${endLine}.`);
}

/** The name may leave out outer parts, as long as it stays unambiguous. */
function definitionNamed(written: string, { path }: IndexedFile, definitions: readonly Definition[]): LineRange {
  const name = written.replace(/\(\)$/, '').replaceAll('::', '.');
  const bodies = definitions.filter(({ declaration, kind }) => !declaration && kind !== 'extension');
  const tests = [(full: string) => full === name, (full: string) => full.endsWith(`.${name}`)];
  const matches = [bodies, definitions]
    .flatMap((pool) => tests.map((test) => pool.filter((definition) => test(qualifiedName(definition)))))
    .find(({ length }) => length > 0);
  const [only, ...others] = matches ?? [];
  if (!only) {
    const suggestion = didYouMean(
      name,
      definitions.flatMap((definition) => [qualifiedName(definition), definition.name]),
    );
    throw new GermaneError(
      'symbol-not-found',
      `${path} does not define ${written}.`,
      suggestion ?? `Run \`germane outline ${path}\` to see what it does.`,
      { action: suggestion ? undefined : 'view-outline' },
    );
  }
  if (others.length === 0) return lineRange(only.startLine, only.endLine);
  const places = [only, ...others]
    .slice(0, 8)
    .map((definition) => `${qualifiedName(definition)} on line ${definition.nameLine}`);
  throw new GermaneError(
    'ambiguous-symbol',
    `${written} could be ${places.join(' or ')}.`,
    `Name the line, as in ${path}:${only.nameLine}.`,
  );
}
