import type { PackedSyntax, ParsedFile, RefusedFile } from '@germane/code-index';
import { isSkipped, messageOf, type SkippedFile, type SourceFile } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import type { Crew } from './crew.js';
import { ParseCache } from './parse-cache.js';
import { StalledParse, StoppedParse } from './parser-thread.js';

/** A file that is ready for the index. */
export interface Prepared {
  readonly file: ParsedFile | RefusedFile;
  readonly newParse?: readonly [key: string, syntax: PackedSyntax];
  readonly reusedParse?: string;
  readonly warning?: string;
}

/** Finds or makes a file's parse. One that fails gives plain text and a warning. */
export async function prepare(
  source: SourceFile | SkippedFile,
  hash: string,
  parses: ParseCache,
  crew: Crew,
): Promise<Prepared> {
  if (isSkipped(source)) return refused(source, hash);
  const { path, text, masks, encoding } = source;
  const { id: language, kind } = languageOf(path, text);
  const described = { path, hash, language, kind, text, masks, encoding };
  const key = ParseCache.keyOf({ text, language });
  const cached = parses.get(key);
  if (cached) return { file: { ...described, syntax: cached }, reusedParse: key };
  try {
    const syntax = await crew.parse({ text, language });
    return { file: { ...described, syntax }, newParse: [key, syntax] };
  } catch (error) {
    if (error instanceof StoppedParse) throw error;
    const warning = `${path} could not be parsed (${messageOf(error)}), so it is indexed as plain text.`;
    // A stall would happen again. Any other failure may pass, so that file is tried again next time.
    const file = { ...described, hash: error instanceof StalledParse ? hash : '' };
    return { file: { ...file, syntax: await parseSource(text, 'text') }, warning };
  }
}

function refused({ path, skipped, reason }: SkippedFile, hash: string): Prepared {
  // No content has the empty hash, so a file that may be readable next time is tried again.
  const file = { path, hash: skipped === 'unreadable' || skipped === 'missing' ? '' : hash, skipped: reason };
  return skipped === 'unreadable' ? { file, warning: `${path} ${reason}, so it is not indexed.` } : { file };
}
