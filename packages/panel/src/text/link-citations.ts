import type { Element, ElementContent, Nodes } from 'hast';
import { citationOf, citationsIn } from './citations.js';

/** Wraps each citation in a link, with its text as `dataCited`. Code counts only where it is a citation and no more. */
export function linkCitations(node: Nodes, paths: readonly string[]): void {
  if (!('children' in node) || (node.type === 'element' && ['a', 'pre', 'code'].includes(node.tagName))) return;
  node.children = (node.children as ElementContent[]).flatMap((child) => {
    if (child.type === 'text') return withLinks(child.value, paths);
    const [content] = child.type === 'element' && child.tagName === 'code' ? child.children : [];
    if (content?.type === 'text' && citationOf(content.value, paths)) return link(content.value, child);
    linkCitations(child, paths);
    return child;
  });
}

function withLinks(text: string, paths: readonly string[]): ElementContent[] {
  const pieces: ElementContent[] = [];
  let copied = 0;
  for (const { start, end } of citationsIn(text, paths)) {
    const value = text.slice(start, end);
    pieces.push({ type: 'text', value: text.slice(copied, start) }, link(value, { type: 'text', value }));
    copied = end;
  }
  return [...pieces, { type: 'text', value: text.slice(copied) }];
}

function link(dataCited: string, label: ElementContent): Element {
  return { type: 'element', tagName: 'a', properties: { dataCited }, children: [label] };
}
