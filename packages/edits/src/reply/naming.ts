import { languageOf } from '@germane/syntax';
import type { Naming } from './edit.js';
import { fenceOf, isBlank } from './lines.js';

/** A longer line is a paragraph, of which only the end is read. The limit also bounds what the patterns can cost. */
const MAX_LINE = 500;
const MAX_MENTIONS = 8;
export const SPEAKS_OF_NEW_FILE = /\bcreat(?:e|ing)\b|\b(?:new|add(?: an?| the)?) (?:\w+ )?(?:file|module)\b/i;

/** Finds the file that the prose before an edit names. The nearest line that is a path and no more decides. */
export function namingIn(prose: readonly string[]): Naming {
  const lines = prose.filter((line) => !isBlank(line)).reverse();
  const at = lines.findIndex(pathLine);
  const sentencesOf = (some: string[]): string[] =>
    some
      .filter((line) => !fenceOf(line))
      .slice(0, 4 * MAX_MENTIONS)
      .map((line) => line.slice(-MAX_LINE));
  const below = sentencesOf(at < 0 ? lines : lines.slice(0, at));
  const [above] = at < 0 ? [] : sentencesOf(lines.slice(at + 1));
  // The last line may itself be a name with no extension, such as `run`.
  const bare = below.slice(0, 1).map((line) => withoutRange(undecorated(line).text).path);
  const mentions = [...bare, ...below.flatMap(pathsIn)].slice(0, MAX_MENTIONS);
  const sentence = below[0] ?? above;
  const addressed = addressedIn(below);
  if (at < 0) {
    const creating = below.find((line) => SPEAKS_OF_NEW_FILE.test(line) && pathsIn(line).length > 0) ?? '';
    // Without an extension, only quotes tell `bin/run` from and/or.
    const newMentions = pathsIn(creating).filter((path) => /\.\w+$/.test(path) || creating.includes(`\`${path}\``));
    return { mentions, newMentions, addressed, sentence };
  }
  // The last item of a list of changed files is no heading for what follows.
  const isListItem = /^\s*[-*+] /.test(lines[at] ?? '');
  const announced = /\b(?:create|new file|called|named):? [`*]*([^\s`*]+\.\w+)[^.]*:$/i.exec(above ?? '')?.slice(1);
  return { ...pathLine(lines[at] ?? ''), mentions, newMentions: announced, sentence, ...(isListItem && { addressed }) };
}

export function namesFile({ path, addressed = [], newMentions = [] }: Naming): boolean {
  return path !== undefined || addressed.length + newMentions.length > 0;
}

/** The path, if a line holds one and no more than its decoration. */
export function pathLine(line: string): { path: string; line?: number } | undefined {
  if (line.length > MAX_LINE) return undefined;
  const fence = fenceOf(line);
  const { text, isLabelled } = undecorated(fence ? pathInInfo(fence.info) : line);
  const named = withoutRange(text);
  const isNamed = isPath(named.path) || (isLabelled && /^[^\s`]+$/.test(named.path)) || isSpacedPath(named.path, line);
  return isNamed ? named : undefined;
}

/** Tells `tax.py` and `conf/app.env` from `list.length` and `and/or`. */
export function looksLikeFile(path: string): boolean {
  return languageOf(path).id !== 'text' || /\.txt$|^\.[a-z]{3}|\/.*\.\w+$/.test(path);
}

/** Words after which a name is the place of an edit, and words after which it is only referred to. */
const PLACING = /(?:^|\b(?:in|into|inside|to|for|of|and|now|then|next|also|updat|edit|chang|modif|fix|patch)\w{0,3})$/i;
const REFERRING =
  /\b(?:(?:as|like|unlike|than|not|defined|declared|used|already)(?: \w+)? (?:in|for)|similar to|like|unlike|see|from|with|by|uses?|using|imports?|match(?:es)?|mirrors?)$/i;

/** Whether the words before a name make it the place of an edit. */
export function placesAt(before: string, isLast = false): boolean {
  const words = before
    .replace(/\b(?:the|your|file|function|method|class)\b|[^\p{L}\s]/giu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return !REFERRING.test(words) && (isLast || PLACING.test(words));
}

/** The words that a sentence gives as the place of an edit, which may be a module or a class: "now in `UserService`:". */
export function placesIn(sentence: string): string[] {
  const words = [...sentence.matchAll(/(?<![\w./-])(?:\w+[./])*([\w-]+)(?![\w/-]|\.\w)/g)];
  const isName = (word: string, at: number): boolean => sentence[at - 1] === '`' || (at > 0 && /[A-Z_]/.test(word));
  return words.flatMap(({ 1: word = '', index }) => {
    const before = sentence.slice(0, index).replace(/\bmodule\W*$/, '');
    return isName(word, index) && placesAt(before) ? word : [];
  });
}

/** In the nearest sentence that names a file. A name just before the closing colon is the place in any language. */
function addressedIn(lines: readonly string[]): string[] {
  const sentences = lines.flatMap((line) => line.split(/(?<=[.!?]) +(?=\p{Lu})/u).reverse());
  const sentence = sentences.find((one) => pathsIn(one).some(looksLikeFile)) ?? '';
  return pathsIn(sentence).filter((path) => {
    const at = sentence.lastIndexOf(path);
    const isLast = /^[`*"']*\s*[:：]\W*$/.test(sentence.slice(at + path.length));
    return looksLikeFile(path) && placesAt(sentence.slice(0, at), isLast);
  });
}

/** Has an extension or a folder, or is a name such as `Makefile` that needs neither. */
function isPath(text: string): boolean {
  if (/[\s`"<>|*?]|:\/\/|[.,;/]$/.test(text)) return false;
  return /\.[A-Za-z][\w+-]*$|[\w.][/\\]\S|^(?:[A-Z]\w*file|LICENSE|README|CODEOWNERS)$/.test(text);
}

/** Words with spaces are a path only if they start with a folder or are in backticks. */
function isSpacedPath(text: string, line: string): boolean {
  return (
    /^[^`"<>|*?:,]+\.[A-Za-z]\w*$/.test(text) && (/^[^\s.]+\/[^.]*\.\w+$/.test(text) || line.includes(`\`${text}\``))
  );
}

/** As in `ts src/a.ts`, `ts:src/a.ts` and `ts title="src/a.ts"`. */
function pathInInfo(info: string): string {
  const titled = /\b(?:title|name|file|filename|path)=(?:["']([^"']+)["']|([^\s}]+))/.exec(info);
  return titled?.[1] ?? titled?.[2] ?? info.replace(/^[\w+#-]+(?:[: ]+|$)/, '');
}

const LEADER =
  /^(?:#{1,6} +|Step \d+[:.] +|[-*+>] +|\d+[.)] +|\/\/ *|\/\* *|<!-- *|-- +|\p{Extended_Pictographic}\uFE0F? *)/u;
const TRAILER = /(?:[:：]|\*\/|-->| \((?:new|modified|updated|changed|continued|full|complete)(?: file)?\))$/i;
const LABEL = /^(?:\*\*)?(?:new |updated )?(?:file ?name|file ?path|file|path)(?: \d+)?(?:\*\*)?:(?:\*\*(?= ))?/i;
const WRAPPED = [
  /^\*\*(.+)\*\*$/,
  /^\*(.+)\*$/,
  /^`([^`]+)`$/,
  /^"([^"]+)"$/,
  /^'([^']+)'$/,
  /^\[([^\]]+)\]\([^)]*\)$/,
  /^\[([^[\]]+\.\w+)\]$/,
  /^(?:<details>\s*)?<(?:summary|code|b|strong)>(.+)<\/\w+>$/,
  /^<file (?:path|name)="([^"]+)"[^>]*>$/,
];

function undecorated(line: string): { text: string; isLabelled: boolean } {
  let [text, isLabelled] = [line.trim(), false];
  for (let previous = ''; text !== previous; ) {
    previous = text;
    text = WRAPPED.reduce((inner, wrapped) => inner.replace(wrapped, '$1'), text);
    isLabelled ||= LABEL.test(text);
    text = text.replace(LEADER, '').replace(TRAILER, '');
    isLabelled ||= LABEL.test(text);
    text = text.replace(LABEL, '').trim();
  }
  // Markdown escapes, as in `\_\_init\_\_.py`. A single one may be a folder separator.
  return { text: /\\_.*\\_/.test(text) ? text.replaceAll('\\_', '_') : text, isLabelled };
}

function withoutRange(text: string): { path: string; line?: number } {
  const range = /(?::|#L| \(lines? )(\d+)(?:[-–:]L?\d+)?\)?$/.exec(text);
  return range ? { path: undecorated(text.slice(0, range.index)).text, line: Number(range[1]) } : { path: text };
}

export function pathsIn(sentence: string): string[] {
  const words = sentence.match(/`[^`]+`|[^\s`*"：，。、（）]+/g) ?? [];
  return words
    .map((word) => withoutRange(word.replace(/^[`(']|[`)'.,:;]{1,3}$/g, '')).path)
    .filter((word) => isPath(word.replaceAll(' ', '_')));
}
