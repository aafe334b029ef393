import { stemOf, uniqueBy } from '@germane/core';
import { ImportGraph } from '@germane/symbols/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Finding } from '../finding.js';
import { linesWith } from '../text/words.js';

const MAX_CHUNKS = 2000;
/** A file of one of these names is imported by its folder's name. */
const FOLDER_MODULE = /^(?:index|__init__|mod)$/;

/** The imports that led to a file which is now deleted or renamed, and that lead nowhere. */
export function importsOfDeleted({ view, names, files }: ExaminedChange): Finding[] {
  const gone = files
    .filter(({ diff }) => diff.change === 'deleted' || diff.change === 'renamed')
    .map(({ diff }) => ({ diff, path: diff.oldPath ?? diff.path }))
    .filter(({ path }) => !view.file(path));
  if (gone.length === 0) return [];
  const restored = new ImportGraph(
    view,
    gone.map(({ path }) => path),
  );
  return gone.flatMap(({ diff, path }) => {
    const stem = stemOf(path);
    const spelled = FOLDER_MODULE.test(stem) ? (path.split('/').at(-2) ?? stem) : stem;
    const reason = `${path} ${diff.change === 'deleted' ? 'was deleted' : `moved to ${diff.path}`}`;
    const cause = { path: diff.path, line: 1 };
    return uniqueBy(linesWith(view, spelled, MAX_CHUNKS), ({ file }) => file).flatMap(({ file }) =>
      view
        .syntax(file.path)
        .imports.filter((one) => restored.targetsOf(file.path, one).includes(path))
        .filter((one) => names.imports.targetsOf(file.path, one).length === 0)
        .map(
          ({ startLine: line }): Finding => ({
            path: file.path,
            line,
            certainty: 'breaks',
            kind: 'removed',
            reason,
            cause,
          }),
        ),
    );
  });
}
