import { uniqueBy, type Warned } from '@germane/core';
import { warned } from '@germane/core/internal';
import { type KnowledgeDocument, type ReadDocument } from '@germane/memory';
import { DocumentStore } from '@germane/memory/internal';
import { maskText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Places } from '../host/places.js';
import type { Cancellable } from '../options.js';
import { DocumentFiles } from './document-files.js';
import { notStored } from './not-stored.js';
import { PassageVectors } from './passage-vectors.js';

export interface AddedDocuments extends Warned {
  readonly documents: readonly KnowledgeDocument[];
}

/** The documents that requests search beside the code. */
@injectable()
export class Knowledge {
  constructor(
    private readonly documents: DocumentStore,
    private readonly files: DocumentFiles,
    private readonly vectors: PassageVectors,
    private readonly places: Places,
    private readonly workspace: Workspace,
  ) {}

  /** Adding a file again replaces its document. If the file cannot be read, the old one stays. */
  async add(file: string, { signal }: Cancellable = {}): Promise<KnowledgeDocument & Warned> {
    const { documents, ...warnings } = await this.store([await this.files.read(file, signal)], [], signal);
    return { ...(documents[0] as KnowledgeDocument), ...warnings };
  }

  /** Takes files and folders. If a named file cannot be read, nothing is added. */
  async addAll(paths: readonly string[], { signal }: Cancellable = {}): Promise<AddedDocuments> {
    const { documents, warnings } = await this.files.readAll(paths, signal);
    return this.store(documents, warnings, signal);
  }

  async list(): Promise<KnowledgeDocument[]> {
    return this.documents.list();
  }

  /** Takes an id, a source or a folder of sources. Also deletes the logged requests that quote them. */
  async remove(which: number | string): Promise<KnowledgeDocument[]> {
    const written = String(which);
    const { text: path } = await maskText(this.workspace.relativePath(this.places.absolute(written)));
    const documents = this.documents.list();
    const removed = [
      documents.filter(({ id }) => String(id) === written),
      documents.filter(({ source }) => source === path || source.startsWith(`${path}/`)),
      documents.filter(({ source }) => source === written),
    ].find(({ length }) => length > 0);
    if (!removed)
      throw notStored(`${written} is not in the knowledge.`, 'Run `germane knowledge list` to see what is.');
    this.documents.remove(removed.map(({ id }) => id));
    return removed;
  }

  private async store(
    read: readonly ReadDocument[],
    notAdded: readonly string[],
    signal?: AbortSignal,
  ): Promise<AddedDocuments> {
    const documents = this.documents.add(
      uniqueBy(read, ({ source }) => source),
      new Date().toISOString(),
    );
    const aboutVectors = await this.vectors.embedMissing(signal);
    return { documents, ...warned([...read.flatMap(({ warnings }) => warnings), ...notAdded, ...aboutVectors]) };
  }
}
