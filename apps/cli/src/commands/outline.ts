import { counted } from '@germane/core';
import type { Command } from '../command.js';
import { wholeNumber } from '../inputs.js';
import { printable, printToStderr } from '../terminal.js';

export function outlineCommand(program: Command): void {
  program
    .command('outline')
    .description("show a file's signatures, or a ranked map of a folder")
    .argument('[path]', 'a file or a folder (default: the working folder)')
    .option('--budget <tokens>', 'the most to print (default: 8000 for a file, 2000 for a folder)', wholeNumber)
    .examples('germane outline src/cart.ts', 'germane outline src --budget 1000')
    .read(async ({ engine, signal, show }, path: string | undefined, { budget }: { budget?: number }) => {
      const outline = await engine.outline({ path, budget, signal });
      show(outline, ({ text }) => printable(text));
      if (outline.omitted > 0)
        printToStderr(
          `${counted(outline.omitted, 'more definition')} did not fit in ${counted(outline.budget, 'token')}.`,
        );
    });
}
