import { type Detail, groupBy, type LineRange, type Pack, type ReceiptItem, sumOf } from '@germane/core';

/** One candidate. The receipt has an item for each of its ranges. */
export interface Entry {
  readonly key: string;
  readonly path?: string;
  readonly ranges: readonly LineRange[];
  readonly detail: Detail;
  readonly status: ReceiptItem['status'];
  readonly tokens: number;
  readonly reason: string;
}

/** A segment of the budget bar. */
export interface Share {
  readonly kind: 'source' | 'overhead' | 'unused';
  readonly id: string;
  readonly tokens: number;
  /** Of the budget, from 0 to 1. */
  readonly fraction: number;
}

export function entriesOf(items: readonly ReceiptItem[]): Entry[] {
  const candidates = groupBy(items, ({ status, path, detail, reason }) => [status, path, detail, reason].join('\0'));
  return [...candidates].flatMap(([key, parts]) =>
    parts.slice(0, 1).map(({ path, detail, status, reason }) => ({
      key,
      path,
      detail,
      status,
      reason,
      ranges: parts.flatMap(({ startLine, endLine }) => (startLine && endLine ? { startLine, endLine } : [])),
      tokens: sumOf(parts, ({ tokens }) => tokens),
    })),
  );
}

/** The sources' tokens are estimates, so they are scaled down if their sum exceeds the prompt's exact count. */
export function sharesOf({ prompt, sources }: Pack): Share[] {
  const estimated = sumOf(sources, ({ tokens }) => tokens);
  const whole = Math.max(prompt.budget, prompt.tokens);
  const scale = estimated > prompt.tokens ? prompt.tokens / estimated : 1;
  const share = (kind: Share['kind'], id: string, tokens: number): Share => ({
    kind,
    id,
    tokens,
    fraction: (kind === 'source' ? tokens * scale : tokens) / whole,
  });
  return [
    ...sources.map(({ id, tokens }) => share('source', id, tokens)),
    share('overhead', 'overhead', prompt.tokens - estimated),
    share('unused', 'unused', prompt.budget - prompt.tokens),
  ].filter(({ tokens }) => tokens > 0);
}
