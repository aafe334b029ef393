import type { IndexedFile, IndexView } from '@germane/code-index';
import { groupBy, memoizeWeakly, splitLines, uniqueBy } from '@germane/core';

/** A workspace file that a text names. */
export interface Location {
  readonly file: IndexedFile;
  readonly line?: number;
}

/** A path, then perhaps a line as compilers and runtimes write one: `:12`, `(12,3)`, `", line 12`, ` on line 12`, `#L12`. */
const PLACE =
  /(?<![\p{L}\p{N}_.@+/\\-])([\p{L}\p{N}_.@+/\\-]{1,400}\.[A-Za-z]\w{0,7})(?:(?::|\(|#L|"?,? (?:on )?line |:line |:\[)(\d{1,7}))?/gu;
/** A JVM frame spells its folder as a package: `at com.shop.Cart.total(Cart.java:12)`. */
const JVM_FRAME = /\bat ((?:[a-z_]\w*\.)+)[\w$.<>]+\((\w+\.\w+:\d+)\)/g;
const INSTALLED = /(^|\/)(node_modules|site-packages|dist-packages|gems|\.cargo|pkg\/mod|lib\/python[\d.]*)\//;
/** A path that fits more files than this is too vague to follow. */
const MAX_FILES_FOR_A_NAME = 3;

/**
 * The places that a stack trace, a compiler's output or a sentence points to, the nearest to the fault first. Paths may
 * be those of another machine: the file whose path shares the longest ending is meant.
 */
export function locationsIn(text: string, view: IndexView): Location[] {
  const spelled = text.replace(JVM_FRAME, (_, folders: string, place: string) => folders.replaceAll('.', '/') + place);
  const locations = innermostFirst(splitLines(spelled)).flatMap((line) =>
    [...line.matchAll(PLACE)].flatMap(([, written = '', number]) => {
      const path = written.replaceAll('\\', '/');
      const files = bestMatches(path, filesByName(view).get(path.slice(path.lastIndexOf('/') + 1)) ?? []);
      return files.map((file) => ({ file, line: number === undefined ? undefined : Number(number) }));
    }),
  );
  return uniqueBy(locations, ({ file, line }) => `${file.path}:${line}`);
}

const filesByName = memoizeWeakly(({ files }: IndexView) =>
  groupBy(files, ({ path }) => path.slice(path.lastIndexOf('/') + 1)),
);

/** Python prints the innermost frame last, and everyone else first. */
function innermostFirst(lines: readonly string[]): string[] {
  const isPythonFrame = (line: string): boolean => /File "[^"]+", line \d/.test(line);
  return [...lines.filter(isPythonFrame).reverse(), ...lines.filter((line) => !isPythonFrame(line))];
}

function bestMatches(written: string, files: readonly IndexedFile[]): IndexedFile[] {
  const parts = written
    .split('/')
    .filter((part) => part !== '' && part !== '.' && part !== '..')
    .reverse();
  const matches = files.flatMap((file) => {
    const own = file.path.split('/').reverse();
    const differing = own.findIndex((part, i) => part !== parts[i]);
    const shared = differing < 0 ? own.length : differing;
    const agrees = shared >= 2 || ((shared === own.length || shared === parts.length) && !INSTALLED.test(written));
    return agrees ? [{ file, fit: shared + (shared === own.length ? 0.5 : 0) }] : [];
  });
  const best = Math.max(...matches.map(({ fit }) => fit));
  const chosen = matches.filter(({ fit }) => fit === best).map(({ file }) => file);
  return chosen.length <= MAX_FILES_FOR_A_NAME ? chosen : [];
}
