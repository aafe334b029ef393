import type { Prepared } from '../../grammar.js';
import { type Attribute, extentOf, readMarkup } from './markup.js';
import type { Template } from './template.js';

const BRACES_AND_STRINGS = /[{}]|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/g;
const EACH = /^#each\s+(.*?)(?:\s+as\s+(?!const\b)([^(]*)(?:\((.*)\))?)?\s*$/ds;
/** What the expression in braces is, apart from the keywords of a block or a tag. */
const EXPRESSION = /^(?:(?:#if|:else if|#key|#await|@\w+)\s|(?![#:/]))(.*?)(?:\s(?:then|catch)\s[^()]*)?$/ds;
const DIRECTIVE = /^(?:(use|transition|in|out|animate)|bind|class|style):(?:[\w$]+\.)*([\w$]+)(?=\||$)/d;
const RUNES = /^(?:bindable|derived|effect|host|inspect|props|state)$/;

/** Astro's markup has expressions in braces too, and none of the rest. */
export function readSvelte(text: string): Required<Prepared> {
  const loops: number[] = [];
  const readBraces = (open: number, template: Template): number => {
    const close = closerOf(open, text);
    const [start, inside] = [open + 1, text.slice(open + 1, close)];
    const loop = EACH.exec(inside);
    const expression = extentOf(loop ?? EXPRESSION.exec(inside), 1, start);
    const [pattern, key] = [extentOf(loop, 2, start), extentOf(loop, 3, start)];
    if (expression && close < text.length) template.addExpression(expression);
    if (pattern) template.bind(pattern, expression);
    if (key) template.addExpression(key);
    if (loop) loops.push(expression?.end ?? open);
    if (inside === '/each') template.mark('block', { start: loops.pop() ?? open, end: close });
    return close + 1;
  };
  const prepared = readMarkup(text, { readBraces, readAttribute, hasBracesInTags: true }).prepared();
  return { ...prepared, text: withStoresNamed(prepared.text) };
}

/** `use:tooltip` calls a function, and `bind:value` is short for `bind:value={value}`. */
function readAttribute({ name, start, value }: Attribute, template: Template): boolean {
  const directive = DIRECTIVE.exec(name);
  const named = extentOf(directive, 2, start);
  if (named && (directive?.[1] || !value)) template.mark(directive?.[1] ? 'call' : 'value', named);
  return false;
}

function closerOf(open: number, text: string): number {
  BRACES_AND_STRINGS.lastIndex = open;
  let depth = 0;
  for (let found = BRACES_AND_STRINGS.exec(text); found; found = BRACES_AND_STRINGS.exec(text)) {
    depth += Number(found[0] === '{') - Number(found[0] === '}');
    if (depth === 0) return found.index;
  }
  return text.length;
}

/** `$count` reads the store `count`. */
function withStoresNamed(code: string): string {
  return code.replace(/(?<![\w$.])\$([a-z]\w*)/g, (whole, name: string) => (RUNES.test(name) ? whole : ` ${name}`));
}
