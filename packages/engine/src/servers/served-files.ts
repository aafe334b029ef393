import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IndexView } from '@germane/code-index';
import { memoize, type Snapshot, splitLines } from '@germane/core';
import type { WorkingFiles } from '@germane/lsp-bridge';
import { decodeText, gateEcho } from '@germane/workspace';

/** A snapshot as servers see it. They read the disk themselves, so their positions are those of the unmasked text. */
export class ServedFiles implements WorkingFiles {
  readonly hashes: ReadonlyMap<string, string>;
  readonly unsaved: ReadonlySet<string>;

  constructor(
    private readonly root: string,
    snapshot: Snapshot,
    private readonly view: IndexView,
    private readonly buffers: ReadonlyMap<string, string> = new Map(),
    private readonly instead: ReadonlyMap<string, string> = new Map(),
  ) {
    const replaced = [...instead].map(([path, text]) => [path, hash('sha1', text)] as const);
    this.hashes = replaced.length > 0 ? new Map([...snapshot.files, ...replaced]) : snapshot.files;
    this.unsaved = new Set([...(snapshot.unsaved ?? []), ...instead.keys()]);
  }

  /** False if the request brought text of its own, such as a patch, that the editor's servers have not seen. */
  get areAsInEditor(): boolean {
    return [...this.unsaved].every((path) => this.buffers.has(path) && !this.instead.has(path));
  }

  languageOf(path: string): string | undefined {
    return this.view.file(path)?.language;
  }

  readonly text = memoize(
    (path: string): string => this.instead.get(path) ?? this.unmasked(path) ?? `${this.view.lines(path).join('\n')}\n`,
  );

  readonly lines = memoize((path: string): readonly string[] => splitLines(this.text(path)));

  /** Masks a text that may quote these files, including the secrets that were masked in them. */
  gate(text: string, paths: readonly string[]): Promise<string> {
    const masked = [...new Set(paths)].filter((path) => this.view.masks(path).length > 0);
    return gateEcho(
      text,
      masked.map((path) => ({ plain: this.lines(path), gated: this.view.lines(path) })),
    );
  }

  /** Undefined for a request's own buffer, a file that the gate refused, and one that has gone since the snapshot. */
  private unmasked(path: string): string | undefined {
    if (!this.view.file(path)) return undefined;
    if (this.unsaved.has(path)) return this.buffers.get(path)?.replace(/\r\n?/g, '\n');
    try {
      return decodeText(readFileSync(join(this.root, path)))?.text;
    } catch {
      return undefined;
    }
  }
}
