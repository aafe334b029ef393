import { join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import { languageOf, parseSource } from '@germane/syntax';
import { parseMarked, scratchFolder } from '@germane/test-kit';
import { ChangeCheck, examineFiles } from '../src/internal.js';

/**
 * Checks a fixture in which `- ` and `+ ` start the lines that a change removes and adds. A file with only removed lines
 * is deleted, and `--- old.ts>new.ts` is renamed.
 */
export async function withCheck(fixture, read, history = []) {
  const index = new CodeIndex(join(scratchFolder(), 'index.db'), 'test');
  const diffs = [];
  for (const [name, marked] of Object.entries(parseMarked(fixture).files)) {
    const diff = diffOf(name, marked);
    if (diff.oldPath || diff.hunks[0].lines.some(({ kind }) => kind !== 'context')) diffs.push(diff);
    if (diff.change === 'deleted') continue;
    const { path } = diff;
    const text = diff.hunks[0].lines.flatMap((line) => (line.kind === 'removed' ? [] : `${line.text}\n`)).join('');
    const { id: language, kind } = languageOf(path, text);
    index.writer.put([
      { path, hash: path, language, kind, text, masks: [], syntax: await parseSource(text, language) },
    ]);
  }
  const view = index.view();
  try {
    const files = await examineFiles(diffs, view, parseSource);
    return read(await ChangeCheck.of(view, files, Promise.resolve(history.map((paths) => ({ paths })))), diffs);
  } finally {
    view.close();
    index.close();
  }
}

export const placesIn = (fixture, history) => withCheck(fixture, (check) => check.places(), history);

/** The places that break must be exactly the lines marked `«so»`. Those marked `«?so»` must be among the first five. */
export function checkPlaces(fixture) {
  const { marks } = parseMarked(fixture);
  return withCheck(fixture.replace(/«\?/g, '«'), (check, diffs) => {
    const places = check.places();
    const at = ({ path, startLine }) => {
      const diff = diffs.find((one) => path.endsWith(one.path));
      return diff ? `${diff.path}:${diff.hunks[0].lines[startLine - 1].newLine}` : `${path}:${startLine}`;
    };
    const found = (certainty, among) =>
      among.filter((place) => place.certainty === certainty).map(({ path, line }) => `${path}:${line}`);
    const isSuspect = ({ text }) => text.startsWith('?');
    expect(found('breaks', places).sort()).toEqual(
      marks
        .filter((mark) => !isSuspect(mark))
        .map(at)
        .sort(),
    );
    expect(found('check', places.slice(0, 5))).toEqual(expect.arrayContaining(marks.filter(isSuspect).map(at)));
  });
}

function diffOf(name, marked) {
  const [path, oldPath] = name.split('>').reverse();
  let [oldLine, newLine] = [1, 1];
  const lines = marked
    .replace(/\n+$/, '')
    .split('\n')
    .map((line) => {
      const kind = /^-(?: |$)/.test(line) ? 'removed' : /^\+(?: |$)/.test(line) ? 'added' : 'context';
      const placed = { kind, text: kind === 'context' ? line : line.slice(2), oldLine, newLine };
      oldLine += Number(kind !== 'added');
      newLine += Number(kind !== 'removed');
      return placed;
    });
  const change = oldPath ? 'renamed' : newLine === 1 ? 'deleted' : oldLine === 1 ? 'added' : 'modified';
  return { path, oldPath, change, hunks: [{ lines }], masks: [] };
}
