import MarkdownIt from 'markdown-it';
import type { ParsedDocument } from './parsed-document.js';

export function parseMarkdown(texts: readonly string[]): ParsedDocument {
  const trimmed = texts.map((text) => text.trimEnd());
  const frontMatter = trimmed.slice(0, trimmed[0] === '---' ? trimmed.indexOf('---', 1) + 1 : 0);
  // The parser would take a lone CR for the end of a line, and count differently.
  const body = texts.map((text, i) => (i < frontMatter.length ? '' : text.replaceAll('\r', ' ')));
  const tokens = new MarkdownIt('commonmark').disable('inline').parse(body.join('\n'), {});
  const headings = tokens.filter(({ type, level }) => type === 'heading_open' && level === 0);
  const levels = new Map(headings.map(({ map, tag }) => [map?.[0], Number(tag.slice(1))]));
  return {
    title: /^title: *["']?(.*[^"'\s])/m.exec(frontMatter.join('\n'))?.[1],
    hasSourceLines: true,
    lines: texts.map((text, i) => ({ text, level: levels.get(i) })),
  };
}
