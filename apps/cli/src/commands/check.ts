import { CERTAINTIES, type Certainty } from '@germane/core';
import type { CheckReport } from '@germane/engine';
import type { Command } from '../command.js';
import { failureOf } from '../failure.js';
import { wholeNumber } from '../inputs.js';
import { inReadingSession, type ReadingSession } from '../session.js';
import { printable, printJson, safeJson } from '../terminal.js';
import { sarifOfCheck, sarifWithoutCheck } from '../views/check-sarif.js';
import { type ChangeFlags, changeOf, checkChangeFlags, withChangeFlags } from './change-flags.js';

interface CheckFlags extends ChangeFlags {
  readonly precise?: boolean;
  readonly limit?: number;
  readonly failOn?: Certainty;
}

const DEFAULT_PLACES = 10;
const MAX_SARIF_PLACES = 1000;

export function checkCommand(program: Command): void {
  const command = program.command('check').description('name what a change broke or forgot, with no model');
  withChangeFlags(command, 'check')
    .option('--precise', 'add the errors that a language server newly reports')
    .option('--limit <count>', 'how many places (default: 10, and in SARIF all that break)', wholeNumber)
    .choice('--fail-on <certainty>', 'exit with 1 on a place this certain', CERTAINTIES)
    .option('--sarif', 'print the places as SARIF')
    .examples(
      'germane check',
      'germane check --staged --fail-on breaks',
      'germane check HEAD~2 --limit 3',
      'germane check --base main --sarif > check.sarif',
    )
    .action((revision: string | undefined, flags: CheckFlags) => {
      checkChangeFlags(command, revision, flags);
      return inReadingSession(command, (session) => printCheck(revision, flags, session));
    });
}

async function printCheck(revision: string | undefined, flags: CheckFlags, session: ReadingSession): Promise<void> {
  const { precise, limit, failOn, sarif } = flags;
  const { engine, signal } = session;
  const change = await changeOf(revision, flags, session);
  const most = limit ?? (sarif ? MAX_SARIF_PLACES : undefined);
  const report = await engine.check({ change, precise, limit: most, signal }).catch(async (error: unknown) => {
    if (sarif && !signal.aborted) printJson(sarifWithoutCheck(await failureOf(error)));
    throw error;
  });
  // A closed pipe may end the process while it prints.
  if (failOn && fails(report, failOn)) process.exitCode = 1;
  const { checkText } = await import('@germane/service/internal/check-text');
  session.show(report, () =>
    sarif ? safeJson(sarifOfCheck(limit ? report : withFewGuesses(report))) : printable(checkText(report)),
  );
}

/** A pull request should show every place that breaks, and no more guesses than the text has. */
function withFewGuesses(report: CheckReport): CheckReport {
  return { ...report, places: report.places.slice(0, Math.max(DEFAULT_PLACES, report.broken)) };
}

/** A check that is incomplete fails too, since it proves nothing. */
function fails({ places, broken, complete }: CheckReport, least: Certainty): boolean {
  return !complete || (least === 'breaks' ? broken : places.length) > 0;
}
