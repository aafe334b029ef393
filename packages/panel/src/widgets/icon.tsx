import type { ReactNode } from 'react';

const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5';

/** Strokes on a grid of 16, so that the page needs no font or image. */
const STROKES = {
  right: 'M6 3.5L10.5 8L6 12.5',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  info: `${RING}M8 7.5V11M8 5v.2`,
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.2',
  error: `${RING}M5.75 5.75l4.5 4.5M10.25 5.75l-4.5 4.5`,
  stop: 'M5.4 1.75h5.2l3.65 3.65v5.2l-3.65 3.65H5.4L1.75 10.6V5.4zM8 4.75V8.5M8 11v.2',
  low: `${RING}M5.5 7L8 9.5L10.5 7`,
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
