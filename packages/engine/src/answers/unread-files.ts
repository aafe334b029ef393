import { counted, type FileDiff, groupBy } from '@germane/core';

/** The kinds of file that no review can show, or that the user chose to keep back. Any other missing diff is a gap. */
const NEVER_SHOWN: readonly FileDiff['withheldAs'][] = [
  'binary',
  'generated',
  'link',
  'secret',
  'ignored',
  'invisible',
];
const MAX_NAMED = 5;

/** Was every changed file read? If not, this names those that were not: one message for each cause, with its remedy. */
export function unreadFiles(files: readonly FileDiff[]): string[] {
  const unread = files.filter((file) => file.withheld && !isNeverShown(file));
  return [...groupBy(unread, (file) => `${file.withheld}.${remedyFor(file)}`)].map(
    ([cause, some]) =>
      `${pathList(some)} ${some.length > 1 ? 'were left out, since each' : 'was left out, since it'} ${cause}`,
  );
}

export function isNeverShown({ withheldAs }: FileDiff): boolean {
  return NEVER_SHOWN.includes(withheldAs);
}

export function pathList(files: readonly FileDiff[]): string {
  const paths = [...new Set(files.map(({ path }) => path))];
  const more = paths.length > MAX_NAMED ? ` and ${counted(paths.length - MAX_NAMED, 'more file')}` : '';
  return paths.slice(0, MAX_NAMED).join(', ') + more;
}

function remedyFor({ withheld = '', withheldAs }: FileDiff): string {
  if (withheldAs === 'too-large') return ' If it needs no review, list it in .germaneignore.';
  if (withheldAs === 'conflict') return ' Resolve them, and stage the result.';
  if (withheld.includes('clone'))
    return ' In a partial clone, run `git diff` on the same revisions to fetch what is missing, or clone without --filter.';
  return '';
}
