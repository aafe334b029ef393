import type { ReactNode } from 'react';
import { visible } from './visible.js';

/** Text whose only markup is backticks, so that `__init__` and `a * b` stay as they are. */
export function Sentence({ text }: { text: string }): ReactNode {
  return visible(text)
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
