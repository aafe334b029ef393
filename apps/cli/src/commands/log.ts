import { counted, GermaneError } from '@germane/core';
import type { LogEntry, LogSummary } from '@germane/engine';
import type { Command } from '../command.js';
import { wholeNumber } from '../inputs.js';
import { inSession } from '../session.js';
import { printable } from '../terminal.js';
import { receiptText } from '../views/receipt.js';
import { clipped, localTime, table } from '../views/table.js';

interface LogFlags {
  readonly limit?: number;
  readonly remove?: boolean;
  readonly clear?: boolean;
}

export function logCommand(program: Command): void {
  const command = program
    .command('log')
    .description('list past requests, or show one with its prompt, receipt and answer')
    .argument('[id]', 'a request', wholeNumber)
    .option('--limit <count>', 'how many to list, the newest first', wholeNumber)
    .option('--remove', 'delete that request')
    .option('--clear', 'delete all requests')
    .examples('germane log --limit 10', 'germane log 42', 'germane log 42 --remove')
    .action((id: number | undefined, { limit, remove, clear }: LogFlags) => {
      if (id === undefined ? remove : clear)
        throw new GermaneError(
          'usage',
          'It is not clear what to delete.',
          'Give an id with --remove, or --clear alone.',
        );
      return inSession(command, async ({ engine: { log }, show }) => {
        if (remove || clear) {
          const removed = await (id === undefined ? log.clear() : log.remove(id).then(() => 1));
          show({ removed, warnings: [] }, () => `Removed ${counted(removed, 'request')}.`);
        } else if (id === undefined) {
          show({ entries: await log.list({ limit }), warnings: [] }, ({ entries }) => listText(entries));
        } else {
          show({ ...(await log.get(id)), warnings: [] }, entryText);
        }
      });
    });
}

function listText(entries: readonly LogSummary[]): string {
  const rows = entries.map(({ id, at, task, tokens, model, title }) => [
    id,
    localTime(at),
    task,
    counted(tokens, 'token'),
    `${clipped(title)}${model ? ` (answered by ${model})` : ''}`,
  ]);
  return table(rows, 'The log is empty.');
}

function entryText({ id, at, task, title, pack, model, answer, finish = 'stop' }: LogEntry): string {
  const ending = finish === 'stop' ? '' : `, unfinished (${finish})`;
  return [
    printable(`Request ${id}, ${localTime(at)}: ${task} ${title}`),
    ...pack.prompt.messages.map(({ role, content }) => printable(`--- ${role} ---\n${content}`)),
    ...(pack.lookups?.calls ?? []).map(({ round, tool, input, result }) =>
      printable(`--- look-up in round ${round}: ${tool} ${input} ---\n${result}`),
    ),
    ...(answer === undefined ? [] : [printable(`--- answer by ${model}${ending} ---\n${answer}`)]),
    receiptText(pack),
    ...pack.warnings.map((warning) => printable(`Warning: ${warning}`)),
  ].join('\n\n');
}
