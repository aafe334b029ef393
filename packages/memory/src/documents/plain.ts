import type { ParsedDocument } from './parsed-document.js';

const RULE = /^([=\-~^"'`#*+_.:])\1{2,}\s*$/;
/** As AsciiDoc and Org mark a heading, and as people do in notes. */
const MARKED = /^(={1,6}|#{1,6}) \S/;

/** A heading starts with `#` or `=`, or is underlined. As in reStructuredText, each new kind of underline is a level deeper. */
export function parsePlainText(texts: readonly string[]): ParsedDocument {
  const styles: string[] = [];
  const levelOf = (text: string, i: number): number | undefined => {
    const [above = '', below = ''] = [texts[i - 1], texts[i + 1]];
    const isOverlined = above === below && RULE.test(above);
    if (!isOverlined && (above.trim() || /^\s/.test(text))) return undefined;
    if (!text.trim() || RULE.test(text) || !RULE.test(below)) return MARKED.exec(text)?.[1]?.length;
    const style = `${below[0]}${isOverlined}`;
    if (!styles.includes(style)) styles.push(style);
    return styles.indexOf(style) + 1;
  };
  return { hasSourceLines: true, lines: texts.map((text, i) => ({ text, level: levelOf(text, i) })) };
}
