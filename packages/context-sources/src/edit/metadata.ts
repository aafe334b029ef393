import { isSkipped } from '@germane/core';
import { languageOf } from '@germane/syntax';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { type Collection, ContextSource, type EditRequest } from '../context-source.js';
import { textCandidate } from '../renderings.js';
import { EDIT } from '../weights.js';

@injectable()
export class Metadata extends ContextSource<'edit'> {
  readonly id = 'metadata';
  readonly tasks = ['edit'] as const;

  constructor(private readonly workspace: Workspace) {
    super();
  }

  async collect({ code, file }: EditRequest): Promise<Collection> {
    const source = await code.snapshot.read(file.path);
    if (isSkipped(source)) return { unavailable: `the file ${source.reason}` };
    const { style, size, origin } = await this.workspace.indentOf(source);
    const indent = style === 'tabs' ? `tabs of width ${size}` : `${size} spaces`;
    const text = `${languageOf(file.path, source.text).name}, indented with ${indent}, ${source.lineEnding} line endings, ${source.encoding}`;
    const reason = `how the file is written (indentation: ${origin})`;
    return [{ ...textCandidate(this.id, EDIT.metadata, reason, text), listing: code.listing(file) }];
  }
}
