import { piecesOf } from '../pieces.js';
import type { Line, ParsedDocument } from './parsed-document.js';

export interface Passage {
  /** The headings that it stands under, the outermost first: `Setup > Linux`. */
  readonly heading: string;
  readonly text: string;
  readonly page?: number;
  /** Set where the text is whole lines of the file. */
  readonly startLine?: number;
}

interface Section {
  readonly heading: string;
  readonly start: number;
  readonly lines: Line[];
  hasBody: boolean;
}

const MAX_HEADING_LENGTH = 120;
const HEADINGS_CITED = 3;

/** No passage crosses a heading or a page. A heading with no text of its own stays with the next. */
export function passagesOf({ lines, hasSourceLines }: ParsedDocument): Passage[] {
  return sectionsOf(lines).flatMap(({ heading, start, lines: own }) =>
    piecesOf(own.map(({ text }) => text)).map(({ first, text, isWholeLines }) => ({
      heading,
      text,
      page: own[first]?.page,
      startLine: hasSourceLines && isWholeLines ? start + first + 1 : undefined,
    })),
  );
}

/** A heading's words, without the marks that make it one. */
export function headingText({ text }: Line): string {
  const words = text.slice(0, 2 * MAX_HEADING_LENGTH).replace(/^\s*[#=]+\s|\s(#+|\{#.*\})\s*$/g, '');
  return words.trim().slice(0, MAX_HEADING_LENGTH).toWellFormed();
}

function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let trail: Line[] = [];
  for (const [start, line] of lines.entries()) {
    const { level, page, text } = line;
    let section = sections.at(-1);
    if (level !== undefined) trail = [...trail.filter((outer) => (outer.level ?? 0) < level), line];
    if (!section || level !== undefined || page !== lines[start - 1]?.page) {
      const bare = section?.hasBody === false ? sections.pop() : undefined;
      const heading = trail.slice(-HEADINGS_CITED).map(headingText).join(' > ');
      section = { start, lines: [], hasBody: false, ...bare, heading };
      sections.push(section);
    }
    section.lines.push(line);
    section.hasBody ||= level === undefined && /[\p{L}\p{N}]/u.test(text);
  }
  return sections;
}
