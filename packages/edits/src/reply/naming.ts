import type { Naming } from './edit.js';
import { fenceOf, isBlank } from './lines.js';

/** A longer line is a paragraph. The limit also bounds what the patterns below can cost. */
const MAX_LINE = 500;
const MAX_MENTIONS = 8;
const SPEAKS_OF_NEW_FILE = /\bcreat(?:e|ing)\b|\b(?:new|add(?: an?| the)?) (?:\w+ )?(?:file|module)\b/i;

/** Finds the file that the prose before an edit names. The nearest line that is a path and no more decides. */
export function namingIn(prose: readonly string[]): Naming {
  const [mentions, newMentions]: [string[], string[]] = [[], []];
  for (const line of prose.toReversed()) {
    if (isBlank(line) || line.length > MAX_LINE) continue;
    const fence = fenceOf(line);
    const { text, isLabelled } = undecorated(fence ? pathInInfo(fence.info) : line);
    const named = withoutRange(text);
    if (isPath(named.path) || (isLabelled && /^[^\s`]+$/.test(named.path)) || isSpacedPath(named.path, line))
      return { ...named, mentions: mentions.slice(0, MAX_MENTIONS) };
    if (fence) continue;
    const paths = pathsIn(line);
    mentions.push(...paths, ...(mentions.length === 0 ? [named.path] : []));
    if (newMentions.length === 0 && SPEAKS_OF_NEW_FILE.test(line))
      newMentions.push(...paths.filter((path) => /\.\w+$/.test(path)));
  }
  return { mentions: mentions.slice(0, MAX_MENTIONS), newMentions: newMentions.slice(0, MAX_MENTIONS) };
}

/** Has an extension or a folder, or is a name that goes without. */
function isPath(text: string): boolean {
  if (/[\s`"<>|*?]|:\/\/|[.,;/]$/.test(text)) return false;
  return /\.[A-Za-z][\w+-]*$|[\w.][/\\]\S|^(?:[A-Z]\w*file|LICENSE|README|CODEOWNERS)$/.test(text);
}

/** Spaces make a sentence, unless the words start in a folder or are set off as code. */
function isSpacedPath(text: string, line: string): boolean {
  return (
    /^[^`"<>|*?:,]+\.[A-Za-z]\w*$/.test(text) && (/^[^\s.]+\/[^.]*\.\w+$/.test(text) || line.includes(`\`${text}\``))
  );
}

/** As in `ts src/a.ts`, `ts:src/a.ts` and `ts title="src/a.ts"`. */
function pathInInfo(info: string): string {
  const titled = /\b(?:title|file|filename|path)=(?:"([^"]+)"|(\S+))/.exec(info);
  return titled?.[1] ?? titled?.[2] ?? info.replace(/^[\w+#-]+(?:[: ]+|$)/, '');
}

const LEADER = /^(?:#{1,6} +|[-*+>] +|\d+[.)] +|\/\/ *|\/\* *|<!-- *|-- +|\p{Extended_Pictographic}\uFE0F? *)/u;
const TRAILER = /(?::|\*\/|-->| \((?:new|new file|modified|updated|changed|continued)\))$/i;
const LABEL = /^(?:\*\*)?(?:new )?(?:file ?name|file ?path|file|path)(?: \d+)?(?:\*\*)?:(?:\*\*(?= ))?/i;
const WRAPPED = [
  /^\*\*(.+)\*\*$/,
  /^\*(.+)\*$/,
  /^`([^`]+)`$/,
  /^"([^"]+)"$/,
  /^'([^']+)'$/,
  /^\[([^\]]+)\]\([^)]*\)$/,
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

function pathsIn(sentence: string): string[] {
  const words = sentence.match(/`[^`]+`|[^\s`*"]+/g) ?? [];
  return words
    .map((word) => withoutRange(word.replace(/^[`(']|[`)'.,:;]{1,3}$/g, '')).path)
    .filter((word) => isPath(word.replaceAll(' ', '_')));
}
