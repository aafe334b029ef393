import { counted, FORMATS, GermaneError, messageOf, POLICIES, promptText } from '@germane/core';
import type { AnswerRequest, LookupOptions, PackOptions } from '@germane/engine';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from '../command.js';
import { readInput, repeated, wholeNumber } from '../inputs.js';
import type { ReadingSession } from '../session.js';
import { printable, printToStderr } from '../terminal.js';
import { receiptText } from '../views/receipt.js';

export interface PackFlags extends Omit<PackOptions, 'log' | 'model'> {
  /** The name of a file, or `-`. */
  readonly log?: string;
  readonly model?: string;
  readonly explain?: boolean;
  readonly copy?: boolean;
  readonly send?: boolean;
  readonly lookups?: number;
}

/** Adds the options that shape a prompt. */
export function withContextFlags(command: Command): Command {
  return command
    .option(
      '--budget <tokens>',
      'the most that the prompt may hold (default: the subject and some thousands more)',
      wholeNumber,
    )
    .choice('--policy <name>', 'how to divide the budget', POLICIES)
    .option('--without <source>', 'switch off a source, such as history or tests (repeatable)', repeated)
    .option('--attach <target>', 'add a file, FILE:FIRST-LAST or FILE#symbol to the prompt (repeatable)', repeated)
    .option(
      '--browser <port>',
      'add the page and errors of a local Chromium, by its remote debugging port',
      wholeNumber,
    )
    .choice('--format <name>', 'how to mark sections', FORMATS)
    .option('--model <id>', 'the model to fit the prompt to, and to send it to')
    .option(
      '--lookups <rounds>',
      'let the model search and follow symbols for up to this many rounds before it answers',
      rounds,
    )
    .option('--explain', 'print the receipt to stderr: why each piece is there');
}

function rounds(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, or 0 for none.');
}

/** Adds the options that `edit`, `review` and `ask` share. */
export function withPackFlags(command: Command): Command {
  return withContextFlags(command)
    .option('--log <file>', 'add terminal output and the code that it points to; - reads stdin')
    .option('--precise', 'start the language server, for diagnostics, types and checked references')
    .addOption(new Option('--copy', 'also copy the prompt to the clipboard').conflicts('send'))
    .option('--send', "stream the model's answer instead of printing the prompt");
}

/** Refuses the flags that mean nothing without a model's answer. */
export function checkNeedsSend({ send }: PackFlags, flags: Record<string, unknown>): void {
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name && !send) throw new GermaneError('usage', `${name} needs a model's answer.`, 'Add --send.');
}

export async function packOptions(flags: PackFlags, session: ReadingSession): Promise<PackOptions & LookupOptions> {
  const { budget, policy, format, attach, browser, precise, model, lookups } = flags;
  const without = flags.without?.flatMap((ids) => ids.split(',')).map((id) => id.trim());
  const log = flags.log === undefined ? undefined : await readInput(flags.log, session);
  return { budget, policy, format, attach, browser, precise, model, lookups, without, log, signal: session.signal };
}

export async function printPack(
  request: AnswerRequest,
  { explain, copy }: PackFlags,
  session: ReadingSession,
): Promise<void> {
  checkNeedsSend({}, { '--lookups': request.lookups || undefined });
  const pack = await session.engine.pack(request);
  const text = promptText(pack.prompt);
  const failure = copy ? await copyToClipboard(text) : [];
  session.show({ ...pack, warnings: [...pack.warnings, ...failure] }, () =>
    process.stdout.isTTY ? printable(text) : text,
  );
  if (explain) process.stderr.write(`\n${receiptText(pack)}\n`);
  if (copy && failure.length === 0) printToStderr(`Copied ${counted(pack.prompt.tokens, 'token')} to the clipboard.`);
}

/** A failure is a warning, since the prompt is still on stdout. */
async function copyToClipboard(text: string): Promise<string[]> {
  try {
    await (await import('clipboardy')).default.write(text);
    return [];
  } catch (error) {
    return [`The prompt could not be copied: ${messageOf(error)}`];
  }
}
