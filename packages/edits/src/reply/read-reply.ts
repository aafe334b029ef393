import { type Finish, GermaneError } from '@germane/core';
import { decodeText } from '@germane/workspace';
import { refusal } from '../refusal.js';
import { isMarker, pairMarkers, readBlock } from './blocks.js';
import { readDiff, startsDiff } from './diffs.js';
import { ASK_AGAIN, ASK_FOR_ALL, type Edit, type Passage } from './edit.js';
import { readEnvelope, startsEnvelope } from './envelopes.js';
import { type Fence, fenceOf, isBlank } from './lines.js';
import { namingIn } from './naming.js';
import { reasoningTags } from './reasoning.js';

export interface Reply {
  readonly edits: readonly Edit[];
  readonly warnings: readonly string[];
}

const MAX_MEGABYTES = 10;
const MAX_EDITS = 2000;

const UNFINISHED: Record<Exclude<Finish, 'stop'>, [reason: string, remedy: string]> = {
  length: ["was cut off at the model's length limit", 'Ask for a smaller change, or allow a longer reply.'],
  filtered: ["was stopped by the provider's content filter", 'Word the request differently.'],
  broken: ['broke off before its end', 'Try again.'],
};

/** Finds the edits in a reply, or refuses it whole: to apply some would leave the code half changed. */
export function readReply(reply: string | Uint8Array, finish?: Finish): Reply {
  if (finish && finish !== 'stop') throw refusal('The reply', ...UNFINISHED[finish]);
  const bytes = typeof reply === 'string' ? Buffer.from(reply) : reply;
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw tooMuch(`is larger than ${MAX_MEGABYTES} MB`);
  const text = decodeText(bytes)?.text;
  if (text === undefined || text.includes('\0')) throw refusal('The reply', 'is not text', 'Save it as plain text.');
  if (isBlank(text)) throw refusal('The reply', 'is empty', ASK_FOR_ALL);

  const { passages, drafts } = new Scanner(text.split('\n').map(withPlainIndent), finish === 'stop').scan();
  const fault = passages.find((passage) => passage.fault)?.fault;
  if (fault) throw refusal('The reply', fault.reason, fault.remedy);
  const edits = passages.flatMap((passage) => passage.edits ?? []);
  if (edits.length > MAX_EDITS) throw tooMuch(`has more than ${MAX_EDITS} edits`);
  if (edits.length === 0) {
    const reason = drafts ? 'has edits only inside its reasoning' : 'has no edits';
    throw refusal('The reply', reason, 'Ask for SEARCH/REPLACE blocks or a unified diff.');
  }
  const warnings = passages.flatMap((passage) => passage.warnings ?? []);
  return { edits, warnings: drafts ? [...warnings, "Edits inside the reply's reasoning were left out."] : warnings };
}

/** Text that is copied from a web page may be indented with no-break spaces. */
function withPlainIndent(line: string): string {
  return line.replace(/^[-+]?\s+/, (indent) => indent.replaceAll('\u00A0', ' '));
}

function tooMuch(reason: string): GermaneError {
  return new GermaneError('limit-exceeded', `The reply ${reason}, so nothing was changed.`, 'Apply it in parts.');
}

/** Walks the prose, and hands each block or diff to its reader. Tags and fences inside those are never seen here. */
class Scanner {
  private readonly passages: Passage[] = [];
  private readonly pairs: ReadonlyMap<number, number>;
  /** The lines since the last edit. */
  private prose: string[] = [];
  private fence: Fence | undefined;
  private reasoning: { readonly name: string; readonly from: number } | undefined;
  private drafts = false;
  private followsHunk = false;
  /** The first line of a diff that has no hunk header. It may be an edit, or only show one that is made elsewhere. */
  private sketch: number | undefined;

  constructor(
    private readonly lines: string[],
    private readonly isWhole: boolean,
  ) {
    this.pairs = pairMarkers(lines);
  }

  scan(): { passages: Passage[]; drafts: boolean } {
    for (let index = 0; index < this.lines.length; ) {
      const passage = this.passageAt(index);
      if (passage) {
        this.passages.push(passage);
        this.prose = [];
        this.followsHunk = passage.edits?.at(-1)?.kind === 'hunk';
      } else this.readProse(index);
      index = passage?.end ?? index + 1;
    }
    if (this.reasoning) throw refusal('The reply', 'is cut off inside its reasoning', ASK_FOR_ALL);
    if (this.endsAtStartOfEdit()) this.fail('is cut off at the start of an edit', ASK_FOR_ALL);
    const warnings = this.sketch
      ? [`The diff at line ${this.sketch} of the reply has no @@ line, and was left out.`]
      : [];
    return { passages: [...this.passages, { end: this.lines.length, warnings }], drafts: this.drafts };
  }

  private passageAt(index: number): Passage | undefined {
    const { lines, pairs, prose, isWhole } = this;
    if (isMarker(lines[index] ?? '')) return readBlock(lines, index, pairs, namingIn(prose));
    if (startsEnvelope(lines[index] ?? '')) return readEnvelope(lines, index);
    if (!startsDiff(lines, index)) return undefined;
    return readDiff(lines, index, { isFenced: this.fence !== undefined, isWhole }, namingIn(prose));
  }

  private readProse(index: number): void {
    const line = this.afterReasoning(this.lines[index] ?? '');
    const fence = fenceOf(line);
    if (fence) {
      const closes = this.fence && fence.info === '' && fence.marks.startsWith(this.fence.marks);
      this.fence = closes ? undefined : (this.fence ?? fence);
      this.followsHunk = false;
    }
    if (this.followsHunk && /^[-+](?:\t| {2}|[A-Za-z_}])/.test(line))
      this.fail(`has a changed line outside any hunk, at its line ${index + 1}`, ASK_AGAIN);
    if (/^(?:diff|patch)\b/.test(this.fence?.info ?? '') && /^[-+](?!--|\+\+)/.test(line)) this.sketch ??= index + 1;
    if (/^(?:From [0-9a-f]{40} |Subject: )/.test(line)) this.followsHunk = false;
    this.prose.push(line);
  }

  /** Drops what a closing tag shows to be reasoning. Some servers leave out the opening tag. */
  private afterReasoning(line: string): string {
    let rest = line;
    for (const { name, closes, end } of reasoningTags(line)) {
      if (!closes) this.reasoning ??= { name, from: this.passages.length };
      if (!closes || (this.reasoning && this.reasoning.name !== name)) continue;
      const dropped = this.passages.splice(this.reasoning?.from ?? 0);
      this.drafts ||= dropped.some(({ edits }) => edits?.length);
      [this.reasoning, this.fence, this.prose, this.followsHunk] = [undefined, undefined, [], false];
      this.sketch = undefined;
      rest = line.slice(end);
    }
    return rest;
  }

  private endsAtStartOfEdit(): boolean {
    const last = this.prose.findLast((line) => !isBlank(line))?.trim() ?? '';
    if (/^(?:<{2,9}(?: S[EARC]*)?|@@?|--- [ab]\/\S*|diff --?g?i?t?)$/.test(last)) return true;
    const opensFence = this.fence !== undefined && this.prose.some((line) => fenceOf(line)?.info);
    return opensFence && !this.isWhole && this.passages.length > 0;
  }

  private fail(reason: string, remedy: string): void {
    this.passages.push({ end: this.lines.length, fault: { reason, remedy } });
  }
}
