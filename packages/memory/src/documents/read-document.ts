import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { GermaneError, splitLines } from '@germane/core';
import { decodeText, maskText } from '@germane/workspace';
import type { Outline } from './outline.js';
import { headingText, type Passage, passagesOf } from './passages.js';
import { plainOutline } from './plain.js';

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
  const outline = await outlineOf(source, bytes, signal);
  // The document is masked whole, since a key may span two passages.
  const masked = await maskText(outline.lines.map(({ text }) => text).join('\n'));
  const texts = masked.text.split('\n');
  const lines = outline.lines.map((line, i) => ({ ...line, text: texts[i] ?? '' }));
  const passages = passagesOf({ ...outline, lines });
  if (passages.length === 0)
    throw new GermaneError('file-unreadable', `${source} has no text.`, 'Add a document that has some.');
  const heading = lines.find(({ level }) => level !== undefined);
  const title = await maskText(outline.title?.trim() || (heading && headingText(heading)) || basename(source));
  return {
    source,
    title: title.text.slice(0, MAX_TITLE_LENGTH).toWellFormed(),
    passages,
    warnings: [...(outline.warnings ?? []), ...(masked.masks.length > 0 ? [`A secret in ${source} was masked.`] : [])],
  };
}

async function outlineOf(name: string, bytes: Buffer, signal?: AbortSignal): Promise<Outline> {
  if (/\.pdf$/i.test(name) || bytes.toString('latin1', 0, 5) === '%PDF-')
    return (await import('./pdf.js')).pdfOutline(name, bytes, signal);
  const text = decodeText(bytes)?.text;
  if (text === undefined)
    throw new GermaneError('file-unreadable', `${name} is binary.`, 'Export it as Markdown, text, HTML or PDF.');
  if (/\.(md|mdx|markdown)$/i.test(name)) return (await import('./markdown.js')).markdownOutline(splitLines(text));
  if (/\.x?html?$/i.test(name) || /^\s*<(!doctype html|html)\b/i.test(text))
    return (await import('./html.js')).htmlOutline(asDeclared(bytes) ?? text);
  return plainOutline(splitLines(text));
}

/** A page that is not Unicode usually says what it is, which beats a guess. */
function asDeclared(bytes: Buffer): string | undefined {
  const charset = /<meta[^>]+charset=["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, 2048))?.[1];
  if (!charset || /^utf/i.test(charset) || isUtf8(bytes)) return undefined;
  try {
    // Node 20 reads windows-1252 as Latin-1 unless it is streaming.
    return new TextDecoder(charset).decode(bytes, { stream: true }).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}
