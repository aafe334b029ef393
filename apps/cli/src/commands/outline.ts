import { counted } from '@germane/core';
import type { Command } from 'commander';
import { wholeNumber } from '../inputs.js';
import { inSession } from '../session.js';
import { printable, printToStderr } from '../terminal.js';
import { examples } from './examples.js';

export function outlineCommand(program: Command): void {
  const command = program
    .command('outline')
    .description("show a file's signatures, or a ranked map of a folder")
    .argument('[path]', 'a file or a folder (default: the working folder)')
    .option('--budget <tokens>', 'the most to print (default: 8000 for a file, 2000 for a folder)', wholeNumber)
    .addHelpText('after', examples('germane outline src/cart.ts', 'germane outline src --budget 1000'))
    .action((path: string | undefined, { budget }: { budget?: number }) =>
      inSession(command, async ({ engine, signal, show }) => {
        const outline = await engine.outline({ path, budget, signal });
        show(outline, ({ text }) => printable(text));
        if (outline.omitted > 0)
          printToStderr(
            `${counted(outline.omitted, 'more definition')} did not fit in ${counted(outline.budget, 'token')}.`,
          );
      }),
    );
}
