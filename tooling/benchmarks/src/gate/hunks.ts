export interface Hunk {
  readonly path: string;
  /** Where its lines, context included, start and end in the earlier release. */
  readonly start: number;
  readonly end: number;
  /** Each with its sign. */
  readonly lines: readonly string[];
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

/** Germane's own diff reader is not used, so that a fault in it cannot change the cases. */
export function hunksOf(diff: string): Hunk[] {
  return diff.split(/^diff --git a\//m).flatMap((file) => {
    const [header = '', ...hunks] = file.split(/^@@ -/m);
    return hunks.map((hunk) => {
      const [start = 1, count = 1] = hunk.split(/[, ]/, 2).map(Number);
      const lines = hunk.split('\n').filter((line) => /^[-+ ]/.test(line));
      const side = (sign: string): string[] => lines.flatMap((line) => (line[0] === sign ? line.slice(1) : []));
      return {
        path: header.split(' ')[0] ?? '',
        start,
        end: start + count - 1,
        lines,
        added: side('+'),
        removed: side('-'),
      };
    });
  });
}

export function patchOf({ path, start, lines, added, removed }: Hunk): string {
  const header = `@@ -${start},${lines.length - added.length} +${start},${lines.length - removed.length} @@`;
  return [`--- a/${path}`, `+++ b/${path}`, header, ...lines, ''].join('\n');
}

export function earlierLines({ lines }: Hunk): string[] {
  return lines.flatMap((line) => (line[0] === '+' ? [] : line.slice(1)));
}
