import { indentOf, isBlank, isProse } from '../reply/lines.js';
import { counterparts } from './align.js';
import { commentIn, isCode } from './comments.js';
import type { Line } from './draft.js';
import { readsAsStandIn, type Surroundings } from './stand-in-wording.js';

/** A new line that may stand for code which the model did not care to write, such as `// rest unchanged`. */
export interface StandIn {
  readonly line: string;
  /** Its words say so. Otherwise only its place does: it is a new comment where lines of code were. */
  readonly isCertain: boolean;
}

/** What an edit does between two lines that it keeps. */
interface Change {
  readonly removed: string[];
  /** Indexes into the new lines. */
  readonly added: number[];
}

/** As a statement, in brackets, or as a key or item of data. */
const ONLY_DOTS = /^[[(<"]?(?:\.{3}|…)(?:[\])>]|"(?::.*)?)?[,;]?$/;

/** Judges each new comment first by its place and then by its words. Lines that stay are in both lists. */
export function standInsOf(before: readonly Line[], after: readonly Line[], path: string): StandIn[] {
  const texts = after.map(({ text }) => text);
  const oldTexts = new Set(before.map(({ text }) => text.trim()));
  const hasDoctest = texts.some((text) => text.trimStart().startsWith('>>> '));
  return changesBetween(before, after).flatMap(({ removed, added }) => {
    const oldCode = removed.filter((line) => (isProse(path) ? !isBlank(line) : isCode(line)));
    const pairs = counterparts(
      oldCode,
      added.map((i) => texts[i] ?? ''),
    );
    const reworded = new Set([...pairs.values()].map((i) => added[i]));
    const newCode = new Set(added.filter((i) => !reworded.has(i) && isCode(texts[i] ?? '')));
    const lost = oldCode.length - pairs.size;

    return added.flatMap((index): StandIn[] => {
      const line = texts[index]?.trim() ?? '';
      if (oldTexts.has(line) || line.startsWith('* ') || (hasDoctest && line.startsWith('...'))) return [];
      if (ONLY_DOTS.test(line)) return lost > 0 ? [{ line, isCertain: !mayBeSyntax(texts, index, path) }] : [];
      const comment = commentIn(line);
      const code = comment?.code ?? '';
      const fillsBrackets = /[{([]\s*[})\]]/.test(code) && /\*\/\s*[})\]]/.test(line);
      const describesCode = code === '' ? newCode.has(index + 1) : !fillsBrackets && !isEmptyStatement(code);
      const isInParagraph = code === '' && [index - 1, index + 1].some((i) => commentIn(texts[i] ?? '')?.code === '');
      const leadsToCode = describesCode || (isInParagraph && newCode.has(afterComments(texts, index)));
      const around: Surroundings = {
        dropsCode: lost > 0 || (fillsBrackets && oldCode.length > 0),
        isSwap: lost === 1 && leadsToCode,
        standsAlone: !describesCode && !isInParagraph,
        isOwnLine: code === '' && !isInParagraph,
        isComment: comment !== undefined,
      };
      if (isProse(path) && (!around.dropsCode || isTextOfDocument(line))) return [];
      if (readsAsStandIn(comment?.text ?? line, around)) return [{ line, isCertain: true }];
      // Code that is only commented out is still there to see.
      const isNew = comment !== undefined && !(code === '' && reworded.has(index));
      const isSuspect = isNew && around.dropsCode && !around.isSwap;
      return isSuspect && (!isProse(path) || line.startsWith('<!--')) ? [{ line, isCertain: false }] : [];
    });
  });
}

/** Blank lines and lone brackets match by chance, so they do not end a change. */
function changesBetween(before: readonly Line[], after: readonly Line[]): Change[] {
  const [old, kept] = [new Set(before), new Set(after)];
  const changes: Change[] = [];
  let change: Change = { removed: [], added: [] };
  let next = 0;
  const takeRemoved = (): void => {
    for (let line = before[next]; line && !kept.has(line); line = before[++next]) change.removed.push(line.text);
  };
  for (const [index, line] of after.entries()) {
    takeRemoved();
    if (!old.has(line)) {
      change.added.push(index);
      continue;
    }
    next++;
    if (!/[\p{L}\p{N}]/u.test(line.text)) continue;
    changes.push(change);
    change = { removed: [], added: [] };
  }
  takeRemoved();
  return [...changes, change].filter(({ added }) => added.length > 0);
}

/** Dots are a whole body in Python and Perl, an expression in Lua and R, and the end of a YAML document. */
function mayBeSyntax(texts: readonly string[], index: number, path: string): boolean {
  const line = texts[index] ?? '';
  if (!/^\s*\.{3}$/.test(line)) return false;
  if (isProse(path)) return true;
  if (/\.ya?ml$/i.test(path)) return line === '...';
  const hasSibling = [texts[index - 1], texts[index + 1]].some(
    (other = '') => indentOf(other) === indentOf(line) && isCode(other) && !/(?:"""|''')\s*$/.test(other),
  );
  return /\.(?:lua|r)$/i.test(path) || (/\.(?:pyi?|p[lm])$/i.test(path) && !hasSibling);
}

function isEmptyStatement(code: string): boolean {
  return /^(?:pass|\W*)$|(?:\bpass|\.{3})$/.test(code);
}

/** In a document, `#` starts a heading, and an example may leave things out. */
function isTextOfDocument(line: string): boolean {
  return /^#+ [^.…]*$|^(?:\/\/|#) ?(?:\.{3}|…)$/.test(line);
}

/** A comment longer than this is no stand-in, whatever follows it. */
const MAX_COMMENT_LINES = 50;

function afterComments(texts: readonly string[], index: number): number {
  let next = index + 1;
  while (next < index + MAX_COMMENT_LINES && commentIn(texts[next] ?? '')?.code === '') next++;
  return next;
}
