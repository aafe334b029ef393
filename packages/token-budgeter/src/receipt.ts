import { type Candidate, contains, groupBy, type LineRange, type ReceiptItem, sumOf } from '@germane/core';
import type { Pick, PickList } from './pick-list.js';

/** One item for each range shown, and one for each candidate left out. `whyDropped` completes its reason. */
export function writeReceipt(
  candidates: readonly Candidate[],
  picked: PickList,
  whyDropped: (candidate: Candidate) => string,
): ReceiptItem[] {
  const picksOf = groupBy(picked.picks, ({ candidate }) => candidate);
  return candidates.flatMap((candidate) => {
    const picks = picksOf.get(candidate);
    return picks ? shownItems(candidate, picks) : droppedItem(candidate, picked, whyDropped(candidate));
  });
}

function shownItems(candidate: Candidate, picks: readonly Pick[]): ReceiptItem[] {
  const last = picks.at(-1);
  if (!last) return [];
  const { detail, ranges = [undefined] } = last.rendering;
  const status = last.rendering === candidate.renderings[0] ? 'included' : 'trimmed';
  const reason = last.cut ? `${candidate.reason}; cut to fit the budget` : candidate.reason;
  return ranges.map((range) => {
    const tokens = sumOf(picks, (pick) => costWithin(pick, range));
    return Object.assign(placeOf(candidate, range), { detail, status, tokens, reason } as const);
  });
}

function costWithin({ costs, rendering }: Pick, range: LineRange | undefined): number {
  const isWithin = (part: LineRange | undefined): boolean => !range || !part || contains(range, part);
  return sumOf(costs.entries(), ([i, cost]) => (isWithin(rendering.ranges?.[i]) ? cost : 0));
}

function droppedItem(candidate: Candidate, picked: PickList, why: string): ReceiptItem[] {
  const smallest = candidate.renderings.at(-1);
  if (!smallest) return [];
  // The last range is the candidate's own. Earlier ones are the headers of the definitions around it.
  const place = placeOf(candidate, smallest.ranges?.at(-1));
  const tokens = picked.costOf(candidate, smallest);
  const reason = `${candidate.reason}; ${why}`;
  return [Object.assign(place, { detail: smallest.detail, status: 'dropped', tokens, reason } as const)];
}

type Place = Omit<ReceiptItem, 'detail' | 'status' | 'tokens' | 'reason'>;

/** Lines removed from the end of a file hang on a line after the last, which the receipt does not count. */
function placeOf({ source, listing }: Candidate, range: LineRange | undefined): Place {
  if (!listing) return { source };
  if (!range) return { source, path: listing.path };
  const endLine = Math.max(range.startLine, Math.min(range.endLine, listing.lines.length));
  return { source, path: listing.path, startLine: range.startLine, endLine };
}
