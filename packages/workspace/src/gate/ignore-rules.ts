import { folderOf, memoize } from '@germane/core';
import { platform } from '@germane/git/internal';
import ignore, { type Ignore } from 'ignore';
import { isTooComplex } from '../limits.js';
import { pathIn } from '../root.js';
import type { Disk } from './disk.js';
import { isRefusal, MISSING, type Refusal } from './refusal.js';

/** The rules of all ignore files of one name, such as `.germaneignore`, with git's syntax and precedence. */
export class IgnoreRules {
  constructor(
    private readonly disk: Disk,
    private readonly fileName: '.gitignore' | '.germaneignore',
  ) {}

  /**
   * A folder's path ends with a slash. Only the rules of `folder` and of those above it count. Accents match whether or
   * not they are composed, which on macOS they may not be.
   */
  refusal(path: string, folder: string = folderOf(path.replace(/\/$/, ''))): Refusal | undefined {
    const result = this.rulesIn(folder)?.test(path.normalize());
    return result?.ignored ? { skipped: 'ignored', reason: result.rule?.mark ?? 'is ignored' } : undefined;
  }

  /** A folder's rules come after those of its parents, in one list, so that they can undo them. */
  private readonly rulesIn: (folder: string) => Ignore | undefined = memoize((folder) => {
    const inherited = folder === '' ? undefined : this.rulesIn(folderOf(folder));
    const own = this.rulesOf(folder, this.fileName);
    if (this.fileName === '.gitignore') own.unshift(...this.rulesOf(folder, LOCAL_EXCLUDES));
    if (own.length === 0) return inherited;
    const rules = ignore({ ignorecase: platform.foldsCase, allowRelativePaths: true }).add(inherited ?? []);
    for (const { pattern, mark } of own) rules.add({ pattern: rebase(pattern, folder).normalize(), mark });
    return rules;
  });

  private rulesOf(folder: string, name: string): Rule[] {
    const file = pathIn(folder, name);
    const text = this.disk.settings(file);
    if (text === MISSING) return [];
    // Git passes over an ignore file that it cannot read. Ours may guard private files, so it shuts its folder.
    const isOurs = name === '.germaneignore';
    const shut = (reason: string): Rule[] => [{ pattern: '*', mark: `is held back because ${file} ${reason}` }];
    if (isRefusal(text)) return isOurs && this.disk.isFolder(folder) ? shut(text.reason) : [];
    const rules = text
      .split('\n')
      .map((pattern, i) => ({ pattern, mark: ignoredBy(file, i + 1, pattern) }))
      .filter(({ pattern }) => /^(?!#).*[^\s!/]/.test(pattern));
    const simple = rules.filter(({ pattern }) => !isTooComplex(pattern));
    return isOurs && simple.length < rules.length ? shut('has a rule with too many wildcards') : simple;
  }
}

interface Rule {
  readonly pattern: string;
  readonly mark: string;
}

const LOCAL_EXCLUDES = '.git/info/exclude';

export function ignoredBy(file: string, line: number, rule: string): string {
  return `is ignored by ${file} (line ${line}: ${rule.trim()})`;
}

/** Rewrites a rule of a folder's ignore file as a rule of the root's. */
function rebase(rule: string, folder: string): string {
  if (folder === '') return rule;
  const negation = rule.startsWith('!') ? '!' : '';
  const pattern = rule.slice(negation.length);
  const anchored = pattern.trimEnd().slice(0, -1).includes('/');
  return `${negation}/${folder.replace(/[\\*?[\]]/g, '\\$&')}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}
