import type { Extent } from '../../extents.js';
import { Template } from './template.js';

/** A start tag's attribute. Its value is given without quotes. */
export interface Attribute extends Extent {
  readonly name: string;
  readonly value?: Extent;
}

/** What a framework adds to HTML. */
export interface TemplateSyntax {
  /** Reads what starts at a `{`, and gives the offset at which the markup goes on. */
  readBraces(open: number, template: Template): number;
  /** Says whether the attribute binds names for its element. */
  readAttribute(attribute: Attribute, template: Template): boolean;
  /** `{` opens an expression in a tag too, and within an attribute's quotes. */
  readonly hasBracesInTags?: true;
}

const NEXT = /<!--|<\/?[A-Za-z][\w.:-]*|\{/g;
const ATTRIBUTE = /([^\s=>/{]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>{]*)))?/dy;
const FRONTMATTER = /^\s*---\n(.*?)\n---$/dms;
/** A tag with a capital, a dot or a hyphen is no element of HTML's. */
const COMPONENT = /(?:^[A-Z][\w-]*|(?<=\.)\w+|^[a-z]\w*-[\w-]+)$/;
const RAW_TEXT = /^(?:script|style|i18n|docs)$/;

/** Finds the scripts of a single-file component, and the code in its markup. */
export function readMarkup(text: string, syntax: TemplateSyntax): Template {
  const template = new Template(text);
  const open: { name: string; start: number; binds: boolean }[] = [];
  const frontmatter = FRONTMATTER.exec(text);
  let at = 0;
  if (frontmatter?.index === 0) {
    template.addScript(extentOf(frontmatter, 1) as Extent);
    at = frontmatter[0].length;
  }
  for (let found = nextFrom(at, text); found; found = nextFrom(at, text)) {
    const { 0: token, index: start } = found;
    at = start + token.length;
    if (token === '{') {
      at = syntax.readBraces(start, template);
    } else if (token === '<!--') {
      at = Math.min(text.length, indexOrEnd(text, '-->', at) + 3);
      template.mark('comment', { start, end: at });
    } else if (token.startsWith('</')) {
      const depth = open.findLastIndex(({ name }) => name === token.slice(2));
      const [element] = depth < 0 ? [] : open.splice(depth);
      if (element?.binds) template.mark('block', { start: element.start, end: at });
    } else {
      const name = token.slice(1);
      const component = COMPONENT.exec(name);
      if (component) template.mark('call', { start: start + 1 + component.index, end: at });
      const { end, binds } = readAttributes(at, template, syntax);
      at = end;
      if (text[end - 2] !== '/' && RAW_TEXT.test(name)) {
        at = indexOrEnd(text, `</${name}`, end);
        if (name === 'script' && !/json/.test(text.slice(start, end))) template.addScript({ start: end, end: at });
      } else if (text[end - 2] !== '/' && !/^(?:area|br|hr|img|input|link|meta|source)$/.test(name)) {
        open.push({ name, start, binds });
      } else if (binds) {
        template.mark('block', { start, end });
      }
    }
  }
  return template;
}

/** Reads through the `>` that ends a start tag. */
function readAttributes(from: number, template: Template, syntax: TemplateSyntax): { end: number; binds: boolean } {
  const { text } = template;
  let [at, binds] = [from, false];
  while (at < text.length && text[at] !== '>') {
    ATTRIBUTE.lastIndex = at;
    const found = ATTRIBUTE.exec(text);
    if (!found) {
      at = text[at] === '{' && syntax.hasBracesInTags ? syntax.readBraces(at, template) : at + 1;
      continue;
    }
    const [written, name = ''] = found;
    const quoted = extentOf(found, 2) ?? extentOf(found, 3);
    const attribute = { name, start: at, end: at + name.length, value: quoted ?? extentOf(found, 4) };
    binds = syntax.readAttribute(attribute, template) || binds;
    at = quoted && syntax.hasBracesInTags ? afterQuotes(quoted.start, template, syntax) : at + written.length;
  }
  return { end: Math.min(text.length, at + 1), binds };
}

/** An expression in a quoted value may hold quotes of its own. */
function afterQuotes(start: number, template: Template, syntax: TemplateSyntax): number {
  const { text } = template;
  let at = start;
  while (at < text.length && text[at] !== text[start - 1])
    at = text[at] === '{' ? syntax.readBraces(at, template) : at + 1;
  return at + 1;
}

/** Where a group of a pattern with the `d` flag matched. */
export function extentOf(match: RegExpExecArray | null, group: number, offset = 0): Extent | undefined {
  const [start, end] = match?.indices?.[group] ?? [];
  return start === undefined || end === undefined ? undefined : { start: offset + start, end: offset + end };
}

function nextFrom(offset: number, text: string): RegExpExecArray | null {
  NEXT.lastIndex = offset;
  return NEXT.exec(text);
}

function indexOrEnd(text: string, wanted: string, from: number): number {
  const index = text.indexOf(wanted, from);
  return index < 0 ? text.length : index;
}
