import { resolve } from 'node:path';
import { Option } from 'commander';
import type { Command } from '../command.js';
import type { GlobalOptions } from '../open.js';
import { showResult } from '../session.js';
import { printable } from '../terminal.js';

interface ServeFlags {
  readonly detach?: boolean;
  readonly status?: boolean;
  readonly stop?: boolean;
}

export function serveCommand(program: Command): void {
  const command = program
    .command('serve')
    .description("keep this workspace's engine warm for commands, MCP servers and hooks")
    .addOption(new Option('--detach', 'run it in the background').conflicts(['status', 'stop']))
    .addOption(new Option('--status', 'say whether it runs, and what it has done').conflicts('stop'))
    .option('--stop', 'end it, with its language servers')
    .examples('germane serve --detach', 'germane serve --status --json', 'germane serve --stop')
    .action((flags: ServeFlags) => serve(flags, command.optsWithGlobals()));
}

async function serve({ detach, status, stop }: ServeFlags, globals: GlobalOptions): Promise<void> {
  const { C = '.', json } = globals;
  const [{ Places, wiringFor }, { statusOf, stopService }, { serviceText }] = await Promise.all([
    import('@germane/engine/internal'),
    import('../service/status.js'),
    import('../views/service.js'),
  ]);
  const directory = resolve(C);
  const { root } = new Places(directory, process.env);
  if (stop) {
    const stopped = await stopService(root);
    const text = stopped ? `Stopped the service for ${root}.` : `No service runs for ${root}.`;
    return showResult({ root, running: false, stopped, warnings: [] }, () => printable(text), json);
  }
  const warnings = status ? [] : (await wiringFor({ directory })).configuration.warnings;
  const show = async (): Promise<void> => showResult({ ...(await statusOf(root)), warnings }, serviceText, json);
  if (!detach && !status) return (await import('../service/run.js')).runService(root, globals, show);
  if (detach) await (await import('../service/start.js')).startDetached(root);
  await show();
}
