import { type Captures, noCaptures } from '../../captures.js';
import { type Extent, extentsOf, spacesFor } from '../../extents.js';
import type { Prepared } from '../../grammar.js';

/** The names that a pattern binds. A key before a colon and a default value are not among them. */
const BOUND_NAMES = /(?<![\w$]|=\s*)[\p{L}_$][\p{L}\d_$]*(?![\w$]|\s*:)/gu;

/** Collects the code in a component's file, and lays it out as one script in which every offset is as it was. */
export class Template {
  private readonly scripts: Extent[] = [];
  private readonly snippets: (Extent & { readonly brackets: string })[] = [];
  private readonly captures: Captures = noCaptures();

  constructor(readonly text: string) {}

  addScript(extent: Extent): void {
    this.scripts.push(extent);
  }

  /** The character on each side of it gives way to a bracket. */
  addExpression(extent: Extent): void {
    this.snippets.push({ ...extent, brackets: '[]' });
  }

  addStatements(extent: Extent): void {
    this.snippets.push({ ...extent, brackets: '{}' });
  }

  mark(mark: 'block' | 'call' | 'comment' | 'value', extent: Extent): void {
    this.captures.marks[mark].push(extent);
  }

  /** Binds the names of a pattern in the block around it. The first part of it runs through `collection`. */
  bind(pattern: Extent, collection?: Extent): void {
    const written = this.text.slice(pattern.start, pattern.end);
    const names = extentsOf(BOUND_NAMES, written, pattern.start);
    this.captures.marks.local.push(...names);
    const [subject] = names;
    if (subject && collection && !/^[\s(]*[{[]/.test(written))
      this.captures.links.push({
        role: 'iterated',
        subject,
        object: collection,
        pattern: 0,
        settings: { hoisted: null },
      });
  }

  prepared(): Required<Prepared> {
    const { marks, links } = this.captures;
    const scripts = this.scripts.map(({ start, end }) => ({ start, code: this.text.slice(start, end) }));
    const snippets = this.snippets.map(({ start, end, brackets }) => ({
      start: start - 1,
      code: brackets[0] + this.text.slice(start, end) + brackets[1],
    }));
    return { text: this.laidOut([...scripts, ...snippets]), checked: this.laidOut(scripts), marks, links };
  }

  private laidOut(pieces: readonly { start: number; code: string }[]): string {
    let result = '';
    for (const { start, code } of pieces.toSorted((a, b) => a.start - b.start)) {
      if (start < result.length) continue;
      const gap = spacesFor(this.text.slice(result.length, start));
      result += gap.replace(/ (?=\n*$)/, ';') + code;
    }
    return result;
  }
}
