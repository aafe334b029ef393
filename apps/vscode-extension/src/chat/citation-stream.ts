import { citationOf, citationsIn } from '@germane/panel/citations';
import type { LinkedPlace } from '@germane/panel/protocol';

const FENCE = /^[ \t>]*(?:[-*+] |\d+\. )?(`{3,}(?!.*`)|~{3,})/;
/** A code span, a link or a web address. */
const INLINE = /(`+)(.+?)\1|\[([^[\]]*)\]\(([^()\s]*)\)|https?:\/\/\S+/g;

/** Turns the citations in streamed Markdown into links. A citation may be split between chunks, so it passes on whole lines and sentences. */
export class CitationStream {
  private held = '';
  /** The marks that opened the code block that the text is in. */
  private fence?: string;

  constructor(
    private readonly paths: () => readonly string[],
    private readonly addressOf: (place: LinkedPlace) => string,
  ) {}

  /** Adds a chunk, and returns the text that can be shown now. */
  take(text: string): string {
    const lines = (this.held + text).split('\n');
    this.held = lines.pop() ?? '';
    const whole = lines.map((line) => `${this.linked(line)}\n`).join('');
    const sentences = this.held.slice(0, this.held.lastIndexOf('. ') + 1);
    if (this.fence || /[`[]/.test(sentences.replace(INLINE, ''))) return whole;
    this.held = this.held.slice(sentences.length);
    return whole + this.linked(sentences);
  }

  /** The last line, once the answer has ended. */
  rest(): string {
    return this.linked(this.held);
  }

  private linked(line: string): string {
    const marks = FENCE.exec(line)?.[1];
    if (marks) this.fence = this.fence && marks.startsWith(this.fence) ? undefined : (this.fence ?? marks);
    if (marks || this.fence) return line;
    const paths = this.paths();
    let [result, copied] = ['', 0];
    for (const { 0: whole, 2: code, 3: label = whole, 4: address, index } of line.matchAll(INLINE)) {
      const place = citationOf(code ?? address ?? '', paths);
      result += this.inProse(line.slice(copied, index), paths) + (place ? this.link(label, place) : whole);
      copied = index + whole.length;
    }
    return result + this.inProse(line.slice(copied), paths);
  }

  private inProse(text: string, paths: readonly string[]): string {
    return citationsIn(text, paths).reduceRight(
      (rest, { start, end, place }) =>
        rest.slice(0, start) + this.link(text.slice(start, end), place) + rest.slice(end),
      text,
    );
  }

  private link(label: string, place: LinkedPlace): string {
    return `[${label}](${this.addressOf(place)})`;
  }
}
