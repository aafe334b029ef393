import {
  type Candidate,
  contains,
  type Definition,
  formatRange,
  isCallable,
  type LineMark,
  type LineRange,
  type Listing,
  lineCount,
  lineRange,
  overlaps,
  qualifiedName,
  type Rendering,
  sumOf,
  widen,
} from '@germane/core';
import { wholeFile } from '../codebase.js';
import type { Collection, EditRequest } from '../context-source.js';
import { importsUsedIn, largestFirst, rendering } from '../renderings.js';
import { EDIT } from '../weights.js';
import { EditSource } from './edit-source.js';

/** An enclosing definition that adds more lines than this is shown in part. */
const MAX_SURROUNDING_LINES = 150;
/** A class or file that adds no more than this is shown whole, even around a whole definition. */
const MAX_CLASS_LINES = 30;
const NEAR = 5;
const FAR = 20;

/** The selected lines, the function or class around them, and the imports that they use. */
export class SelectionSource extends EditSource {
  readonly id = 'selection';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const { code, file, range } = request;
    if (request.isNew) return [newFile(request)];
    const listing = markedListing(request);
    const around = code.enclosing(file, range).filter((definition) => !contains(range, definition));
    const found = (relevance: number, reason: string, renderings: Rendering[]): Candidate[] =>
      renderings[0]?.ranges?.length
        ? [{ source: this.id, priority: 'found', relevance, reason, note: '', listing, renderings }]
        : [];
    const enclosing = around.at(-1);
    const place = enclosing ? `${qualifiedName(enclosing)} encloses the selection` : 'around the selection';
    const signatures = around.map(({ signature }) => signature);
    const [note, renderings] = [noteOn(request), selected(request)];
    return [
      { source: this.id, priority: 'subject', relevance: 1, reason: 'selected', note, listing, renderings },
      ...found(EDIT.surroundings, place, surroundings(request, enclosing)),
      ...found(EDIT.enclosingSignatures, 'the definitions around the selection', [
        rendering('signature', 1, signatures),
      ]),
      ...found(EDIT.imports, 'imports that the selection uses', [
        rendering('excerpt', 1, importsUsedIn(code, file, range)),
      ]),
    ];
  }
}

function newFile({ code, file }: EditRequest): Candidate {
  const renderings = [{ detail: 'full', worth: 1, text: 'a new file, to be written' }] as const;
  return {
    source: 'selection',
    priority: 'subject',
    relevance: 1,
    reason: 'to be created',
    listing: code.listing(file),
    renderings,
  };
}

function noteOn({ range, cursor }: EditRequest): string {
  if (lineCount(range) === 1) return `line ${range.startLine} is selected`;
  return `lines ${formatRange(range)} are selected${cursor ? `; the user pointed at line ${cursor}` : ''}`;
}

function markedListing({ code, file, range }: EditRequest): Listing {
  const marks = new Map<number, LineMark>();
  for (let line = range.startLine; line <= range.endLine; line++) marks.set(line, 'selected');
  return { ...code.listing(file), marks };
}

/** A selection that does not fit keeps the lines around the cursor if there is one, or else its start. */
function selected({ code, file, range, cursor }: EditRequest): Rendering[] {
  const inside = code
    .syntax(file.path)
    .definitions.filter((definition) => !definition.local && contains(range, definition));
  const nearCursor = cursor
    ? [60, 15, 3].map((margin, i) => rendering('excerpt', 0.8 / (1 + i), [widen(lineRange(cursor), margin, range)]))
    : [];
  const signatures = inside.map(({ signature }) => signature);
  const skeleton = inside.length > 1 && !cursor && rendering('skeleton', 0.3, signatures);
  return largestFirst(
    { ...rendering('full', 1, [range]), cuttable: !cursor },
    ...nearCursor,
    skeleton && { ...skeleton, cuttable: true },
  );
}

/** The rest of each function that the selection is in or cuts through. Whole definitions need no neighbours. */
function surroundings({ code, file, range }: EditRequest, enclosing: Definition | undefined): Rendering[] {
  const { definitions } = code.syntax(file.path);
  const bounds = enclosing ?? wholeFile(file);
  const opened = definitions.find((other) => other.startLine === range.startLine && contains(range, other));
  const cut = definitions.filter(
    (other) => overlaps(other, range) && !contains(range, other) && !contains(other, range),
  );
  const isInFunction = enclosing !== undefined && isCallable(enclosing.kind);
  const doc = opened?.doc && !contains(range, opened.doc) ? [opened.doc] : [];
  const isSmall = lineCount(bounds) - lineCount(range) <= MAX_CLASS_LINES;
  if (opened && cut.length === 0 && !isInFunction)
    return largestFirst(isSmall && rendering('full', 1, [bounds]), doc.length > 0 && rendering('excerpt', 0.9, doc));

  const whole = rendering('full', 1, [
    ...doc,
    ...(isInFunction || isSmall ? [bounds] : [widen(range, NEAR, bounds), ...cut]),
  ]);
  const near = (margin: number): LineRange[] => [
    widen(range, margin, bounds),
    ...doc,
    ...cut.map(({ signature }) => signature),
  ];
  return largestFirst(
    sumOf(whole.ranges ?? [], lineCount) - lineCount(range) <= MAX_SURROUNDING_LINES && whole,
    rendering('excerpt', 0.8, near(FAR)),
    rendering('excerpt', 0.5, near(NEAR)),
  );
}
