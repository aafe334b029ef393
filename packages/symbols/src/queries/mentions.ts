import type { IndexedFile, IndexView } from '@germane/code-index';
import { termsOfName } from '@germane/core';
import type { Point } from '@germane/lsp-bridge';
import type { Line, Surroundings } from './inquiry.js';

const IN_A_NAME = /[\p{L}\p{N}_$]/u;

/** Where a name stands in a line as a whole word. */
export function columnsOf(name: string, text: string): number[] {
  const columns: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name; at = text.indexOf(name, at + name.length)) {
    if (!IN_A_NAME.test(text.charAt(at - 1)) && !IN_A_NAME.test(text.charAt(at + name.length))) columns.push(at);
  }
  return columns;
}

/** Every line that has the name as a whole word, in code, comments, strings or documents, in order of path. */
export function mentionsOf(name: string, view: IndexView, admits = (_file: IndexedFile): boolean => true): Line[] {
  return filesWithTerm(name, view).flatMap((file) => (admits(file) ? mentionsIn(file, name, view) : []));
}

/** Those among the admitted files that have the name as a whole word. */
export function filesMentioning(name: string, view: IndexView, admits: (file: IndexedFile) => boolean): IndexedFile[] {
  const users = new Set(view.filesUsing(name));
  return filesWithTerm(name, view).filter(
    (file) => admits(file) && (users.has(file) || mentionsIn(file, name, view).length > 0),
  );
}

export function mentionsIn({ path }: IndexedFile, name: string, view: IndexView): Line[] {
  const found: Line[] = [];
  view.lines(path).forEach((text, i) => {
    if (text.includes(name) && columnsOf(name, text).length > 0) found.push({ path, line: i + 1 });
  });
  return found;
}

/** Each place on a line where a server could be asked about the name. */
export function pointsOn({ servers }: Surroundings, { path, line }: Line, name: string): Point[] {
  return columnsOf(name, servers.unmaskedLines(path)[line - 1] ?? '').map((column) => ({ path, line, column }));
}

/** Of several places on a line, the one that follows the qualifier, or else the one that is called, or the first. */
export function pointOn(
  where: Surroundings,
  line: Line,
  { name, qualifier, isCalled }: { name: string; qualifier?: string; isCalled?: boolean },
): Point | undefined {
  const points = pointsOn(where, line, name);
  const text = where.servers.unmaskedLines(line.path)[line.line - 1] ?? '';
  const isQualified = ({ column }: Point): boolean => {
    const before = text.slice(0, column).replace(/(\??\.|::|->)$/, '.');
    return qualifier === undefined ? !before.endsWith('.') : before.endsWith(`${qualifier}.`);
  };
  const fitting = points.filter(isQualified);
  const called = isCalled ? fitting.find(({ column }) => opensCall(text.slice(column + name.length))) : undefined;
  return called ?? fitting[0] ?? points[0];
}

/** Whether the text after a name starts its arguments, perhaps after type arguments. */
export function opensCall(rest: string): boolean {
  return /^\s*(?:!|\?\.|(?:::)?<[^()]*>)?\(/.test(rest);
}

/** A name of one letter has no term, so every file is read for it. */
function filesWithTerm(name: string, view: IndexView): readonly IndexedFile[] {
  const [term] = termsOfName(name);
  if (term === undefined) return view.files;
  return [...new Set(view.chunkTerms.rowsWith(term).map((id) => view.fileOfChunk(id)))];
}
