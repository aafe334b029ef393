import { type Action, codeOf, GermaneError, messageOf } from '@germane/core';
import { CommanderError } from 'commander';
import { colours, printJson, printToStderr } from './terminal.js';
import { CommandMissing } from './usage.js';

const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 };
const KEPT_AT_EACH_END = 1500;
const SYSTEM_REMEDIES: Record<string, string> = {
  ENOSPC: 'Free some space on the disk.',
  EDQUOT: 'Free some space on the disk.',
  EMFILE: 'Raise the limit on open files with `ulimit -n`.',
};

interface Failure {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  readonly action?: Action;
}

/** The one place that presents errors. It returns the exit status. */
export async function reportFailure(
  error: unknown,
  { json, verbose }: { json: boolean; verbose: boolean },
): Promise<number> {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
  if (error instanceof CommandMissing && !json) return EXIT.usage;
  if (error instanceof Error && error.name === 'AbortError') return EXIT.interrupted;
  const failure = await failureOf(error);
  if (json) printJson({ error: failure });
  else printToStderr(failureText(failure), colours.red('error:'));
  if (verbose && error instanceof Error) printToStderr(await masked(error.stack ?? ''));
  return failure.code === 'usage' ? EXIT.usage : EXIT.failed;
}

/** A refused edit may quote lines of code. In any other message, a line break can only come from a name, and is printed as `\n`. */
function failureText({ code, message, remedy }: Failure): string {
  if (code === 'edit-refused' && message.includes('\n')) return `${message.replaceAll('\n', '\n  ')}\n${remedy}`;
  return `${message} ${remedy}`.replaceAll('\n', '\\n');
}

/** An error may quote what it was given, so it is masked. */
export async function failureOf(error: unknown): Promise<Failure> {
  const { code, message, remedy, action } = describe(error);
  return { code, message: withoutMiddle(await masked(message)), remedy: withoutMiddle(await masked(remedy)), action };
}

async function masked(text: string): Promise<string> {
  const { maskText } = await import('@germane/workspace/secrets');
  return (await maskText(text)).text;
}

function withoutMiddle(text: string): string {
  return text.length > 2 * KEPT_AT_EACH_END
    ? `${text.slice(0, KEPT_AT_EACH_END)} … ${text.slice(-KEPT_AT_EACH_END)}`
    : text;
}

function describe(error: unknown): Failure {
  if (error instanceof GermaneError) return error;
  const remedy = SYSTEM_REMEDIES[codeOf(error) ?? ''];
  if (remedy) return { code: 'storage-failed', message: `${messageOf(error)}.`, remedy };
  return {
    code: 'internal',
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'Run `germane doctor`, or add --verbose to see where.',
  };
}
