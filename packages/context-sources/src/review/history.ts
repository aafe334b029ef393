import { commitList, NO_COMMITS } from '../common/commits.js';
import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';

const MAX_COMMITS = 3;
/** The subject of a larger commit says nothing about any one of its files. */
const MAX_COMMIT_FILES = 40;

export class ReviewHistory extends ContextSource<'review'> {
  readonly id = 'history';
  readonly tasks = ['review'] as const;

  async collect({ change }: ReviewRequest): Promise<Collection> {
    const history = await change.history;
    if (!history) return NO_COMMITS;
    const inCode = change.files.filter(({ file }) => file?.kind === 'code');
    const changed = new Set((inCode.length > 0 ? inCode : change.files).map(({ diff }) => diff.oldPath ?? diff.path));
    const commits = history.filter(
      ({ paths }) => paths.length <= MAX_COMMIT_FILES && paths.some((path) => changed.has(path)),
    );
    return commits.length > 0
      ? commitList(commits.slice(0, MAX_COMMITS), 'the last commits to the changed files')
      : { none: 'no recent commit touched these files' };
  }
}
