import { counted, GermaneError } from '@germane/core';
import type { TurnOptions } from '@germane/engine';
import { Option } from 'commander';
import type { Command } from '../command.js';
import { repeated, wholeNumber } from '../inputs.js';
import { inSession } from '../session.js';
import { printable } from '../terminal.js';
import { clipped, localTime, table } from '../views/table.js';

const DEFAULT_LIMIT = 100;

export function memoryCommand(program: Command): void {
  const memory = program
    .command('memory')
    .description('keep the turns of conversations, for questions to recall')
    .examples(
      'germane memory add --conversation billing --role user "Prices are always in cents."',
      'germane memory remove --conversation billing',
    );

  memory
    .command('add')
    .description('store a turn')
    .argument('<text...>', 'what was said')
    .requiredOption('--conversation <name>', 'the conversation that it belongs to')
    .addOption(new Option('--role <role>', 'who said it').choices(['user', 'assistant']).default('user'))
    .option('--attach <file>', 'keep a file with the turn, as it is now (repeatable)', repeated)
    .run(async ({ engine, show }, words: string[], flags: Omit<TurnOptions, 'text'>) =>
      show(await engine.memory.add({ ...flags, text: words.join(' ') }), ({ id, conversation }) =>
        printable(`Stored turn ${id} in "${conversation}".`),
      ),
    );

  memory
    .command('list')
    .description('show the last turns, the oldest first')
    .option('--conversation <name>', 'only those of this conversation')
    .option('--limit <count>', 'how many', wholeNumber, DEFAULT_LIMIT)
    .run(async ({ engine, show }, { conversation, limit }: { conversation?: string; limit: number }) => {
      const found = await engine.memory.list({ conversation, limit: limit + 1 });
      const warnings =
        found.length > limit ? [`These are the last ${counted(limit, 'turn')}. Raise --limit for more.`] : [];
      show({ turns: found.slice(-limit), warnings }, ({ turns }) =>
        table(
          turns.map(({ id, at, conversation: name, role, text, attachments }) => [
            id,
            localTime(at),
            name,
            role,
            [clipped(text), ...attachments.map((path) => `[${path}]`)].join(' '),
          ]),
          'No turn is stored.',
        ),
      );
    });

  memory
    .command('remove')
    .description('delete a turn or a conversation, and the logged requests that hold a copy')
    .argument('[id]', 'a turn', wholeNumber)
    .option('--conversation <name>', 'all the turns of this conversation')
    .action((id: number | undefined, { conversation }: { conversation?: string }) => {
      if ((id === undefined) === (conversation === undefined))
        throw new GermaneError(
          'usage',
          'It is not clear what to remove.',
          "Give either a turn's id or --conversation.",
        );
      return inSession(memory, async ({ engine, show }) => {
        const removed = await engine.memory.remove(id === undefined ? { conversation: conversation ?? '' } : { id });
        show({ removed, warnings: [] }, () => `Removed ${counted(removed.length, 'turn')}.`);
      });
    });
}
