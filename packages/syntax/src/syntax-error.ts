import type { Node } from 'web-tree-sitter';
import { recordOf } from './language-of.js';
import { treeWith } from './tree-sitter.js';

/** The line at which a text first fails to parse. Undefined if it parses, or if its language has no parser here. */
export async function firstSyntaxError(text: string, languageId: string): Promise<number | undefined> {
  if (languageId === 'json') return firstJsonError(text);
  const { grammar } = recordOf(languageId);
  if (!grammar) return undefined;
  const tree = await treeWith(grammar, text);
  if (!tree) return 1;
  try {
    let node: Node | undefined;
    for (let inner = [tree.rootNode].find(hasError); inner; inner = inner.children.find(hasError)) node = inner;
    // Where indentation makes blocks, a grammar takes a header with no lines under it, and gives it an empty block.
    node ??= tree.rootNode.descendantsOfType('block').find((block) => block.startIndex === block.endIndex);
    return node && node.startPosition.row + 1;
  } finally {
    tree.delete();
  }
}

function hasError(node: Node): boolean {
  return node.hasError;
}

function firstJsonError(text: string): number | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    return text.slice(0, Number(position ?? 0)).split('\n').length;
  }
}
