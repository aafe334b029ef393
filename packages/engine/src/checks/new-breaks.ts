import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ChangeSpec, codeOf, Folders, groupBy, type Place } from '@germane/core';
import { Revisions } from '@germane/git/internal';
import { injectable } from 'inversify';
import { unlessMissing } from '../cache/cache-entries.js';
import type { Cancellable } from '../options.js';
import { Checks } from './checks.js';

interface Baseline {
  /** HEAD when the work began, so that the work counts even once it is committed. */
  readonly commit?: string;
  /** The breaks that were there before, or have been reported. Absent if they could not be found out. */
  readonly known?: readonly string[];
}

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** Finds the breaks that one stretch of work caused, such as an agent's turn. `id` names the work, across processes. */
@injectable()
export class NewBreaks {
  private readonly folder: string;

  constructor(
    folders: Folders,
    private readonly revisions: Revisions,
    private readonly checks: Checks,
  ) {
    this.folder = join(folders.workspaceCache, 'baselines');
  }

  /** Notes what is broken before the work. If that fails or is cancelled, `take` blames the work for nothing. */
  async begin(id: string, { signal }: Cancellable = {}): Promise<void> {
    const { commit } = await this.revisions.head(signal);
    this.write(id, { commit });
    this.removeOld();
    this.write(id, { commit, known: [...(await this.breaksSince(commit, signal)).keys()] });
  }

  /** The breaks since `begin` that no earlier call returned. Without `begin`, all uncommitted changes count as the work. */
  async take(id: string, { signal }: Cancellable = {}): Promise<Place[]> {
    const { commit, known } = this.read(id) ?? { known: [] };
    if (!known) return [];
    const fresh = await this.breaksSince(commit, signal);
    for (const key of known) fresh.delete(key);
    if (fresh.size > 0) this.write(id, { commit, known: [...known, ...fresh.keys()] });
    return [...fresh.values()];
  }

  /** Each is under a key that stays the same when its line moves. */
  private async breaksSince(commit: string | undefined, signal?: AbortSignal): Promise<Map<string, Place>> {
    const change: ChangeSpec = commit ? { kind: 'branch', base: commit } : { kind: 'uncommitted' };
    try {
      const { places } = await this.checks.run({ change, limit: Number.MAX_SAFE_INTEGER, signal });
      const alike = groupBy(
        places.filter(({ certainty }) => certainty === 'breaks'),
        ({ path, symbol, reason, code }) => hashOf(JSON.stringify([path, symbol, reason, code])),
      );
      return new Map([...alike].flatMap(([hash, some]) => some.map((place, i) => [`${hash}-${i}`, place])));
    } catch (error) {
      if (codeOf(error) === 'empty-diff') return new Map();
      throw error;
    }
  }

  private read(id: string): Baseline | undefined {
    return unlessMissing(() => JSON.parse(readFileSync(join(this.folder, hashOf(id)), 'utf8')));
  }

  private write(id: string, baseline: Baseline): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(this.folder, hashOf(id)), JSON.stringify(baseline), { mode: 0o600 });
  }

  private removeOld(): void {
    for (const file of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written > KEPT_MS) rmSync(file, { force: true });
    }
  }
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
