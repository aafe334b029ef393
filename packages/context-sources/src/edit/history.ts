import { History } from '@germane/workspace';
import { injectable } from 'inversify';
import { commitList, NO_COMMITS } from '../common/commits.js';
import { type Collection, ContextSource, type EditRequest } from '../context-source.js';

const MAX_COMMITS = 3;

@injectable()
export class EditHistory extends ContextSource<'edit'> {
  readonly id = 'history';
  readonly tasks = ['edit'] as const;
  override readonly deadlineMs = 2000;

  constructor(private readonly history: History) {
    super();
  }

  async collect({ code: { snapshot }, file, range, signal }: EditRequest): Promise<Collection> {
    if (!snapshot.commit) return NO_COMMITS;
    const commits = await this.history.lastCommits(snapshot.commit, file.path, range, MAX_COMMITS, signal);
    return commits.length > 0
      ? commitList(commits, 'the last commits to the selected lines')
      : { none: 'no recent commit touched these lines' };
  }
}
