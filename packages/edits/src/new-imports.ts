import { posix } from 'node:path';
import { hasLine } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import type { ProposedFile } from './match/drafts.js';

/** Whether some changes add an import that names the file at `path`, so that they would not run without it. */
export async function addsImportOf(files: readonly ProposedFile[], path: string): Promise<boolean> {
  const { name } = posix.parse(path);
  for (const { path: importer, before, after } of files) {
    const oldLines = new Set(before.split('\n'));
    const { imports } = await parseSource(after, languageOf(importer, after).id);
    const added = after
      .split('\n')
      .filter((line, i) => !oldLines.has(line) && imports.some((range) => hasLine(range, i + 1)));
    if (added.some((line) => line.split(/[^\w-]+/).includes(name))) return true;
  }
  return false;
}
