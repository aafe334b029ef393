import type { RootContent } from 'hast';
import dart from 'highlight.js/lib/languages/dart';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import haskell from 'highlight.js/lib/languages/haskell';
import scala from 'highlight.js/lib/languages/scala';
import { common, createLowlight } from 'lowlight';

export interface Token {
  readonly text: string;
  /** The class names that highlight.js gives it. */
  readonly scope?: string;
  /** The token differs between the line's old and new version. */
  readonly changed?: boolean;
}

/** Grammars take quadratic time on some long lines, and nobody reads those by colour. */
const MAX_LINE_LENGTH = 1000;

const lowlight = createLowlight({ ...common, dart, dockerfile, elixir, haskell, scala });
lowlight.registerAlias({ xml: ['vue', 'svelte', 'astro'], python: ['pyi'] });

/** The tokens of each line. They spell the line exactly, whether or not the language is known. */
export function highlight(lines: readonly string[], language: string): Token[][] {
  if (!lowlight.registered(language)) return lines.map((text) => [{ text }]);
  const isPlain = (line: string): boolean => line.length > MAX_LINE_LENGTH || line.includes('\n');
  const tree = lowlight.highlight(language, lines.map((line) => (isPlain(line) ? '' : line)).join('\n'));
  const tokens: Token[][] = [[]];
  for (const { text, scope } of leavesOf(tree.children)) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) tokens.push([]);
      if (piece) tokens.at(-1)?.push({ text: piece, scope });
    }
  }
  return lines.map((text, index) => (isPlain(text) ? [{ text }] : (tokens[index] ?? [])));
}

/** highlight.js finds a grammar by its usual extensions, or by a name such as `Makefile`. */
export function languageOf(path: string): string {
  return path.split(/[./]/).at(-1) ?? '';
}

function* leavesOf(nodes: readonly RootContent[], scope?: string): Generator<Token> {
  for (const node of nodes) {
    if (node.type === 'text') yield { text: node.value, scope };
    else if (node.type === 'element') yield* leavesOf(node.children, [node.properties.className].flat().join(' '));
  }
}
