import type { PackedSyntax, ParsedFile, RefusedFile } from '@germane/code-index';
import { isSkipped, messageOf, type SkippedFile, type SourceFile } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { ParseCache } from './parse-cache.js';
import { StalledParse, StoppedParse } from './parser-thread.js';
import type { WorkerPool } from './worker-pool.js';

/** A file that is ready for the index. */
export interface PreparedFile {
  readonly file: ParsedFile | RefusedFile;
  readonly newParse?: readonly [key: string, syntax: PackedSyntax];
  readonly reusedParse?: string;
  readonly warning?: string;
}

/** Finds or makes a file's parse. One that fails gives plain text and a warning. */
export async function prepareFile(
  source: SourceFile | SkippedFile,
  hash: string,
  parses: ParseCache,
  pool: WorkerPool,
): Promise<PreparedFile> {
  if (isSkipped(source)) return refused(source, hash);
  const { path, text, masks, encoding } = source;
  const { id: language, kind } = languageOf(path, text);
  const described = { path, hash, language, kind, text, masks, encoding };
  const key = ParseCache.keyOf({ text, language });
  const cached = parses.get(key);
  if (cached) return { file: { ...described, syntax: cached }, reusedParse: key };
  try {
    const syntax = await pool.parse({ text, language });
    return { file: { ...described, syntax }, newParse: [key, syntax] };
  } catch (error) {
    if (error instanceof StoppedParse) throw error;
    const warning = `${path} could not be parsed (${messageOf(error)}), so it is indexed as plain text.`;
    // A stall would happen again. After any other failure the hash is left empty, so that the next update retries.
    const file = { ...described, hash: error instanceof StalledParse ? hash : '' };
    return { file: { ...file, syntax: await parseSource(text, 'text') }, warning };
  }
}

function refused({ path, skipped, reason }: SkippedFile, hash: string): PreparedFile {
  // An empty hash matches no content, so the next update retries a file that may be readable by then.
  const file = { path, hash: skipped === 'unreadable' || skipped === 'missing' ? '' : hash, skipped: reason };
  return skipped === 'unreadable' ? { file, warning: `${path} ${reason}, so it is not indexed.` } : { file };
}
