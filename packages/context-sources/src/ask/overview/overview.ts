import type { IndexedFile } from '@germane/code-index';
import { type Candidate, folderOf, headOf, type LineRange, lineRange, mergeRanges } from '@germane/core';
import type { CodeReader } from '../../code-reader.js';
import { wholeFile } from '../../codebase.js';
import { type AskRequest, type Collection, ContextSource, type Request } from '../../context-source.js';
import { largestFirst, rendering } from '../../renderings.js';
import { OVERVIEW } from '../../weights.js';
import { overviewScope } from '../routes.js';
import { MANIFEST, README } from './descriptions.js';
import { entryPoints } from './entry-points.js';
import { projectMap } from './project-map.js';

const DESIGN_DOCUMENT = /^(docs?\/)?(architecture|design|hacking)\.\w+$/i;
const MAX_MANIFESTS = 2;
/** How many of a file's first lines are offered. A half and a quarter of them are offered too, for less. */
const LINES = { readme: 100, design: 70, manifest: 50 };
const HEADS = [
  { share: 1, worth: 1 },
  { share: 0.5, worth: 0.8 },
  { share: 0.25, worth: 0.5 },
];
const REASONS = { readme: 'the README', design: 'describes the design', manifest: 'a manifest' };
const MARKUP_ONLY = /^\s*(?:\[?!\[|<|\[[^\]]+\]: |\.\. (?:image|\|)|:\w+: |$)/;

/** For a question about the whole workspace or a whole folder: its README, manifests, entry points and a map. */
export class Overview extends ContextSource<'ask'> {
  readonly id = 'overview';
  readonly tasks = ['ask'] as const;

  override isWanted(request: Request): boolean {
    return request.task === 'ask' && overviewScope(request.question, request.code) !== undefined;
  }

  async collect({ code, question }: AskRequest): Promise<Collection> {
    const scope = overviewScope(question, code) ?? '';
    const prefix = scope && `${scope}/`;
    const files = code.files.filter(({ path, lines }) => path.startsWith(prefix) && lines > 0);
    const named = (pattern: RegExp): IndexedFile[] =>
      files.filter(({ path }) => pattern.test(path.slice(prefix.length)));
    const [readme] = named(README)
      .filter(({ path }) => folderOf(path) === scope)
      .sort((a, b) => a.path.length - b.path.length);
    const manifests = named(MANIFEST).filter(({ path }) => folderOf(path) === scope);
    return [
      ...(readme ? [headCandidate(code, readme, 'readme')] : []),
      ...named(DESIGN_DOCUMENT)
        .slice(0, 1)
        .map((file) => headCandidate(code, file, 'design')),
      ...projectMap(code, scope, files),
      ...manifests.slice(0, MAX_MANIFESTS).map((file) => headCandidate(code, file, 'manifest')),
      ...entryPoints(code, files),
    ];
  }
}

function headCandidate(code: CodeReader, file: IndexedFile, kind: keyof typeof LINES): Candidate {
  const lines = code.lines(file.path);
  const head = (length: number): LineRange[] => {
    const { endLine } = headOf(wholeFile(file), length);
    // What a Go module needs only through others says nothing about it.
    const firstIndirect = lines.findIndex((text) => text.endsWith('// indirect'));
    const direct = firstIndirect > 0 ? lines.slice(0, firstIndirect).lastIndexOf(')') + 1 : 0;
    if (kind === 'manifest' || file.kind !== 'prose') return [lineRange(1, Math.min(endLine, direct || endLine))];
    // A document ends with a paragraph, and leaves out its badges and logos.
    const last = endLine === file.lines ? endLine : lines.slice(0, endLine + 1).findLastIndex((text) => !text.trim());
    const kept = lines
      .slice(0, last > 0 ? last : endLine)
      .flatMap((text, i) => (isWorded(text) ? lineRange(i + 1) : []));
    return mergeRanges(kept, 1);
  };
  return {
    source: 'overview',
    priority: 'found',
    relevance: OVERVIEW[kind],
    reason: REASONS[kind],
    listing: code.listing(file),
    renderings: largestFirst(
      ...HEADS.map(({ share, worth }) => rendering('excerpt', worth, head(Math.ceil(share * LINES[kind])))),
    ),
  };
}

/** False for a line of images, links' addresses or bare tags. */
function isWorded(line: string): boolean {
  return !MARKUP_ONLY.test(line) || /^\s*<(?!img|a )\w[^>]*>\s*[\p{L}]/u.test(line);
}
