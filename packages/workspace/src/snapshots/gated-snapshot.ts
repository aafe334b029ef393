import { compareText, type SkippedFile, type Snapshot, type SourceFile } from '@germane/core';
import { type PassedFile, passBytes } from '../gate/content.js';
import { isRefusal, type Refusal } from '../gate/refusal.js';
import { checkFileCount } from '../limits.js';

/** Where a snapshot's bytes come from. */
export interface Store {
  load(path: string, hash: string): Promise<Uint8Array | Refusal>;
  /** Why a path is not among the snapshot's entries. */
  absence(path: string): Promise<Refusal>;
  /** Given if the entries have not passed the gate for paths yet. It then runs on demand, since a review reads few old files. */
  refusal?(path: string): Refusal | undefined;
}

type Lists = Pick<Snapshot, 'files' | 'skipped'>;

/** The one implementation of a snapshot: every byte that it reads from its store passes the gate. */
export class GatedSnapshot implements Snapshot {
  readonly #entries: ReadonlyMap<string, string | Refusal>;
  readonly #store: Store;
  #lists?: Lists;

  /** `entries` gives each listed path its hash, or the reason why it has none. */
  constructor(
    readonly kind: Snapshot['kind'],
    readonly commit: string | undefined,
    entries: ReadonlyMap<string, string | Refusal>,
    store: Store,
    readonly warnings: readonly string[] = [],
    readonly unsaved?: ReadonlySet<string>,
  ) {
    this.#entries = entries;
    this.#store = store;
    if (!store.refusal) this.#lists = this.#list();
  }

  get files(): Lists['files'] {
    this.#lists ??= this.#list();
    return this.#lists.files;
  }

  get skipped(): Lists['skipped'] {
    this.#lists ??= this.#list();
    return this.#lists.skipped;
  }

  async read(path: string): Promise<SourceFile | SkippedFile> {
    const passed = await this.pass(path);
    return isRefusal(passed) ? { path, ...passed } : passed.file;
  }

  async pass(path: string): Promise<PassedFile | Refusal> {
    const entry = this.#store.refusal?.(path) ?? this.#entries.get(path) ?? (await this.#store.absence(path));
    const bytes = isRefusal(entry) ? entry : await this.#store.load(path, entry);
    return isRefusal(bytes) ? bytes : passBytes(path, bytes);
  }

  #list(): Lists {
    const [files, skipped] = [new Map<string, string>(), [] as SkippedFile[]];
    for (const path of [...this.#entries.keys()].sort(compareText)) {
      const entry = this.#store.refusal?.(path) ?? (this.#entries.get(path) as string | Refusal);
      if (isRefusal(entry)) skipped.push({ path, ...entry });
      else files.set(path, entry);
    }
    checkFileCount(files.size);
    return { files, skipped };
  }
}
