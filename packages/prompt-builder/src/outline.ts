import type { Layout } from '@germane/core';
import { linesByFile } from './parts.js';

/** Each file's path and then its numbered lines, with no sections and no guidelines. */
export function printOutline({ blocks }: Layout): string {
  return linesByFile(blocks.filter(({ range }) => range)).join('\n\n');
}
