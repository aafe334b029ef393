import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GermaneError, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';
import { type Fingerprint, fingerprintOf, isSameProject, unlessFailed } from '../memory/fingerprint.js';

export interface Trust {
  readonly root: string;
  readonly trusted: boolean;
  readonly warnings: readonly string[];
}

/** Whether language servers may run this workspace's code. Consent is stored as a file beside the user's settings. */
@injectable()
export class Consent {
  private readonly file: string;

  constructor(
    private readonly places: Places,
    private readonly host: Host,
  ) {
    const name = createHash('sha256').update(places.root).digest('hex');
    this.file = join(dirname(places.userSettings), 'trusted', name);
  }

  /** An editor's trust counts too, unless its folder is only a part of the repository. */
  get isGiven(): boolean {
    const { directory, root } = this.places;
    const stored = unlessFailed(() => readFileSync(this.file, 'utf8'));
    if (stored !== undefined && isStillTrusted(stored.slice(root.length + 1), root)) return true;
    return this.host.editor?.isTrusted?.() === true && realpathSync.native(directory) === root;
  }

  set(trusted: boolean): Trust {
    const { root } = this.places;
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      if (trusted) writeFileSync(this.file, `${root}\n${JSON.stringify(fingerprintOf(root))}\n`, { mode: 0o600 });
      else rmSync(this.file, { force: true });
    } catch (cause) {
      const message = `Your choice could not be stored: ${messageOf(cause)}.`;
      throw new GermaneError('storage-failed', message, `Make ${dirname(this.file)} writable.`, { cause });
    }
    return { root, trusted, warnings: [] };
  }
}

/**
 * Whether the folder at `root` is the one that was trusted, or a new clone of it. The file has its fingerprint on the
 * line after the path. The first release wrote none, and its consent holds for the path.
 */
function isStillTrusted(json: string, root: string): boolean {
  if (json.trim() === '') return true;
  let trusted: Fingerprint;
  try {
    trusted = { ...JSON.parse(json) };
  } catch {
    return false;
  }
  const now = fingerprintOf(root);
  if (trusted.sources && isSameProject(trusted, now)) return true;
  return trusted.stamp ? trusted.stamp === now.stamp : trusted.identity === now.identity;
}
