import { hasLine, type LineRange, lineRange, type Pack } from '@germane/core';
import type { Draft } from './match/draft.js';
import { occurrences } from './match/locate.js';

/** The file that an edit's prompt was about, from the root. */
export function selectedFile({ items }: Pack): string | undefined {
  const paths = new Set(items.flatMap(({ source, path }) => (source === 'selection' ? [path] : [])));
  return paths.size === 1 ? [...paths][0] : undefined;
}

/** Where a file now has the lines that the prompt marked as selected. It may have changed since, so their text decides. */
export function selectionIn({ original }: Draft, { items, prompt }: Pack): LineRange | undefined {
  const ranges = items.filter(({ source }) => source === 'selection');
  const marked = [...(prompt.messages.at(-1)?.content ?? '').matchAll(/^>(\d+)(?: (.*))?$/gm)].filter(([, line]) =>
    ranges.some(({ startLine = 0, endLine = 0 }) => hasLine({ startLine, endLine }, Number(line))),
  );
  const starts = occurrences(
    original.map(({ shown }) => shown.trim()),
    marked.map(([, , text = '']) => text.trim()),
  ).map((index) => index + 1);
  const start = starts.length === 1 ? starts[0] : starts.find((line) => line === Number(marked[0]?.[1]));
  return start === undefined ? undefined : lineRange(start, start + marked.length - 1);
}
