const OPENING = /^[ \t]*(?:```+[ \t]*json|(?:```+\s*)?(?:\{|\[[ \t]*[{\]\r\n]))/im;
const MAY_BECOME_OPENING = /(?<=^|\n)[ \t]*(?:`{1,2}|```+[ \t\w]*\r?|```+\s*\[?|\[[ \t]*)?$/;

/** Passes a review's prose on as it streams, and holds back whatever may be its JSON findings. */
export class ProseStream {
  private reply = '';
  private shown = 0;
  private isHolding = false;

  /** Adds a chunk, and returns the text that can be shown now. */
  take(text: string): string {
    this.reply += text;
    if (this.isHolding) return '';
    const lineStart = this.reply.lastIndexOf('\n', this.shown - 1) + 1;
    const fresh = this.reply.slice(lineStart);
    const opening = OPENING.exec(fresh);
    this.isHolding = opening !== null;
    const undecided = MAY_BECOME_OPENING.exec(fresh);
    return this.show(lineStart + (opening?.index ?? undecided?.index ?? fresh.length));
  }

  /** What was held back and belongs to `prose`, which is the whole reply without its findings. */
  rest(prose: string): string {
    return prose.startsWith(this.reply.slice(0, this.shown)) ? prose.slice(this.shown) : '';
  }

  private show(until: number): string {
    const text = this.reply.slice(this.shown, until);
    this.shown += text.length;
    return text;
  }
}
