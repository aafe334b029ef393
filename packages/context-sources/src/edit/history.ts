import { History } from '@germane/workspace';
import { injectable } from 'inversify';
import { commitList, NO_COMMITS } from '../common/commits.js';
import type { Collection, EditRequest } from '../context-source.js';
import { EditSource, NEW_FILE } from './edit-source.js';

const MAX_COMMITS = 3;

@injectable()
export class EditHistory extends EditSource {
  readonly id = 'history';
  override readonly deadlineMs = 2000;

  constructor(private readonly history: History) {
    super();
  }

  protected async collectFor({ code: { snapshot }, file, range, isNew, signal }: EditRequest): Promise<Collection> {
    if (isNew) return NEW_FILE;
    if (!snapshot.commit) return NO_COMMITS;
    const commits = await this.history.lastCommits(snapshot.commit, file.path, range, MAX_COMMITS, signal);
    return commits.length > 0
      ? commitList(commits, 'the last commits to the selected lines')
      : { none: 'no recent commit touched these lines' };
  }
}
