import { type Block, groupBy, overlaps, type Span } from '@germane/core';
import { printCode } from './code.js';
import type { Part } from './document.js';

const MAX_NOTES = 2;

/** Shows each file once, at the place of its first block, with its blocks in the order of their lines. */
export function partsOf(blocks: readonly Block[], aside = false): Part[] {
  return [...byFile(blocks)].map((group) => partOf(group, aside));
}

/** Shows hunks, each followed by the blocks that explain it. */
export function partsWithAsides(hunks: readonly Block[], asides: ReadonlyMap<Block, readonly Block[]>): Part[] {
  return [...byFile(hunks)].flatMap((file) => {
    const parts: Part[] = [];
    let pending: Block[] = [];
    for (const hunk of file) {
      pending.push(hunk);
      if (!asides.has(hunk) && hunk !== file.at(-1)) continue;
      parts.push(partOf(pending, false), ...partsOf(asides.get(hunk) ?? [], true));
      pending = [];
    }
    return parts;
  });
}

export function showsSpan({ owner, range }: Block, span: Span): boolean {
  return owner.listing?.path === span.path && range !== undefined && overlaps(range, span);
}

function byFile(blocks: readonly Block[]): Block[][] {
  const files = groupBy(blocks, (block) => (block.range ? block.owner.listing?.path : block));
  return [...files.values()].map((group) =>
    group.sort((a, b) => (a.range?.startLine ?? 0) - (b.range?.startLine ?? 0)),
  );
}

function partOf(blocks: readonly Block[], aside: boolean): Part {
  const [{ owner, text } = { owner: undefined, text: '' }] = blocks;
  if (owner?.note && text !== undefined)
    return { kind: 'passage', from: owner.listing ? `${owner.listing.path} (${owner.note})` : owner.note, text };
  if (!owner?.listing) return { kind: 'quote', text: text ?? '' };
  const { path, language } = owner.listing;
  if (text !== undefined) return { kind: 'file', path, language: '', note: text, aside };
  const notes = new Set(blocks.flatMap(({ members }) => members.flatMap(({ note }) => note ?? [])));
  const note = [...notes].slice(0, MAX_NOTES).join('; ');
  return { kind: 'file', path, language, note, code: printCode(blocks), aside };
}
