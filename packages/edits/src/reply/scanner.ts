import { refusal } from '../refusal.js';
import { isMarker, pairMarkers, readBlock } from './blocks.js';
import { readCodeBlock, unfencedCode } from './code-blocks.js';
import { readDiff, startsDiff } from './diffs.js';
import { ASK_AGAIN, ASK_FOR_ALL, type Naming, type ParsedLines } from './edit.js';
import { readEnvelope, startsEnvelope } from './envelopes.js';
import { type Fence, fenceOf, indentOf, isBlank } from './lines.js';
import { namesFile, namingIn, pathLine } from './naming.js';
import { type ReasoningTag, reasoningTags } from './reasoning.js';

/** Walks the prose, and hands each block or diff to its reader. Tags and fences inside those are never seen here. */
export class Scanner {
  private readonly parts: ParsedLines[] = [];
  private readonly pairs: ReadonlyMap<number, number>;
  /** The lines since the last edit, without code blocks: a heading still names the edit after an example. */
  private prose: string[] = [];
  /** All the prose outside reasoning, without the fences and paths that only introduce edits. */
  private note: string[] = [];
  /** How many lines of `prose` stand before the last code block. */
  private beforeCode = 0;
  /** The open fence around edits. */
  private fence: Fence | undefined;
  private reasoning: { readonly name: string; readonly from: number } | undefined;
  private hasReasoned = false;
  private hasDraftEdits = false;
  private followsHunk = false;

  constructor(
    private readonly lines: string[],
    private readonly isFinished: boolean,
  ) {
    this.pairs = pairMarkers(lines);
  }

  scan(): { parts: ParsedLines[]; hasDraftEdits: boolean; note: string } {
    for (let index = 0; index < this.lines.length; ) {
      const parsed = this.editAt(index) ?? this.codeAt(index);
      if (parsed) this.parts.push(parsed);
      else this.readProse(index);
      index = parsed?.end ?? index + 1;
    }
    if (this.reasoning) throw refusal('The reply', 'is cut off inside its reasoning', ASK_FOR_ALL);
    if (this.endsAtStartOfEdit()) this.fail('is cut off at the start of an edit', ASK_FOR_ALL);
    this.accountForProse();
    const note = this.note.join('\n').replace(/\n{3,}/g, '\n\n');
    return { parts: this.parts, hasDraftEdits: this.hasDraftEdits, note: note.trim() };
  }

  private editAt(index: number): ParsedLines | undefined {
    const { lines, pairs, isFinished } = this;
    const line = lines[index] ?? '';
    let parsed: ParsedLines;
    if (isMarker(line)) parsed = readBlock(lines, index, pairs, this.naming());
    else if (startsEnvelope(line)) parsed = readEnvelope(lines, index);
    else if (startsDiff(lines, index))
      parsed = readDiff(lines, index, { isFenced: this.fence !== undefined, isFinished }, this.naming());
    else return undefined;
    this.accountForProse();
    [this.prose, this.beforeCode, this.followsHunk] = [[], 0, parsed.edits?.at(-1)?.kind === 'hunk'];
    return parsed;
  }

  /** A name from before the last code block holds only if none is given after it. */
  private naming(): Naming {
    const recent = namingIn(this.prose.slice(this.beforeCode));
    return this.beforeCode === 0 || namesFile(recent) ? recent : namingIn(this.prose);
  }

  private codeAt(index: number): ParsedLines | undefined {
    if (this.closesFence(this.lines[index] ?? '')) return undefined;
    const last = this.parts.at(-1)?.edits?.at(-1);
    const previous = last?.kind === 'code' ? last : undefined;
    const parsed = readCodeBlock(this.lines, index, () => this.prose.slice(this.beforeCode), previous);
    if (!parsed) return undefined;
    this.accountForProse();
    // The path that a block gives itself holds for the next edit, as a heading does.
    if (parsed.ownPath) this.prose.push(`File: ${parsed.ownPath}`);
    [this.beforeCode, this.followsHunk] = [this.prose.length - Number(parsed.isHeading === true), false];
    return parsed;
  }

  private accountForProse(): void {
    const warnings = unfencedCode(this.prose.slice(this.beforeCode));
    if (warnings.length > 0) this.parts.push({ end: 0, warnings });
  }

  private closesFence(line: string): boolean {
    const fence = this.fence && fenceOf(line);
    return fence?.info === '' && fence.marks.startsWith(this.fence?.marks ?? '');
  }

  private readProse(index: number): void {
    const line = this.afterReasoning(index);
    const fence = fenceOf(line);
    if (fence) [this.fence, this.followsHunk] = [this.closesFence(line) ? undefined : (this.fence ?? fence), false];
    if (this.followsHunk && /^[-+](?:\t| {2}|[A-Za-z_}])/.test(line))
      this.fail(`has a changed line outside any hunk, at its line ${index + 1}`, ASK_AGAIN);
    if (/^(?:From [0-9a-f]{40} |Subject: )/.test(line)) this.followsHunk = false;
    this.prose.push(line);
    if (!fence && !this.fence && !pathLine(line)) this.note.push(line);
  }

  /** Drops what a closing tag shows to be reasoning. */
  private afterReasoning(index: number): string {
    const line = this.lines[index] ?? '';
    let rest = line;
    for (const tag of reasoningTags(line)) {
      if (!tag.closes) this.reasoning ??= { name: tag.name, from: this.parts.length };
      if (!tag.closes || !(this.reasoning ? this.reasoning.name === tag.name : this.endsUnopened(tag, index))) continue;
      const dropped = this.parts.splice(this.reasoning?.from ?? 0);
      this.hasDraftEdits ||= dropped.some(namesChange);
      [this.reasoning, this.fence, this.prose, this.beforeCode] = [undefined, undefined, [], 0];
      [this.hasReasoned, this.followsHunk, this.note] = [true, false, []];
      rest = line.slice(tag.end);
    }
    return rest;
  }

  /** Some servers leave out the opening tag. But a reply about such tags has them too, and must not lose its edits. */
  private endsUnopened({ name, start }: ReasoningTag, index: number): boolean {
    if (this.hasReasoned || this.fence || indentOf(this.lines[index] ?? '').length >= 4) return false;
    if (start === 0 || !this.parts.some(namesChange)) return true;
    const reason = `has a </${name}> at its line ${index + 1} that may or may not make the edits before it drafts`;
    throw refusal('The reply', reason, 'Delete the tag, or all up to it.');
  }

  private endsAtStartOfEdit(): boolean {
    const last = this.prose.findLast((line) => !isBlank(line))?.trim() ?? '';
    if (/^(?:<{2,9}(?: S[EARC]*)?|@@?|--- [ab]\/\S*|diff --?g?i?t?)$/.test(last)) return true;
    const opensFence = this.fence !== undefined && this.prose.some((line) => fenceOf(line)?.info);
    return opensFence && !this.isFinished && this.parts.length > 0;
  }

  private fail(reason: string, remedy: string): void {
    this.parts.push({ end: this.lines.length, fault: { reason, remedy } });
  }
}

function namesChange({ edits = [] }: ParsedLines): boolean {
  return edits.some((edit) => edit.kind !== 'code' || edit.path !== undefined);
}
