import { posix } from 'node:path';
import { counted, type FileDiff, groupBy } from '@germane/core';
import { languageOf } from '@germane/syntax';
import { hasStub } from '@germane/workspace/internal';

const MAX_NAMED = 5;
const IF_UNNEEDED = 'If it needs no review, list it in .germaneignore, in a change of its own.';

/** Was every changed file read? If not, this names those that were not: one message for each cause, with its remedy. */
export function unreadFiles(files: readonly FileDiff[]): string[] {
  const excused = new Set(neverShown(files));
  const unread = files.filter((file) => file.withheld && !excused.has(file));
  const gaps = [...groupBy(unread, (file) => `${file.withheld}.${remedyFor(file)}`)].map(
    ([cause, some]) =>
      `${pathList(some)} ${some.length > 1 ? 'were left out, since each' : 'was left out, since it'} ${cause}`,
  );
  const stubbed = files.filter(addsStub);
  if (stubbed.length === 0) return gaps;
  const subject = `${pathList(stubbed)} ${stubbed.length > 1 ? 'each have' : 'has'}`;
  return [...gaps, `${subject} a new line of over 5,000 characters, which was not shown. ${IF_UNNEEDED}`];
}

/**
 * The changed files of a kind that no review can show, or that the user chose to keep back. Any other missing diff is a
 * gap. A change cannot excuse its own code, by a rule that it adds or by bytes that make source look like something else.
 */
export function neverShown(files: readonly FileDiff[]): FileDiff[] {
  const ruleFolders = files
    .flatMap(({ path, oldPath = path }) => [path, oldPath])
    .filter((path) => posix.basename(path).toLowerCase() === '.germaneignore')
    .map((path) => path.replace(/[^/]*$/, ''));
  return files.filter((file) => {
    const { path, change, withheld = '', withheldAs } = file;
    if (isWithheldForOldName(file)) return false;
    if (withheldAs === 'binary') return change === 'deleted' || languageOf(path).id === 'text';
    if (withheldAs === 'generated')
      return change === 'deleted' || !withheld.includes('minified') || mayBeMinified(path);
    if (withheldAs !== 'ignored') return withheldAs === 'link' || withheldAs === 'secret' || withheldAs === 'invisible';
    if (withheld.startsWith('is held back')) return false;
    return !withheld.startsWith('is ignored by') || !ruleFolders.some((folder) => path.startsWith(folder));
  });
}

export function pathList(files: readonly FileDiff[]): string {
  const paths = [...new Set(files.map(({ path }) => path))];
  const more = paths.length > MAX_NAMED ? ` and ${counted(paths.length - MAX_NAMED, 'more file')}` : '';
  return paths.slice(0, MAX_NAMED).join(', ') + more;
}

/** Its new name is an ordinary one, so its text is now part of the code. */
function isWithheldForOldName({ oldPath, withheld }: FileDiff): boolean {
  return withheld?.startsWith(`was ${oldPath}, `) === true;
}

/** Tools write data and what a browser loads on one line. In any other language a person did. */
function mayBeMinified(path: string): boolean {
  const { id, kind } = languageOf(path);
  return kind !== 'code' || ['javascript', 'css', 'html'].includes(id);
}

/** An SVG file is an image, whose paths are long lines. */
function addsStub({ path, hunks }: FileDiff): boolean {
  const lines = path.endsWith('.svg') ? [] : hunks.flatMap((hunk) => hunk.lines);
  return lines.some(({ kind, text }) => kind === 'added' && hasStub(text));
}

function remedyFor(file: FileDiff): string {
  const { withheld = '', withheldAs } = file;
  if (isWithheldForOldName(file)) return ' Review it by hand.';
  if (withheldAs === 'too-large' || withheldAs === 'generated') return ` ${IF_UNNEEDED}`;
  if (withheldAs === 'binary') return ` It has a NUL byte or the like, though its name is that of text. ${IF_UNNEEDED}`;
  if (withheldAs === 'conflict') return ' Resolve them, and stage the result.';
  if (withheld.startsWith('is ignored by')) return ' The change itself alters those rules: commit or merge them first.';
  if (withheld.includes('clone'))
    return ' In a partial clone, run `git diff` on the same revisions to fetch what is missing, or clone without --filter.';
  return '';
}
