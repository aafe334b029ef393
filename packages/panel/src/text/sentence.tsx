import type { ReactNode } from 'react';
import { visible } from './visible.js';

/** Plain text in which backticks alone mean something, so that `__init__` and `a * b` stay as they are. */
export function Sentence({ text }: { text: string }): ReactNode {
  return visible(text)
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
