import { GermaneError, messageOf } from '@germane/core';
import { CommanderError } from 'commander';
import { colours, printJson, printToStderr } from './terminal.js';

const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 };

interface Failure {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
}

/** The one place that presents errors. It returns the exit status. */
export function reportFailure(error: unknown, { json, verbose }: { json: boolean; verbose: boolean }): number {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
  if (isHelpInsteadOfCommand(error) && !json) return EXIT.usage;
  if (error instanceof Error && error.name === 'AbortError') return EXIT.interrupted;
  const { code, message, remedy } = describe(error);
  if (json) printJson({ error: { code, message, remedy } });
  else printToStderr(inWords({ code, message, remedy }), colours.red('error:'));
  if (verbose && error instanceof Error) printToStderr(error.stack ?? '');
  return code === 'usage' ? EXIT.usage : EXIT.failed;
}

/** A refused edit may quote lines of code. In any other message, a line break comes from a name and is spelled out. */
function inWords({ code, message, remedy }: Failure): string {
  if (code === 'edit-refused' && message.includes('\n')) return `${message.replaceAll('\n', '\n  ')}\n${remedy}`;
  return `${message} ${remedy}`.replaceAll('\n', '\\n');
}

function isHelpInsteadOfCommand(error: unknown): boolean {
  return error instanceof CommanderError && error.code === 'commander.help';
}

function describe(error: unknown): Failure {
  if (isHelpInsteadOfCommand(error))
    return { code: 'usage', message: 'No known command was named.', remedy: 'Add --help to see the commands.' };
  if (error instanceof GermaneError) return error;
  if (error instanceof CommanderError) {
    const [cause = '', suggestion] = error.message.replace(/^error: /, '').split('\n');
    const message = cause.charAt(0).toUpperCase() + cause.slice(1).replace(/\.?$/, '.');
    return {
      code: 'usage',
      message,
      remedy: suggestion?.replace(/^\((.*)\)$/, '$1') ?? 'Add --help to see the usage.',
    };
  }
  return {
    code: 'internal',
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'Run `germane doctor`, or add --verbose to see where.',
  };
}
