import type { PathGate } from '../gate/path-gate.js';
import { isRefusal } from '../gate/refusal.js';
import { MAX_FILES, tooManyFiles } from '../limits.js';
import type { Listed } from './listing.js';

/**
 * Detects that a workspace has too many files before any is read. The length of git's list is not enough, since a sparse
 * checkout lists files that it lacks, and the gate may refuse many others.
 */
export class FileCount {
  private readonly refusal = new AbortController();
  private readonly unchecked: Listed[] = [];
  private readonly found = new Set<string>();
  private listed = 0;

  constructor(private readonly gate: PathGate) {}

  /** Aborts once the limit is passed, with the error to report as its reason. */
  get exceeded(): AbortSignal {
    return this.refusal.signal;
  }

  add(part: Listed): void {
    this.unchecked.push(part);
    this.listed += part.size;
    if (this.listed <= MAX_FILES) return;
    for (const [path, refusal] of this.unchecked.splice(0).flatMap((listed) => [...listed])) {
      if (this.found.size > MAX_FILES) break;
      if (!isRefusal(refusal ?? this.gate.refusal(path) ?? this.gate.disk.stat(path))) this.found.add(path);
    }
    if (this.found.size > MAX_FILES) this.refusal.abort(tooManyFiles());
  }
}
