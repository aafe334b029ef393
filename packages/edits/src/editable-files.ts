import { realpathSync } from 'node:fs';
import { isAbsolute, posix, relative } from 'node:path';
import { GermaneError } from '@germane/core';
import { decodeText, PathGate } from '@germane/workspace';
import { BY_HAND, refusal } from './refusal.js';

const MAX_PATH = 1024;
/** Windows drops trailing dots and spaces, and has short names and streams. macOS drops invisible characters. */
const GIT_FOLDER = /^(?:\.git|git~\d)[. ]*(?::.*)?$/i;

/** The files that a reply may change. It reads each `.germaneignore` once, so it serves one request. */
export class EditableFiles {
  readonly root: string;
  private readonly gate: PathGate;

  constructor(
    private readonly givenRoot: string,
    private readonly unsaved: ReadonlyMap<string, string> = new Map(),
    private readonly notCheckedOut: ReadonlySet<string> = new Set(),
  ) {
    this.root = realpathSync(givenRoot);
    this.gate = new PathGate(this.root);
  }

  /** The path from the root, with `/`, of a file that may be changed or made. */
  resolve(given: string): string {
    if (given.length > MAX_PATH || /\p{Cc}/u.test(given) || !/[^./\\\s]/.test(given) || /[/\\]$/.test(given))
      throw refusal('The reply', 'has a path that is no file name', 'Check the path.');
    const path = posix.normalize(this.fromRoot(given).replaceAll('\\', '/'));
    if (/^(?:\.\.(?:\/|$)|\/|~\/|[A-Za-z]:)/.test(path)) throw refusal(given, 'is outside the workspace', BY_HAND);
    if (path.split('/').some((step) => GIT_FOLDER.test(step.replace(/\p{Cf}/gu, ''))))
      throw refusal(path, 'belongs to git', BY_HAND);
    if (/\.ipynb$/i.test(path)) throw refusal(path, 'is a notebook', BY_HAND);
    const withheld = this.gate.forbidden(path);
    if (withheld)
      throw new GermaneError('file-withheld', `${path} ${withheld.reason}, so nothing was changed.`, BY_HAND);
    if (this.notCheckedOut.has(path))
      throw refusal(path, 'is outside the sparse checkout', 'Check it out with `git sparse-checkout add`.');
    const stats = this.gate.disk.stat(path);
    if ('skipped' in stats && stats.skipped !== 'missing') throw refusal(path, stats.reason, BY_HAND);
    return path;
  }

  /** As `resolve`, but undefined where that refuses: a word of prose need not be a path at all. */
  tryResolve(given: string): string | undefined {
    try {
      const path = this.resolve(given);
      this.text(path);
      return path;
    } catch (error) {
      if (error instanceof GermaneError) return undefined;
      throw error;
    }
  }

  /** Decoded and not masked. Undefined if there is no such file. */
  text(path: string): string | undefined {
    const unsaved = this.unsaved.get(path);
    const bytes = unsaved === undefined ? this.bytes(path) : Buffer.from(unsaved);
    const decoded = bytes && decodeText(bytes);
    if (bytes && !decoded) throw refusal(path, 'is binary', BY_HAND);
    return decoded?.text;
  }

  /** Undefined if the file is not on disk, or an editor holds its text. */
  encoding(path: string): string | undefined {
    const bytes = this.unsaved.has(path) ? undefined : this.bytes(path);
    return bytes && decodeText(bytes)?.encoding;
  }

  bytes(path: string): Buffer | undefined {
    const bytes = this.gate.disk.read(path);
    if (!('skipped' in bytes)) return bytes;
    if (bytes.skipped === 'missing') return undefined;
    throw refusal(path, bytes.reason, BY_HAND);
  }

  isWithheld(path: string): boolean {
    return this.gate.forbidden(path) !== undefined;
  }

  private fromRoot(path: string): string {
    if (!isAbsolute(path)) return path;
    const inside = relative(this.givenRoot, path);
    return inside.startsWith('..') ? relative(this.root, path) : inside;
  }
}
