import type { Command } from '../command.js';
import { printable } from '../terminal.js';

export function trustCommand(program: Command): void {
  program
    .command('trust')
    .description("let language servers run this workspace's build scripts, plug-ins and programs")
    .option('--revoke', 'take that consent back')
    .examples('germane trust', 'germane trust --revoke')
    .run(async ({ engine, show }, { revoke }: { revoke?: boolean }) =>
      show(engine.trust(!revoke), ({ root, trusted }) =>
        printable(`Language servers ${trusted ? 'may' : 'may not'} run the code in ${root}.`),
      ),
    );
}
