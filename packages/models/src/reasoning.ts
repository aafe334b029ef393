import type { ReplyPart } from '@germane/core';

const TAGS = ['think', 'thinking', 'reasoning'];

/** Turns a reply's opening `<think>` section into reasoning, even if a tag spans chunks. A later tag may be code, and stays text. */
export async function* withReasoningApart(parts: AsyncIterable<ReplyPart>): AsyncIterable<ReplyPart> {
  const splitter = new ReasoningSplitter();
  for await (const part of parts) {
    if (part.kind === 'end') yield* splitter.rest();
    if (part.kind === 'text') yield* splitter.take(part.text);
    else yield part;
  }
}

class ReasoningSplitter {
  /** Text that is not yet passed on, because it may be the start of a tag. */
  private held = '';
  private state: 'before' | 'inside' | 'after' = 'before';
  private closing = '';

  *take(text: string): Iterable<ReplyPart> {
    this.held += text;
    if (this.state === 'before') this.findOpeningTag();
    if (this.state === 'inside') yield* this.takeReasoning();
    else if (this.state === 'after') yield* this.rest();
  }

  *rest(): Iterable<ReplyPart> {
    yield* this.release(this.held.length);
  }

  private findOpeningTag(): void {
    const start = this.held.trimStart();
    const tag = TAGS.find((name) => start.startsWith(`<${name}>`));
    if (tag) [this.state, this.closing, this.held] = ['inside', `</${tag}>`, start.slice(tag.length + 2)];
    else if (!TAGS.some((name) => `<${name}>`.startsWith(start))) {
      // Leading blank lines are dropped, but a first line keeps its indentation.
      [this.state, this.held] = ['after', this.held.replace(/^\s*\n/, '')];
    }
  }

  private *takeReasoning(): Iterable<ReplyPart> {
    const end = this.held.indexOf(this.closing);
    const lastOpening = this.held.lastIndexOf('<');
    const mayBeClosing = lastOpening >= 0 && this.closing.startsWith(this.held.slice(lastOpening));
    yield* this.release(end >= 0 ? end : mayBeClosing ? lastOpening : this.held.length);
    if (end < 0) return;
    [this.state, this.held] = ['before', this.held.slice(this.closing.length)];
    yield* this.take('');
  }

  private *release(length: number): Iterable<ReplyPart> {
    const text = this.held.slice(0, length);
    this.held = this.held.slice(length);
    if (text) yield { kind: this.state === 'inside' ? 'reasoning' : 'text', text };
  }
}
