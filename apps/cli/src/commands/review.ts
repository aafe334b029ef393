import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GermaneError, REVIEW_MODES, type ReviewMode, SEVERITIES } from '@germane/core';
import type { AnswerRequest } from '@germane/engine';
import type { Command } from '../command.js';
import { repeated } from '../inputs.js';
import { inReadingSession, inSession, type ReadingSession } from '../session.js';
import { type ChangeFlags, changeOf, checkChangeFlags, withChangeFlags } from './change-flags.js';
import { type FindingsFlags, printFindings } from './findings.js';
import { checkNeedsSend, type PackFlags, packOptions, printPack, withPackFlags } from './packing.js';

interface ReviewFlags extends PackFlags, FindingsFlags, ChangeFlags {
  readonly mode?: ReviewMode;
  readonly path?: readonly string[];
  readonly description?: string;
  readonly focus?: string;
}

export function reviewCommand(program: Command): void {
  const command = program.command('review').description('build a prompt for reviewing a change');
  withChangeFlags(command, 'review').choice('--mode <name>', 'what to look for', REVIEW_MODES);
  command
    .option('--path <glob>', 'review only the changes in this file, folder or glob (repeatable)', repeated)
    .option('--description <text>', "what its author says the change is for, such as a pull request's text")
    .option('--focus <text>', 'what to look at most');
  withPackFlags(command)
    .option('--sarif', 'with --send, print the findings as SARIF')
    .choice('--fail-on <severity>', 'with --send, exit with 1 on a finding this severe', SEVERITIES)
    .examples(
      'germane review',
      'germane review HEAD~2 --mode security',
      'germane review --base main --budget 20000',
      'germane review --path src/billing --focus "rounding of refunds"',
      'gh pr diff 12 | germane review --diff -',
      'germane review --base main --send --fail-on high --sarif > review.sarif',
    )
    .action((revision: string | undefined, flags: ReviewFlags) => {
      checkChangeFlags(command, revision, flags);
      checkNeedsSend(flags, { '--sarif': flags.sarif, '--fail-on': flags.failOn });
      if (flags.diff === '-' && flags.log === '-')
        throw new GermaneError('usage', '--diff and --log cannot both read stdin.', 'Give one of them a file.');
      return flags.send
        ? inSession(command, (session) => review(revision, flags, session, printFindings))
        : inReadingSession(command, (session) => review(revision, flags, session, printPack));
    });
}

async function review<Open extends ReadingSession>(
  revision: string | undefined,
  flags: ReviewFlags,
  session: Open,
  print: (request: AnswerRequest & { readonly task: 'review' }, flags: ReviewFlags, session: Open) => Promise<void>,
): Promise<void> {
  const change = await changeOf(revision, flags, session);
  const { mode, path: paths, description, focus } = flags;
  const options = await packOptions(flags, session);
  const request = { ...options, task: 'review', change, mode, paths, description, focus } as const;
  await print(request, flags, session).catch((error: unknown) => {
    throw revision && existsSync(resolve(session.directory, revision)) ? withPathRemedy(error) : error;
  });
}

/** For a path that was given in the place of a revision. */
function withPathRemedy(error: unknown): unknown {
  if (!(error instanceof GermaneError) || error.code !== 'unknown-revision') return error;
  const remedy = 'To review the changes in one path, give it with --path.';
  return new GermaneError(error.code, error.message, remedy);
}
