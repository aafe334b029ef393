import { GermaneError, groupBy, messageOf, sumOf } from '@germane/core';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { Line, ParsedDocument } from './parsed-document.js';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Sizes are in points. `baseline` counts from the foot of the page. */
interface PrintedLine {
  text: string;
  size: number;
  readonly baseline: number;
  readonly page: number;
}

/** How much larger than the body a heading is set. */
const HEADING_SCALE = 1.15;
const MAX_HEADING_LENGTH = 120;
/** Lines further apart than this, in their own size, are in different paragraphs. */
const PARAGRAPH_GAP = 1.45;
const MIN_PAGES_WITH_HEADER = 3;
/** Anything larger at the top of each page is a title, as on slides. */
const MAX_HEADER_SIZE = 11.5;

/** The text layer of a PDF. Headings are the lines set larger than the body. */
export async function parsePdf(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<ParsedDocument> {
  // Loaded first, so that a failure to load is not reported as a broken PDF. Releases of unpdf after 1.6 need Node 22.
  await getResolvedPDFJS();
  const { pages, title } = await readPages(bytes, signal).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw unreadable(name, cause);
  });
  const blank = pages.filter(({ length }) => length === 0).length;
  if (blank === pages.length) {
    const remedy = 'Give it a text layer with an OCR tool such as ocrmypdf, and add it again.';
    throw new GermaneError('file-unreadable', `${name} has no text: its pages look scanned.`, remedy);
  }
  const warnings =
    blank > 0 ? [`${name} has no text on ${blank} of its ${pages.length} pages, which may be scans.`] : [];
  return { title, warnings, lines: withHeadings(withoutHeadersAndFooters(pages)) };
}

async function readPages(bytes: Uint8Array, signal?: AbortSignal): Promise<{ pages: PrintedLine[][]; title?: string }> {
  // pdf.js takes over the array that it is given, and logs to stdout unless told not to.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
  try {
    const pages: PrintedLine[][] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      signal?.throwIfAborted();
      pages.push(await linesOn(pdf, page));
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: string };
    return { pages, title: Title };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function linesOn(pdf: Pdf, page: number): Promise<PrintedLine[]> {
  const lines: PrintedLine[] = [];
  for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
    if (!('str' in item) || !item.str) continue;
    const [line, baseline, size] = [lines.at(-1), item.transform[5], Math.round(item.height * 2) / 2];
    const text = item.str.replace(/\p{Cc}/gu, ' ');
    if (line && Math.abs(line.baseline - baseline) <= Math.max(line.size, size) / 2) {
      if (text.trim().length > line.text.length) line.size = size;
      line.text += text;
    } else if (text.trim()) lines.push({ text, size, baseline, page });
  }
  return lines;
}

/** A page's first or last line is a header or footer if other pages have the same line there, apart from its digits. */
function withoutHeadersAndFooters(pages: readonly PrintedLine[][]): PrintedLine[] {
  const edges = pages.flatMap((lines) => (lines.length > 3 ? [...lines.slice(0, 1), ...lines.slice(-1)] : []));
  const alike = groupBy(edges, ({ text, baseline }) => `${Math.round(baseline)} ${text.replace(/\d+/g, '')}`);
  const margins = new Set([...alike.values()].filter(({ length }) => length >= MIN_PAGES_WITH_HEADER).flat());
  return pages.flat().filter((line) => !margins.has(line) || line.size > MAX_HEADER_SIZE);
}

function withHeadings(lines: readonly PrintedLine[]): Line[] {
  const amounts = [...groupBy(lines, ({ size }) => size)].map(([size, set]) => ({
    size,
    characters: sumOf(set, ({ text }) => text.length),
  }));
  const body = amounts.reduce((most, next) => (next.characters > most.characters ? next : most)).size;
  const headingSizes = amounts.flatMap(({ size }) => (size >= body * HEADING_SCALE ? size : [])).sort((a, b) => b - a);
  return lines.flatMap(({ text, size, baseline, page }, i) => {
    const isHeading = headingSizes.includes(size) && text.length <= MAX_HEADING_LENGTH && /\p{L}{2}/u.test(text);
    const line = { text: text.trimEnd(), page, level: isHeading ? headingSizes.indexOf(size) + 1 : undefined };
    const gap = (lines[i - 1]?.baseline ?? baseline) - baseline;
    return gap > size * PARAGRAPH_GAP ? [{ text: '', page }, line] : line;
  });
}

function unreadable(name: string, cause: unknown): GermaneError {
  const [problem, remedy] =
    (cause as Error | undefined)?.name === 'PasswordException'
      ? ['is encrypted with a password', 'Save a copy without the password, and add that.']
      : [`is a broken PDF (${messageOf(cause).replace(/\.$/, '')})`, 'Download or export it again.'];
  return new GermaneError('file-unreadable', `${name} ${problem}.`, remedy, { cause });
}
