import { isSkipped } from '@germane/core';
import { languageOf } from '@germane/syntax';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import type { Collection, EditRequest } from '../context-source.js';
import { textCandidate } from '../renderings.js';
import { EDIT } from '../weights.js';
import { EditSource, NEW_FILE } from './edit-source.js';

@injectable()
export class Metadata extends EditSource {
  readonly id = 'metadata';

  constructor(private readonly workspace: Workspace) {
    super();
  }

  protected async collectFor({ code, file, isNew }: EditRequest): Promise<Collection> {
    if (isNew) return NEW_FILE;
    const source = await code.snapshot.read(file.path);
    if (isSkipped(source)) return { unavailable: `the file ${source.reason}` };
    const { style, size, origin } = await this.workspace.indentOf(source);
    const indent = style === 'tabs' ? `tabs of width ${size}` : `${size} spaces`;
    const text = `${languageOf(file.path, source.text).name}, indented with ${indent}, ${source.lineEnding} line endings, ${source.encoding}`;
    const reason = `how the file is written (indentation: ${origin})`;
    return [{ ...textCandidate(this.id, EDIT.metadata, reason, text), listing: code.listing(file) }];
  }
}
