import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, GermaneError, isSkipped, messageOf } from '@germane/core';
import { DOCUMENT_NAME, type ReadDocument, readDocument } from '@germane/memory';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Places } from '../host/places.js';
import { NamedFiles } from '../input/named-files.js';
import { refusal } from '../input/user-input.js';

interface ReadDocuments {
  readonly documents: readonly ReadDocument[];
  readonly warnings: readonly string[];
}

const MAX_MEGABYTES = 50;
const MAX_FILES = 2000;
/** These reasons to refuse code do not apply to documents: a PDF is binary, and a web page is often one long line. */
const REFUSED_ONLY_AS_CODE = ['binary', 'too-large', 'generated'];

/** Reads the documents that a user names. */
@injectable()
export class DocumentFiles {
  constructor(
    private readonly places: Places,
    private readonly files: NamedFiles,
    private readonly workspace: Workspace,
  ) {}

  /** A named file that cannot be read is an error. One that was found in a folder is a warning. */
  async readAll(paths: readonly string[], signal?: AbortSignal): Promise<ReadDocuments> {
    const all: ReadDocuments[] = [];
    for (const written of paths) {
      if (this.files.isFolder(written)) all.push(await this.readFolder(written, signal));
      else all.push({ documents: [await this.read(written, signal)], warnings: [] });
    }
    return { documents: all.flatMap(({ documents }) => documents), warnings: all.flatMap(({ warnings }) => warnings) };
  }

  async read(written: string, signal?: AbortSignal): Promise<ReadDocument> {
    signal?.throwIfAborted();
    if (this.files.isFolder(written)) throw new GermaneError('usage', `${written} is a folder.`, 'Name a file in it.');
    const absolute = this.places.absolute(written);
    const gated = await this.workspace.readNamed(absolute);
    if (isSkipped(gated) && !REFUSED_ONLY_AS_CODE.includes(gated.skipped)) throw refusal(gated);
    if (statSync(absolute).size > MAX_MEGABYTES * 2 ** 20)
      throw new GermaneError('limit-exceeded', `${gated.path} is larger than ${MAX_MEGABYTES} MB.`, 'Add it in parts.');
    const bytes = orUnreadable(gated.path, () => readFileSync(absolute));
    return readDocument(gated.path, bytes, signal);
  }

  private async readFolder(written: string, signal?: AbortSignal): Promise<ReadDocuments> {
    const paths: string[] = [];
    for (const path of documentsUnder(this.places.absolute(written))) {
      if (paths.push(path) <= MAX_FILES) continue;
      const message = `${written} has more than ${MAX_FILES} documents.`;
      throw new GermaneError('limit-exceeded', message, 'Add its folders one by one.');
    }
    const documents: ReadDocument[] = [];
    const failures: GermaneError[] = [];
    for (const path of paths) {
      try {
        documents.push(await this.read(path, signal));
      } catch (error) {
        if (!(error instanceof GermaneError)) throw error;
        failures.push(error);
      }
    }
    if (documents.length > 0) return { documents, warnings: failures.map(({ message }) => `Not added: ${message}`) };
    throw (
      failures[0] ??
      new GermaneError('file-not-found', `${written} has no Markdown, text, HTML or PDF file.`, 'Name a file.')
    );
  }
}

/** Follows no link, and passes over hidden and installed files. */
function* documentsUnder(folder: string): Generator<string> {
  const entries = orUnreadable(folder, () => readdirSync(folder, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) yield* documentsUnder(join(folder, entry.name));
    else if (entry.isFile() && DOCUMENT_NAME.test(entry.name)) yield join(folder, entry.name);
  }
}

function orUnreadable<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const message = `${name} cannot be read (${messageOf(cause)}).`;
    throw new GermaneError('file-unreadable', message, 'Check its permissions.', { cause });
  }
}
