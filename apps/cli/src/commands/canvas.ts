import { formatRange, GermaneError } from '@germane/core';
import type { Pin } from '@germane/engine';
import type { Command } from '../command.js';
import { inSession } from '../session.js';
import { printable } from '../terminal.js';
import { table } from '../views/table.js';

export function canvasCommand(program: Command): void {
  const canvas = program
    .command('canvas')
    .description('pin files or ranges to every prompt')
    .examples('germane canvas add src/schema.ts src/cart.ts#Cart.total', 'germane canvas remove 2');

  canvas
    .command('add')
    .description('pin until removed; a range follows its code')
    .argument('<target...>', 'FILE, FILE:LINE, FILE:FIRST-LAST or FILE#Class.method')
    .run(async ({ engine, show }, targets: string[]) => {
      const pins = await engine.canvas.addAll(targets);
      show({ pins, warnings: [] }, () => pinsText('Pinned', pins));
    });

  canvas
    .command('list')
    .description('show the pins, with their lines as they are now')
    .run(async ({ engine, show }) =>
      show({ pins: await engine.canvas.list(), warnings: [] }, ({ pins }) =>
        table(
          pins.map((pin) => [pin.id, placeOf(pin), pin.problem ?? '']),
          'Nothing is pinned.',
        ),
      ),
    );

  canvas
    .command('remove')
    .description('unpin')
    .argument('[pin]', 'an id, a pinned range, or a file for all its pins')
    .option('--all', 'unpin everything')
    .action((pin: string | undefined, { all }: { all?: boolean }) => {
      if (Boolean(all) === (pin !== undefined))
        throw new GermaneError('usage', 'It is not clear what to unpin.', 'Give either a pin or --all.');
      return inSession(canvas, async ({ engine, show }) => {
        const removed = await (pin === undefined ? engine.canvas.clear() : engine.canvas.remove(pin));
        show({ removed, warnings: [] }, () => pinsText('Unpinned', removed) || 'Nothing was pinned.');
      });
    });
}

function pinsText(verb: string, pins: readonly Pin[]): string {
  return pins.map((pin) => printable(`${verb} ${placeOf(pin)} (pin ${pin.id}).`)).join('\n');
}

export function placeOf({ path, startLine, endLine }: Pin): string {
  return startLine && endLine ? `${path}:${formatRange({ startLine, endLine })}` : path;
}
