import type { Rendering } from '@germane/core';

/** A text at each of these sizes in characters, the largest first. `focus` is a part of it that matters most. */
export function textRenderings(text: string, sizes: readonly number[], focus?: string): Rendering[] {
  const texts = new Set(sizes.map((size) => (text.length <= 1.2 * size ? text : shortened(text, size, focus))));
  return [...texts].map((shown, i) => ({ detail: shown === text ? 'full' : 'excerpt', worth: 0.8 ** i, text: shown }));
}

/** Keeps the focus or, without one, the start and the end, where people put their point. */
function shortened(text: string, size: number, focus?: string): string {
  const at = focus === undefined ? -1 : text.indexOf(focus);
  if (focus === undefined || at < 0)
    return `${between(text, 0, size * 0.7)} […] ${between(text, text.length - size * 0.3, text.length)}`;
  const start = Math.max(0, at - Math.max(0, size - focus.length) / 2);
  return `${start > 0 ? '[…] ' : ''}${between(text, start, start + size)}${start + size < text.length ? ' […]' : ''}`;
}

/** A slice, without the partial word at either end. Text that has no spaces is cut anywhere. */
function between(text: string, start: number, end: number): string {
  const part = text.slice(start, end);
  const headless = /\S/.test(text[Math.floor(start) - 1] ?? '') ? part.replace(/^\S{0,40}\s/, '') : part;
  return (end < text.length ? headless.replace(/\s\S{0,40}$/, '') : headless).toWellFormed();
}
