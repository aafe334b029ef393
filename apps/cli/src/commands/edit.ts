import { INTENTS, type Intent } from '@germane/core';
import { type Command, Option } from 'commander';
import { inSession } from '../session.js';
import { examples } from './examples.js';
import { type PackFlags, packOptions, printPack, withPackFlags } from './packing.js';
import { printAnswer } from './sending.js';

interface EditFlags extends PackFlags {
  readonly intent?: Intent;
}

export function editCommand(program: Command): void {
  const command = program
    .command('edit')
    .description('build a prompt for changing some code')
    .argument('<target>', 'FILE, FILE:LINE (the symbol there), FILE:FIRST-LAST or FILE#Class.method')
    .argument('<instruction...>', 'what to do')
    .addOption(new Option('--intent <name>', 'what the model is asked for').choices(INTENTS));
  withPackFlags(command)
    .addHelpText(
      'after',
      examples(
        'germane edit src/cart.ts:40-52 "apply the discount before tax"',
        'germane edit "src/cart.ts#Cart.total" "cover the empty cart" --intent test',
        'npm test 2>&1 | germane edit src/cart.ts:44 "make the test pass" --intent fix --log -',
      ),
    )
    .action((target: string, words: string[], flags: EditFlags) =>
      inSession(command, async (session) => {
        const options = await packOptions(flags, session);
        const request = {
          ...options,
          task: 'edit',
          target,
          instruction: words.join(' '),
          intent: flags.intent,
        } as const;
        await (flags.send ? printAnswer(request, flags.explain, session) : printPack(request, flags, session));
      }),
    );
}
