import { blankOut, type Extent, extentsOf, regionOf } from '../extents.js';
import type { Prepared } from '../grammar.js';

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const MACRO_CALL = /(?<![\w:$])((?:\w+::)*)(\w+)!\s*[([{]/g;
const ITEM =
  /\s*(?:#\[.*\]\s*)*(?:pub|fn|struct|enum|impl|trait|use|mod|static|const|type|extern|(?:async|unsafe) (?:fn|impl))\b/y;
/** The holes of a template, as in `quote!`, and the `struct Flags: u8` of `bitflags!`. */
const NO_RUST = /\$|#[\w(]|\bstruct \w+\s*:/;
const CONDITION = /\bif\s+#\[ *\]\s*\{|\belse\s*\{/g;

/**
 * The grammar leaves a macro's arguments as mere tokens. So a call around items is hidden, and one whose arguments are
 * ordinary expressions loses its `!`. The file itself is what is checked for syntax errors, since any tokens are valid there.
 */
export function openMacros(source: string): Prepared {
  const code = blankOut(source, extentsOf(COMMENTS_AND_STRINGS, source));
  const closers = closersIn(code);
  const inRules = regionOf(
    extentsOf(/\bmacro_rules!\s*\w+\s*[([{]/g, code).map(({ end }) => ({
      start: end,
      end: closers.get(end - 1) ?? end,
    })),
  );
  const amongItems = macrosAmongItems(code, closers);
  const hidden: Extent[] = [];
  const call: Extent[] = [];
  const hideAround = (start: number, open: number): void => {
    const close = closers.get(open) ?? open;
    hidden.push({ start, end: open + 1 }, { start: close, end: close + 1 });
  };
  for (const { 0: opening, 1: path = '', 2: name = '', index: start } of code.matchAll(MACRO_CALL)) {
    const open = start + opening.length - 1;
    const close = closers.get(open);
    if (close === undefined || inRules(start)) continue;
    const nameEnd = start + path.length + name.length;
    ITEM.lastIndex = open + 1;
    if (name === 'cfg_if') {
      hideAround(start, open);
      const surface = surfaceOf(code, open, closers);
      for (const branch of extentsOf(CONDITION, surface, open + 1)) hideAround(branch.start, branch.end - 1);
      hidden.push(...extentsOf(/\belse\b/g, surface, open + 1));
    } else if (ITEM.test(code) && !NO_RUST.test(code.slice(open, close))) {
      hideAround(start, open);
      hidden.push(...extentsOf(/(?<=\bstatic )ref\b/g, code.slice(open, close), open));
    } else if (name === 'vec' && code[open] === '[') {
      hidden.push({ start, end: open });
      continue;
    } else if (!amongItems.has(start) && takesExpressions(name, open, code, closers)) {
      hidden.push({ start: nameEnd, end: nameEnd + 1 });
    }
    call.push({ start: nameEnd - name.length, end: nameEnd });
  }
  return { text: blankOut(source, hidden), marks: { call }, checked: source };
}

/** The offsets of the macros that start a line directly in an `impl`, a trait or a module, where no call can stand. */
function macrosAmongItems(code: string, closers: ReadonlyMap<number, number>): Set<number> {
  const headers = extentsOf(/^[ \t]*(?:pub\S* |unsafe )*(?:impl|trait|mod)\b[^{;]*\{/gm, code);
  const macros = headers.flatMap(({ end }) =>
    extentsOf(/\b(?<=^[ \t]*)[\w:]+!/gm, surfaceOf(code, end - 1, closers), end),
  );
  return new Set(macros.map(({ start }) => start));
}

/** A pattern or a condition is no expression, and neither is what has the punctuation of a macro's own syntax. */
function takesExpressions(name: string, open: number, code: string, closers: ReadonlyMap<number, number>): boolean {
  if (code[open] !== '(' || !/^(?!matches$|cfg$)[a-z_]/.test(name)) return false;
  return !/=>|[;#$]/.test(surfaceOf(code, open, closers));
}

/** The text within a bracket, with what the brackets in it enclose blanked out. */
function surfaceOf(code: string, open: number, closers: ReadonlyMap<number, number>): string {
  let surface = '';
  for (let at = open + 1; at < (closers.get(open) ?? 0); at++) {
    const inside = Math.max(0, (closers.get(at) ?? at) - at - 1);
    surface += code[at] + ' '.repeat(inside);
    at += inside;
  }
  return surface;
}

/** By the offset of each opening bracket, that of its partner. */
function closersIn(code: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else closers.set(open.pop() ?? -1, index);
  }
  return closers;
}
