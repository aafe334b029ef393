import { basename } from 'node:path';
import { GermaneError, splitLines } from '@germane/core';
import { decodeText, maskText } from '@germane/workspace';
import { encodingWarnings } from '@germane/workspace/internal';
import type { ParsedDocument } from './parsed-document.js';
import { headingText, type Passage, passagesOf } from './passages.js';
import { parsePlainText } from './plain.js';

/** Every text in it has been masked. */
export interface ReadDocument {
  readonly source: string;
  readonly title: string;
  readonly passages: readonly Passage[];
  readonly warnings: readonly string[];
}

/** The files of a folder that count as documents. Any other text file can be named by itself. */
export const DOCUMENT_NAME: RegExp = /\.(md|mdx|markdown|txt|text|rst|adoc|x?html?|pdf)$/i;

const MAX_TITLE_LENGTH = 200;

/** Splits Markdown, text, HTML or a PDF into passages. The library for a format is loaded when it is first met. */
export async function readDocument(path: string, bytes: Buffer, signal?: AbortSignal): Promise<ReadDocument> {
  const { text: source } = await maskText(path);
  const parsed = await parseDocument(source, bytes, signal);
  // The document is masked whole, since a key may span two passages.
  const masked = await maskText(parsed.lines.map(({ text }) => text).join('\n'));
  const texts = masked.text.split('\n');
  const lines = parsed.lines.map((line, i) => ({ ...line, text: texts[i] ?? '' }));
  const passages = passagesOf({ ...parsed, lines });
  if (passages.length === 0)
    throw new GermaneError('file-unreadable', `${source} has no text.`, 'Add a document that has some.');
  const heading = lines.find(({ level }) => level !== undefined);
  const title = await maskText(parsed.title?.trim() || (heading && headingText(heading)) || basename(source));
  return {
    source,
    title: title.text.slice(0, MAX_TITLE_LENGTH).toWellFormed(),
    passages,
    warnings: [...(parsed.warnings ?? []), ...(masked.masks.length > 0 ? [`A secret in ${source} was masked.`] : [])],
  };
}

async function parseDocument(name: string, bytes: Buffer, signal?: AbortSignal): Promise<ParsedDocument> {
  if (/\.pdf$/i.test(name) || bytes.toString('latin1', 0, 5) === '%PDF-')
    return (await import('./pdf.js')).parsePdf(name, bytes, signal);
  const decoded = decodeText(bytes);
  if (!decoded)
    throw new GermaneError('file-unreadable', `${name} is binary.`, 'Export it as Markdown, text, HTML or PDF.');
  const warnings = encodingWarnings([{ path: name, encoding: decoded.encoding }]);
  return { ...(await parseText(name, decoded.text)), warnings };
}

async function parseText(name: string, text: string): Promise<ParsedDocument> {
  if (/\.(md|mdx|markdown)$/i.test(name)) return (await import('./markdown.js')).parseMarkdown(splitLines(text));
  if (/\.x?html?$/i.test(name) || /^\s*<(!doctype html|html)\b/i.test(text))
    return (await import('./html.js')).parseHtml(text);
  return parsePlainText(splitLines(text));
}
