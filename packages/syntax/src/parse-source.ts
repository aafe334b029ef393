import { type Chunk, type FileSyntax, lineRange, splitLines } from '@germane/core';
import { chunkCode } from './chunks/code.js';
import { Page } from './chunks/partition.js';
import { chunkMarkdown, chunkRestructuredText, chunkText } from './chunks/prose.js';
import { scanLines } from './fallback/scan.js';
import { recordOf } from './language-of.js';
import { anyLanguage } from './languages/line-dialects.js';
import { outlineOf } from './outline/outline.js';
import { captureWith } from './tree-sitter.js';

/** Keys cached parses. Raise it with any change to a query, a grammar or the code that can change a result. */
export const SYNTAX_VERSION: string = '11';

/** The text must have `\n` line endings. An unknown language is read as plain text. */
export async function parseSource(text: string, languageId: string): Promise<FileSyntax> {
  const page = new Page(splitLines(text));
  const outline = await outlineIn(text, languageId);
  if (!outline)
    return { definitions: [], references: [], imports: [], scopes: [], chunks: chunkProse(page, languageId) };

  const syntax = { ...outline, chunks: chunkCode(page, outline) };
  return recordOf(languageId).isComponent ? withComponent(syntax) : syntax;
}

/** The whole file is a definition too. It is added last, since it gives no name to a chunk and contains no member. */
function withComponent(syntax: FileSyntax): FileSyntax {
  const { chunks, definitions, facts } = syntax;
  const [startLine, endLine] = [chunks[0]?.startLine, chunks.at(-1)?.endLine];
  if (!startLine || !endLine) return syntax;
  const signature = lineRange(startLine, startLine);
  const component = { name: 'default', kind: 'function', startLine, endLine, nameLine: startLine, signature } as const;
  return {
    ...syntax,
    definitions: [{ ...component, exported: true }, ...definitions],
    facts: { definitions: [{}, ...(facts?.definitions ?? [])], exports: facts?.exports ?? [] },
  };
}

async function outlineIn(text: string, languageId: string): Promise<Omit<FileSyntax, 'chunks'> | undefined> {
  const { grammar, lines } = recordOf(languageId);
  const captures = grammar && (await captureWith(grammar, text));
  if (captures) return outlineOf(text, captures, grammar);
  const dialect = grammar ? anyLanguage : lines;
  return dialect && outlineOf(text, dialect.scan?.(text) ?? scanLines(text, dialect), dialect);
}

function chunkProse(page: Page, languageId: string): Chunk[] {
  if (languageId === 'markdown') return chunkMarkdown(page);
  return languageId === 'rst' ? chunkRestructuredText(page) : chunkText(page);
}
