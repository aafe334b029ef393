import { FileChangeType, type FileEvent } from 'vscode-languageserver-protocol/node';
import type { ServerDefinition } from './catalog.js';
import type { Connection } from './connection.js';
import type { WorkingFiles } from './server.js';
import type { Uris } from './uris.js';

/** Beyond this many open files, the least recently used are closed between requests. */
const MAX_KEPT_OPEN = 200;

/** Tells a server which files are open, and which have changed. */
export class Documents {
  /** The hash of each open file's text, the least recently used first. A file from `imagine` has none. */
  private readonly opened = new Map<string, string | undefined>();
  private version = 0;

  constructor(
    private readonly connection: Connection,
    private readonly languages: ServerDefinition['languages'],
    private readonly uris: Uris,
    /** The files as the server last heard of them. */
    private hashes: WorkingFiles['hashes'],
  ) {}

  /** Files are closed only while no other request may be relying on them. */
  sync(files: WorkingFiles, isAlone: boolean): void {
    const changes = this.changesTo(files.hashes);
    this.hashes = files.hashes;
    if (changes.length > 0) this.connection.notify('workspace/didChangeWatchedFiles', { changes });
    const surplus = this.opened.size - MAX_KEPT_OPEN;
    [...this.opened].forEach(([path, hash], age) => {
      if (isAlone && (age < surplus || hash === undefined)) this.close(path);
      else if (hash !== undefined && hash !== files.hashes.get(path)) this.reopen(path, files);
    });
    for (const path of files.unsaved) this.open(path, files);
  }

  /** Returns whether the file is now open. A file of a language that the server does not serve is never opened. */
  open(path: string, files: WorkingFiles): boolean {
    const hash = this.opened.get(path);
    if (this.opened.delete(path)) this.opened.set(path, hash);
    else this.show(path, files.languageOf(path) ?? '', () => files.text(path), files.hashes.get(path));
    return this.opened.has(path);
  }

  imagine(path: string, language: string, text: string): void {
    this.close(path);
    this.show(path, language, () => text);
  }

  /** Makes the server look at the file afresh, and returns the version that it gets. */
  reopen(path: string, files: WorkingFiles): number {
    this.close(path);
    this.open(path, files);
    return this.version;
  }

  private show(path: string, language: string, read: () => string, hash?: string): void {
    const languageId = this.languages[language];
    if (!languageId) return;
    const textDocument = { uri: this.uris.of(path), languageId, version: ++this.version, text: read() };
    this.connection.notify('textDocument/didOpen', { textDocument });
    this.opened.set(path, hash);
  }

  private close(path: string): void {
    if (this.opened.delete(path))
      this.connection.notify('textDocument/didClose', { textDocument: { uri: this.uris.of(path) } });
  }

  private changesTo(now: WorkingFiles['hashes']): FileEvent[] {
    const before = this.hashes;
    if (before === now) return [];
    const { Created, Changed, Deleted } = FileChangeType;
    return [...new Set([...before.keys(), ...now.keys()])]
      .filter((path) => before.get(path) !== now.get(path))
      .map((path) => ({
        uri: this.uris.of(path),
        type: !before.has(path) ? Created : now.has(path) ? Changed : Deleted,
      }));
  }
}
