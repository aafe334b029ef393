import { indentOf } from './lines.js';

export interface ReasoningTag {
  readonly name: string;
  readonly closes: boolean;
  /** Offsets in the line. */
  readonly start: number;
  readonly end: number;
}

const TAG = /<(\/?)(think|thinking|reasoning)>/gi;

/** The reasoning tags in a line of prose, except those that it only mentions: in quotes, or as a word in a sentence. */
export function reasoningTags(line: string): ReasoningTag[] {
  const outsideCode = line.replace(/`[^`]+`/g, (code) => '`'.repeat(code.length));
  const tags = [...outsideCode.matchAll(TAG)]
    .map(({ 0: tag, 1: slash, 2: name = '', index: start }) => {
      return { name: name.toLowerCase(), closes: slash === '/', start, end: start + tag.length };
    })
    .filter(({ start, end }) => !(/['"]/.test(line[start - 1] ?? '') && line[start - 1] === line[end]));
  if (tags.some(({ closes }) => closes) && tags.some(({ closes }) => !closes)) return tags;
  const [first, last] = [indentOf(line).length, line.trimEnd().length];
  return tags.filter(
    ({ start, end }) => start === first || end === last || line[start - 1] !== ' ' || !/[ .,;:]/.test(line[end] ?? ''),
  );
}
