import {
  counted,
  formatRange,
  groupBy,
  type Lookup,
  type Lookups,
  type Pack,
  type ReceiptItem,
  type SourceReport,
  sumOf,
} from '@germane/core';
import { colours, printable } from '../terminal.js';

const MAX_DROPPED_SHOWN = 3;
const SIGNS: Record<ReceiptItem['status'], string> = { included: '+', trimmed: '~', dropped: '-' };

/** Lists each source and what became of its candidates. Only a few dropped ones are shown; `--json` has them all. */
export function receiptText({ prompt, items, sources, lookups }: Pack): string {
  const itemsOf = groupBy(items, ({ source }) => source);
  const heading = `Receipt: ${prompt.tokens} of ${prompt.budget} tokens (${prompt.tokenizer}); + included, ~ trimmed, - dropped`;
  return [
    colours.bold(heading),
    ...sources.flatMap((source) => sourceLines(source, itemsOf.get(source.id) ?? [])),
    ...(lookups ? [lookupsText(lookups)] : []),
  ].join('\n');
}

export function lookupsText({ calls, tokens, budget }: Lookups): string {
  const heading = `Look-ups: ${calls.length}, and with the prompt and the tools ${tokens} of ${budget} tokens`;
  return [colours.bold(heading), ...calls.map(lookupRow)].join('\n');
}

function lookupRow({ round, tool, input, status, tokens }: Lookup): string {
  const [sign, note] = status === 'answered' ? ['+', ''] : ['-', ` (${status})`];
  const call = `${tool} ${input}`.replace(/\s+/g, ' ');
  return printable(`  ${sign} ${String(tokens).padStart(4)}  round ${round}: ${call}${note}`);
}

function sourceLines({ id, status, reason, tokens }: SourceReport, items: readonly ReceiptItem[]): string[] {
  const state = status === 'collected' ? counted(tokens, 'token') : [status, reason ?? []].flat().join(', ');
  const dropped = items.filter((item) => item.status === 'dropped');
  const listed = [...items.filter((item) => item.status !== 'dropped'), ...dropped.slice(0, MAX_DROPPED_SHOWN)];
  const rows = [...groupBy(listed, (item) => [item.status, item.path, item.reason].join('\0')).values()].flatMap(row);
  const more = dropped.length - MAX_DROPPED_SHOWN;
  return [
    `${colours.cyan(id)}: ${printable(state)}`,
    ...rows,
    ...(more > 0 ? [colours.dim(`  - and ${more} more`)] : []),
  ];
}

/** The ranges of one candidate share a row. */
function row(items: readonly ReceiptItem[]): string[] {
  const [first] = items;
  if (!first) return [];
  const ranges = items.flatMap(({ startLine, endLine }) =>
    startLine && endLine ? formatRange({ startLine, endLine }) : [],
  );
  const place = [first.path ?? [], ranges.join(',') || []].flat().join(':');
  const tokens = sumOf(items, (item) => item.tokens);
  const text = printable(
    `  ${SIGNS[first.status]} ${String(tokens).padStart(4)}  ${place && `${place}  `}${first.reason}`,
  );
  return [first.status === 'dropped' ? colours.dim(text) : text];
}
