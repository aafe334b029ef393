import type { FileRow } from './entry.js';
import type { IndexSource } from './index-source.js';
import type { Segment } from './terms/segment.js';

/** One index among several that are read as one. */
export interface JoinedPart extends Pick<IndexSource, 'rows' | 'content'> {
  /** The path of its root from the workspace's. Absent for the workspace itself, which comes first. */
  readonly repository?: string;
  segments(): readonly Segment[];
}

/** Several repositories' indexes as one, with common term statistics. It copies no content, and owns none of its parts. */
export function joinedSource(parts: readonly JoinedPart[]): IndexSource {
  // Each index has its own keys, so they are interleaved.
  const joinedKey = (key: number, part: number): number => key * parts.length + part;
  const rows = new Map<string, FileRow>();
  parts.forEach(({ repository, rows: own }, i) => {
    for (const row of own) {
      const path = repository ? `${repository}/${row.path}` : row.path;
      // The workspace has a submodule's files already.
      if (!rows.has(path)) rows.set(path, { ...row, path, repository, key: joinedKey(row.key, i) });
    }
  });
  return {
    rows: [...rows.values()],
    content(key, column) {
      const own = Math.floor(key / parts.length);
      return (parts[key - joinedKey(own, 0)] as JoinedPart).content(own, column);
    },
    segments: () =>
      parts.flatMap((part, i) =>
        part.segments().map(
          (segment): Segment => ({
            members: segment.members.map(([key, chunks, symbols]) => [joinedKey(key, i), chunks, symbols]),
            table: (kind) => segment.table(kind),
          }),
        ),
      ),
    pause: () => undefined,
    resume: () => false,
    close: () => undefined,
  };
}
