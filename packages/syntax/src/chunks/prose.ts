import { type Chunk, lineRange } from '@germane/core';
import { layoutCost, type Page } from './partition.js';

interface Heading {
  readonly line: number;
  /** The line after the heading and its underline. */
  readonly bodyLine: number;
  readonly title: string;
}

const INSIDE_FENCE_COST = 6;

export function chunkText(page: Page): Chunk[] {
  return page.partition((line) => layoutCost(page, line));
}

export function chunkMarkdown(page: Page): Chunk[] {
  const fenced = fencedLines(page);
  const headings = page.lines.flatMap((_, index) =>
    fenced.has(index + 1) ? [] : (markdownHeading(page, index + 1) ?? []),
  );
  return chunkSections(page, headings, fenced);
}

export function chunkRestructuredText(page: Page): Chunk[] {
  const headings = page.lines.flatMap(
    (_, index) => underlinedHeading(page, index + 1, /^([=\-~^"'`#*+_.:])\1{2,}$/) ?? [],
  );
  return chunkSections(page, headings, new Set());
}

/** Every section starts a chunk, except that a heading with no text of its own stays with the next. */
function chunkSections(page: Page, headings: readonly Heading[], fenced: ReadonlySet<number>): Chunk[] {
  const costOf = (line: number): number => layoutCost(page, line) + (fenced.has(line) ? INSIDE_FENCE_COST : 0);
  const sections = [{ line: 1, bodyLine: 1, title: '' }, ...headings];
  let startLine = 1;
  return sections.flatMap(({ bodyLine, title }, index) => {
    const next = sections[index + 1];
    const endLine = next ? next.line - 1 : page.lines.length;
    if (next && !page.lines.slice(bodyLine - 1, endLine).some((text) => text.trim())) return [];
    const chunks = page.partition(costOf, lineRange(startLine, endLine));
    startLine = endLine + 1;
    return title ? chunks.map((chunk) => ({ ...chunk, symbol: title })) : chunks;
  });
}

function markdownHeading(page: Page, line: number): Heading | undefined {
  const title = /^ {0,3}#{1,6}[ \t]+(\S.{0,200})/.exec(page.textAt(line))?.[1];
  if (!title) return underlinedHeading(page, line, /^(?:={2,}|-{2,})$/);
  return { line, bodyLine: line + 1, title: title.trim().replace(/\s+(?:#+|\{#[^}]*\})$/, '') };
}

function underlinedHeading(page: Page, line: number, rule: RegExp): Heading | undefined {
  const [above = '', title = '', below = ''] = [-1, 0, 1].map((step) => page.textAt(line + step).trimEnd());
  if (!title || !rule.test(below) || rule.test(title)) return undefined;
  const hasOverline = above === below && page.isBlank(line - 2);
  if (!hasOverline && (above || /^\s/.test(title))) return undefined;
  return { line: hasOverline ? line - 1 : line, bodyLine: line + 2, title: title.trim().slice(0, 200) };
}

/** The lines of code blocks and of the front matter, after the one that opens each. */
function fencedLines({ lines }: Page): Set<number> {
  const fenced = new Set<number>();
  let fence = lines[0] === '---' && lines.includes('---', 1) ? '---' : undefined;
  lines.forEach((text, index) => {
    if (!fence) {
      fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1];
    } else if (index > 0) {
      fenced.add(index + 1);
      if (text.trim().startsWith(fence) && /^[-`~]+$/.test(text.trim())) fence = undefined;
    }
  });
  return fenced;
}
