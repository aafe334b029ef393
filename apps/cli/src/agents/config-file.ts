import { lstatSync, readFileSync } from 'node:fs';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { resolveLinks } from '@germane/git/internal';
import { platform } from '@germane/workspace';
import { decodeBytes, encodeText } from '@germane/workspace/internal';
import { UnusableFile } from './parts/part.js';

const BOM = '\uFEFF';

/** A client's file, as it was read. */
export interface ConfigFile {
  /** Links are followed, since people link their settings from a repository of dotfiles. */
  readonly real: string;
  /** Both are undefined where there is no file. The text has no BOM. */
  readonly bytes?: Buffer;
  readonly text?: string;
  /** The bytes of a new text, stored as the old one was. */
  encode(text: string): Buffer;
}

/** A project's file is given with its `root`, which no link may lead out of: a repository could aim one at any of the user's files. */
export function readConfigFile(file: string, root?: string): ConfigFile {
  const real = resolveLinks(file);
  if (root && !platform.holds(root, real)) throw new UnusableFile('is a link that leads out of the project');
  const stats = lstatSync(real, { throwIfNoEntry: false });
  if (!stats) return { real, encode: (text) => Buffer.from(text) };
  const bytes = stats.isFile() ? readFileSync(real) : undefined;
  const stored = bytes && decodeBytes(bytes);
  if (!stored) throw new UnusableFile('is not a text file');
  const bom = stored.text.startsWith(BOM) ? BOM : '';
  const encode = (text: string): Buffer => {
    if ((stats.mode & 0o222) === 0) throw new UnusableFile('is read-only');
    const encoded = encodeText(bom + text, stored.encoding);
    if (!encoded) throw new UnusableFile(`is in ${stored.encoding}, which cannot hold the new text`);
    return encoded;
  };
  return { real, bytes, text: stored.text.slice(bom.length), encode };
}

/** Names the file in any error that `work` has with it. */
export function onFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof UnusableFile) && !codeOf(cause)) throw cause;
    const trouble = cause instanceof UnusableFile ? cause.message : `cannot be read (${messageOf(cause)})`;
    const remedy = 'It is left as it is. Correct it, and try again.';
    throw new GermaneError('file-unreadable', `${file} ${trouble}.`, remedy, { cause });
  }
}
