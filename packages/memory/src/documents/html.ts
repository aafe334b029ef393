import { Parser } from 'htmlparser2';
import type { Line, ParsedDocument } from './parsed-document.js';

const SKIPPED_TAGS = new Set('script style noscript template svg nav footer button select iframe'.split(' '));
const PARAGRAPH_TAGS = new Set(
  'p pre table ul ol dl blockquote figure section article hr h1 h2 h3 h4 h5 h6'.split(' '),
);
const LINE_TAGS = new Set('div br li tr dt dd caption figcaption summary details main header aside title'.split(' '));

/** What a reader sees of a page, without its navigation. Of a page that marks its main content, only that. */
export function parseHtml(html: string): ParsedDocument {
  const page = new PageText();
  new Parser(page).end(html);
  return { title: page.title, lines: page.main.some(({ text }) => text) ? page.main : page.lines };
}

interface ElementState {
  readonly isSkipped?: boolean;
  readonly isMain?: boolean;
  readonly isPreformatted?: boolean;
  readonly level?: number;
}

class PageText {
  title?: string;
  readonly lines: Line[] = [];
  readonly main: Line[] = [];
  private readonly open: ElementState[] = [];
  private pending = '';

  onopentag(name: string, attributes: Readonly<Record<string, string>>): void {
    const outer = this.context;
    const { role = '', class: classes = '' } = attributes;
    this.breakAt(name);
    this.open.push({
      isSkipped:
        outer.isSkipped ||
        SKIPPED_TAGS.has(name) ||
        'hidden' in attributes ||
        role === 'navigation' ||
        /\bheader-?(link|anchor)\b/.test(classes),
      isMain: outer.isMain || name === 'main' || role === 'main',
      isPreformatted: outer.isPreformatted || name === 'pre',
      level: /^h[1-6]$/.test(name) ? Number(name[1]) : outer.level,
    });
    if (name === 'li') this.ontext('- ');
    if ((name === 'td' || name === 'th') && this.pending.trim()) this.ontext(' | ');
  }

  ontext(text: string): void {
    if (!this.context.isSkipped) this.pending += text;
  }

  onclosetag(name: string): void {
    if (name === 'title' && !this.context.isSkipped) {
      this.title ??= collapsed(this.pending);
      this.pending = '';
    }
    this.breakAt(name);
    this.open.pop();
  }

  onend(): void {
    this.breakAt('p');
  }

  private get context(): ElementState {
    return this.open.at(-1) ?? {};
  }

  private breakAt(name: string): void {
    if (!PARAGRAPH_TAGS.has(name) && !LINE_TAGS.has(name)) return;
    // In `<li><p>`, the bullet stays on the line of the paragraph's text.
    if (this.pending.trim() === '-' && name !== 'li') return;
    const { isPreformatted, level } = this.context;
    const texts = isPreformatted ? this.pending.replace(/^\n/, '').trimEnd().split('\n') : [collapsed(this.pending)];
    if (this.pending.trim()) for (const text of texts) this.add({ text, level });
    if (PARAGRAPH_TAGS.has(name) && this.lines.at(-1)?.text) this.add({ text: '' });
    this.pending = '';
  }

  private add(line: Line): void {
    this.lines.push(line);
    if (this.context.isMain) this.main.push(line);
  }
}

function collapsed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
