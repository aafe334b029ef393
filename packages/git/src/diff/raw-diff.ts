/** One row of `git diff --raw`. */
export interface RawChange {
  readonly status: string;
  readonly oldPath: string;
  readonly path: string;
  readonly oldMode: string;
  readonly mode: string;
  readonly oldHash: string;
  /** All zeros for a work-tree file whose times differ from those that git noted. */
  readonly hash: string;
}

/** The flags whose output `parseRaw` reads. If git looked inside a submodule, it would run that submodule's filters. */
export const RAW: readonly string[] = ['--raw', '-z', '-M', '-l1000', '--no-abbrev', '--ignore-submodules=dirty'];

export function parseRaw(fields: readonly string[]): RawChange[] {
  const changes: RawChange[] = [];
  for (let i = 0; i < fields.length; ) {
    const [oldMode = '', mode = '', oldHash = '', hash = '', score = ''] = (fields[i++] ?? '').slice(1).split(' ');
    const oldPath = fields[i++] ?? '';
    const path = score.startsWith('R') ? (fields[i++] ?? '') : oldPath;
    changes.push({ status: score.charAt(0), oldPath, path, oldMode, mode, oldHash, hash });
  }
  return changes;
}
