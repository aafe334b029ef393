import { platform } from '@germane/git/internal';
import { Disk } from './disk.js';
import { IgnoreRules } from './ignore-rules.js';
import { forbiddenByName, uselessByName } from './names.js';
import { OUTSIDE, type Refusal } from './refusal.js';

/** Paths with their hashes, and perhaps others with their refusals. */
export type Passed = ReadonlyMap<string, string | Refusal>;

/**
 * The half of the gate that judges paths. It reads each `.germaneignore` once, so it serves one request.
 * Today's rules hold for past commits too: they say what the user wants kept back now.
 */
export class PathGate {
  readonly disk: Disk;
  private readonly rules: IgnoreRules;

  /** `passed` holds paths that another gate has let through for the same request, which spares looking for rules. */
  constructor(
    root: string,
    private readonly passed?: Passed,
  ) {
    this.disk = new Disk(root);
    this.rules = new IgnoreRules(this.disk, '.germaneignore');
  }

  refusal(path: string): Refusal | undefined {
    if (this.hasPassed(path)) return undefined;
    return platform.isInside(path) ? (this.forbidden(path) ?? uselessByName(path)) : OUTSIDE;
  }

  /** For a path that `refusalByName` has let through. */
  ruleRefusal(path: string): Refusal | undefined {
    return this.hasPassed(path) ? undefined : this.rules.refusal(path);
  }

  /** The refusals that stand even when the user names the file. */
  forbidden(path: string): Refusal | undefined {
    return forbiddenByName(path) ?? (path !== '' && platform.isInside(path) ? this.rules.refusal(path) : undefined);
  }

  private hasPassed(path: string): boolean {
    return typeof this.passed?.get(path) === 'string';
  }
}

/** The part of a gate's `refusal` that no file can change. */
export function refusalByName(path: string): Refusal | undefined {
  return platform.isInside(path) ? (forbiddenByName(path) ?? uselessByName(path)) : OUTSIDE;
}
