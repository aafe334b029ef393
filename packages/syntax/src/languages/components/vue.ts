import type { Prepared } from '../../grammar.js';
import { type Attribute, extentOf, readMarkup } from './markup.js';
import type { Template } from './template.js';

const LOOP = /^\s*(.*?)\s(?:in|of)\s+(.*?)\s*$/ds;
/** A handler that is only a name, as in `@click="cart.save"`, is called. */
const NAMED_HANDLER = /^\s*(?:[\w$]+\??\.)*([\w$]+)\s*$/d;

export function readVue(text: string): Required<Prepared> {
  return readMarkup(text, { readBraces, readAttribute }).prepared();
}

function readBraces(open: number, template: Template): number {
  const { text } = template;
  if (text[open + 1] !== '{') return open + 1;
  const close = text.indexOf('}}', open);
  if (close < 0) return text.length;
  template.addExpression({ start: open + 2, end: close });
  return close + 2;
}

function readAttribute({ name, start, value }: Attribute, template: Template): boolean {
  // `:title` is short for `:title="title"`.
  if (!value && /^:\w+$/.test(name)) template.mark('value', { start: start + 1, end: start + name.length });
  if (!value) return false;
  const written = template.text.slice(value.start, value.end);
  if (name === 'v-for') {
    const loop = LOOP.exec(written);
    const [pattern, collection] = [extentOf(loop, 1, value.start), extentOf(loop, 2, value.start)];
    if (collection) template.addExpression(collection);
    if (pattern) template.bind(pattern, collection);
    return true;
  }
  if (/^(?:#|v-slot|slot-scope)/.test(name)) {
    template.bind(value);
    return true;
  }
  if (/^(?:@|v-on:)/.test(name)) {
    const handler = extentOf(NAMED_HANDLER.exec(written), 1, value.start);
    if (handler) template.mark('call', handler);
    template.addStatements(value);
  } else if (/^(?::|v-)/.test(name)) {
    template.addExpression(value);
  }
  return false;
}
