import { GermaneError } from './errors.js';

/** A file, some of its lines or a symbol in it, as a user names them. */
export interface Target {
  readonly path: string;
  readonly first?: number;
  /** Absent for a bare line, which means the symbol there. */
  readonly last?: number;
  readonly symbol?: string;
}

/** Besides our own forms, those that compilers print (`a.ts:3:14`) and that GitHub links to (`a.ts#L3-L9`). */
const LINES = /^(.+?)(?::(\d+)(?:-(\d+)|:\d+)?:?|#L(\d+)(?:-L?(\d+))?)$/s;
/** Accepts pytest's form too: `test_tax.py::TestVat::test_rate`. */
const SYMBOL = /^(.+?\.\w+|[^#]+?)(?:#|::)(.+)$/s;

/** An existing file wins, even if its name looks like `FILE:LINE` or `FILE#symbol`. */
export function parseTarget(text: string, exists: (path: string) => boolean): Target {
  if (!text.trim()) throw notATarget(text);
  if (exists(text)) return { path: text };
  const [, path, first = '', last, linkedFirst, linkedLast] = LINES.exec(text) ?? [];
  if (path)
    return {
      path,
      first: Number(linkedFirst ?? first),
      last: (last ?? linkedLast) ? Number(last ?? linkedLast) : undefined,
    };
  const [, file, symbol] = SYMBOL.exec(text) ?? [];
  if (file) return { path: file, symbol };
  const before = text.slice(0, Math.max(0, text.lastIndexOf(':')));
  if (!before || !exists(before)) return { path: text };
  throw notATarget(text);
}

function notATarget(text: string): GermaneError {
  return new GermaneError(
    'usage',
    `"${text}" is not a target.`,
    'Write FILE, FILE:LINE, FILE:FIRST-LAST or FILE#Class.method.',
  );
}
