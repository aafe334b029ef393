import { type Block, type Candidate, groupBy, overlaps, type Span } from '@germane/core';
import { printCode, printLines } from './code.js';
import { oneLine, type Part } from './document.js';

const MAX_NOTES = 2;

/** The candidate that decides in which section, and in which list, a block stands. */
export function placedBy({ owner, host }: Block): Candidate {
  return host ?? owner;
}

/** One section's code and texts, each hunk followed by the blocks that explain it, and then its lists. */
export function partsOf(blocks: readonly Block[], asides: ReadonlyMap<Block, readonly Block[]>): Part[] {
  const excerpts = byFile(blocks.filter(({ listed }) => !listed)).flatMap((file) => {
    const parts: Part[] = [];
    let pending: Block[] = [];
    for (const block of file) {
      pending.push(block);
      if (!asides.has(block) && block !== file.at(-1)) continue;
      parts.push(partOf(pending, false), ...byFile(asides.get(block) ?? []).map((related) => partOf(related, true)));
      pending = [];
    }
    return parts;
  });
  const lists = groupBy(
    blocks.filter(({ listed }) => listed),
    (block) => reasonOf(placedBy(block)),
  );
  return [
    ...excerpts,
    ...[...lists].map(([note, entries]): Part => ({ kind: 'list', note, text: linesByFile(entries).join('\n') })),
  ];
}

/** For each file, its path and then its numbered lines. */
export function linesByFile(blocks: readonly Block[]): string[] {
  return byFile(blocks).map((file) => `${oneLine(file[0]?.owner.listing?.path ?? '')}\n${printLines(file)}`);
}

export function showsSpan({ owner, range }: Block, span: Span): boolean {
  return owner.listing?.path === span.path && range !== undefined && overlaps(range, span);
}

/** Each file once, at the place of its first block, with its blocks in the order of their lines. */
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

  const reasons = reasonsOf(blocks);
  const given = blocks.flatMap(({ members }) => members.filter(({ priority }) => priority !== 'found'));
  // A reason that holds for all of a file's excerpts goes beside its path.
  const isShared = given.length === 0 && reasons.size === 1;
  const notes = new Set(isShared ? reasons.values() : given.flatMap(({ note }) => note ?? []));
  const note = [...notes].slice(0, MAX_NOTES).join('; ');
  return { kind: 'file', path, language, note, code: printCode(blocks, isShared ? new Map() : reasons), aside };
}

/** The reason above each block of found code, unless the block before it has the same. */
function reasonsOf(blocks: readonly Block[]): Map<Block, string> {
  const owners = new Set(blocks.map(({ owner }) => owner));
  const labelled = blocks.map((block): [Block, string] => {
    const { owner, members } = block;
    // An excerpt that lies inside another adds its own reason, if it is at least as relevant.
    const inside = members.filter(
      (member) => !owners.has(member) && member.relevance >= owner.relevance && !member.renderings[0]?.listed,
    );
    const reasons = new Set(owner.priority === 'found' ? [owner, ...inside].map(reasonOf).filter(Boolean) : []);
    return [block, [...reasons].slice(0, MAX_NOTES).join('; ')];
  });
  return new Map(labelled.filter(([, reason], i) => reason && reason !== labelled[i - 1]?.[1]));
}

function reasonOf({ note, reason }: Candidate): string {
  return note ?? reason;
}
