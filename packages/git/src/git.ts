import { codeOf, Folders, GermaneError, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { type GitOptions, gitCommand } from './git-command.js';
import type { CommandResult } from './system/command.js';
import { Launcher } from './system/launcher.js';

export interface RunOptions extends Partial<GitOptions> {
  readonly signal?: AbortSignal;
  readonly input?: string;
  /** Exit statuses, besides 0, that are answers and not failures. */
  readonly accept?: readonly number[];
  readonly timeoutMs?: number;
}

/** Git waits for ever on a named pipe that stands in for `.gitignore` or for a file of its configuration. */
const TIMEOUT_MS = 60_000;

/** Runs git, in the root unless told otherwise. */
@injectable()
export class Git {
  constructor(
    private readonly folders: Folders,
    private readonly launcher: Launcher,
    private readonly logger: Logger,
  ) {}

  async run(args: readonly string[], options: RunOptions = {}): Promise<string> {
    const { status, stdout, stderr } = await this.execute(args, options);
    if (status === 0 || (status !== null && options.accept?.includes(status))) return stdout;
    throw failed(args, stderr);
  }

  /** The fields of an output in which each ends with a NUL. */
  async fields(args: readonly string[], options?: RunOptions): Promise<string[]> {
    return (await this.run(args, options)).split('\0').slice(0, -1);
  }

  async version(): Promise<string | undefined> {
    try {
      return /\d+(\.\d+)+/.exec(await this.run(['version']))?.[0];
    } catch (error) {
      this.logger.debug(messageOf(error));
      return undefined;
    }
  }

  /** Settings that turn off every content filter. Any command that reads work-tree files needs them. */
  async withoutFilters(folder: string, signal?: AbortSignal): Promise<[string, string][]> {
    const args = ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'];
    const keys = await this.fields(args, { folder, accept: [1], signal });
    return keys.map((key) => [key, key.endsWith('.required') ? 'false' : '']);
  }

  private async execute(args: readonly string[], options: RunOptions): Promise<CommandResult> {
    const { input, signal, timeoutMs = TIMEOUT_MS } = options;
    const { root } = this.folders;
    signal?.throwIfAborted();
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs).unref();
    try {
      const either = signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal;
      return await this.launcher.run(gitCommand(root, args, { folder: root, ...options }), input, either);
    } catch (cause) {
      signal?.throwIfAborted();
      throw timeout.signal.aborted ? timedOut(args, timeoutMs) : notStarted(cause);
    } finally {
      clearTimeout(timer);
    }
  }
}

function notStarted(cause: unknown): GermaneError {
  const message = codeOf(cause) === 'ENOENT' ? 'Git is not installed.' : `Git did not start: ${messageOf(cause)}.`;
  const remedy =
    codeOf(cause) === 'EMFILE' ? 'Raise the limit with `ulimit -n`.' : 'Install git and put it on the PATH.';
  return new GermaneError('git-failed', message, remedy, { cause });
}

function timedOut(args: readonly string[], timeoutMs: number): GermaneError {
  const remedy = 'See whether `git status` hangs too, as it does when a file that it reads is a named pipe.';
  return new GermaneError('git-failed', `git ${args[0]} did not finish in ${timeoutMs / 1000} s.`, remedy);
}

function failed(args: readonly string[], stderr: string): GermaneError {
  const cause = (/^(?:fatal|error): (.+)/m.exec(stderr)?.[1] ?? messageOf(stderr)).replace(/\.$/, '');
  if (cause.startsWith('not a git repository')) {
    return new GermaneError('not-a-repository', `This is ${cause}.`, 'Mend or remove the .git in the root.');
  }
  const trust = /git config --global --add safe\.directory .+/.exec(stderr)?.[0];
  if (trust) {
    const message = `Git refuses a repository that another user owns: ${cause}.`;
    return new GermaneError('git-failed', message, `If you trust that user, run \`${trust}\`.`);
  }
  const remedy = /lazy fetch|promisor/.test(stderr)
    ? 'This is a partial clone: run the same comparison with git once, so that it fetches what is missing.'
    : 'Run `git status` in the root, and mend what it reports.';
  return new GermaneError('git-failed', `git ${args[0]} failed: ${cause || 'it was stopped'}.`, remedy);
}
