import { existsSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, messageOf } from '@germane/core';
import { UserDatabase } from '@germane/memory';
import { withFileLock } from '@germane/sqlite';
import type { Places } from '../host/places.js';
import { type Label, readLabel, writeLabel } from './data-label.js';
import { fingerprintOf, identityOf, isSameProject, stampOf, unlessFailed } from './fingerprint.js';

interface LabelledFolder {
  readonly folder: string;
  readonly label?: Label;
}

const MAX_FORMER_OWNERS = 8;

/** A data folder is named for its workspace's path. This keeps it with the workspace when paths change, and deletes nothing. */
export class DataFolder {
  private readonly path: string;
  /** Taken once, since another workspace may have the path by the time that the engine closes. */
  private readonly own: Label;

  constructor(private readonly places: Pick<Places, 'root' | 'workspaceData' | 'lock'>) {
    this.path = places.workspaceData;
    this.own = { root: places.root, ...fingerprintOf(places.root) };
  }

  /** Brings this workspace's data to the folder, and sets another workspace's aside. Returns warnings. */
  claim(): string[] {
    const found = this.find();
    if (!found && !existsSync(this.path)) return [];
    if (found?.folder === this.path && !this.isFormerOwner(found.label)) {
      this.relabel(found.label);
      return [];
    }
    try {
      return withFileLock(this.places.lock, () => this.rearrange());
    } catch (error) {
      if (!codeOf(error)) throw error;
      return [`The data in ${this.path} may not be this workspace's, and could not be moved: ${messageOf(error)}`];
    }
  }

  /** Labels a folder that was made since `claim`. */
  close(): void {
    if (!readLabel(this.path)) this.relabel(undefined);
  }

  /** It searches again, since another process may have done the work while this one waited for the lock. */
  private rearrange(): string[] {
    const found = this.find();
    const needsCopy = this.isFormerOwner(found?.label);
    const warnings: string[] = [];
    const aside = `${this.path}.${Date.now()}`;
    if (existsSync(this.path) && (found?.folder !== this.path || needsCopy)) {
      renameSync(this.path, aside);
      warnings.push(
        `Another workspace was at ${this.own.root} before. Its pins, documents and turns are kept in ${aside}.`,
      );
    }
    if (found?.label && needsCopy) this.copyFrom(found.folder === this.path ? aside : found.folder, found.label);
    else if (found && found.folder !== this.path) renameSync(found.folder, this.path);
    this.relabel(needsCopy ? undefined : found?.label);
    return warnings;
  }

  /** The folder that holds this workspace's data, by the strongest evidence that there is. */
  private find(): LabelledFolder | undefined {
    const { root, identity, stamp } = this.own;
    const here = { folder: this.path, label: readLabel(this.path) };
    if (here.label && here.label.identity === identity && (identity || here.label.stamp === stamp)) return here;
    const all = [here, ...this.otherFolders()];
    const first = (test: (label: Label) => unknown): LabelledFolder | undefined =>
      all.find(({ label }) => label && test(label));
    // Without a label it is new, and with another path's label the user has put it here.
    const isUnclaimed = existsSync(this.path) && here.label?.root !== root;
    return (
      first((label) => identity && label.identity === identity && !this.isMountedTwice(label)) ??
      (isUnclaimed ? { folder: this.path } : undefined) ??
      first((label) => this.isFormerOwner(label)) ??
      first((label) => stamp && label.stamp === stamp && !this.stillExists(label)) ??
      first((label) => label.root === root && isSameProject(label, this.own) && !this.stillExists(label))
    );
  }

  private otherFolders(): LabelledFolder[] {
    const folders = pathsIn(dirname(this.path)).filter((folder) => folder !== this.path);
    return folders.map((folder) => ({ folder, label: readLabel(folder) }));
  }

  private isMountedTwice({ root, identity }: Label): boolean {
    return root !== this.own.root && identityOf(root) === identity;
  }

  private isFormerOwner(label: Label | undefined): boolean {
    return label?.formerOwners?.some((identity) => identity === this.own.identity) === true;
  }

  /** Whether the labelled workspace is where it was, or has only been renamed. */
  private stillExists({ root, identity, stamp }: Label): boolean {
    if (stamp && root !== this.own.root && stampOf(root) === stamp) return true;
    return identity !== undefined && pathsIn(dirname(root)).some((folder) => identityOf(folder) === identity);
  }

  /** The present owner may have stored things of its own since, so both keep the database. */
  private copyFrom(folder: string, label: Label): void {
    const database = new UserDatabase(join(folder, 'memory.db'));
    try {
      database.copyTo(join(this.path, 'memory.db'));
    } finally {
      database.close();
    }
    writeLabel(folder, { ...label, formerOwners: label.formerOwners?.filter((owner) => owner !== this.own.identity) });
  }

  private relabel(earlier: Label | undefined): void {
    const owners = [...(earlier?.formerOwners ?? []), earlier?.identity];
    const formerOwners = owners.flatMap((owner) => (owner && owner !== this.own.identity ? owner : []));
    writeLabel(this.path, { ...this.own, formerOwners: formerOwners.slice(-MAX_FORMER_OWNERS) });
  }
}

function pathsIn(folder: string): string[] {
  return (unlessFailed(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}
