import { resolve } from 'node:path';
import type { SettingsEditor, SettingsReport } from '@germane/engine';
import type { Command } from '../command.js';
import type { GlobalOptions } from '../open.js';
import { showResult } from '../session.js';
import { printable, printToStderr } from '../terminal.js';
import { table } from '../views/table.js';

type Setting = SettingsReport['settings'][number];

const WORKSPACE = ['--workspace', "in the workspace's .germane.json, not your own settings"] as const;

export function configCommand(program: Command): void {
  const config = program
    .command('config')
    .description('show the settings, with where each value came from, or change one')
    .examples(
      'germane config',
      'germane config set model.id gpt-5.4-mini',
      'germane config set context.maxTokens 20000 --workspace',
    );
  const run = async (work: (editor: SettingsEditor) => Promise<SettingsReport>, asText = listText): Promise<void> => {
    const { C = '.', json } = config.optsWithGlobals<GlobalOptions>();
    const { SettingsEditor } = await import('@germane/engine');
    showResult(await work(new SettingsEditor({ directory: resolve(C) })), asText, json);
  };
  const ownerOf = ({ workspace }: { workspace?: boolean }): 'workspace' | 'user' => (workspace ? 'workspace' : 'user');

  const list = (): Promise<void> => run((editor) => editor.show());

  config.helpCommand(true).action(list);
  config.command('list').description('show every setting').action(list);
  config
    .command('get')
    .description('print one value')
    .argument('<key>')
    .action((key: string) => run((editor) => editor.show(key), valueAlone));
  config
    .command('set')
    .description('change a setting')
    .argument('<key>')
    .argument('<value>', 'a word, a number, true or false, words with commas between them, or JSON')
    .option(...WORKSPACE)
    .action((key: string, value: string, flags) => run((editor) => editor.set(key, value, ownerOf(flags))));
  config
    .command('unset')
    .description('remove a setting')
    .argument('<key>')
    .option(...WORKSPACE)
    .action((key: string, flags) => run((editor) => editor.unset(key, ownerOf(flags))));
}

function listText({ settings }: SettingsReport): string {
  const rows = settings.map((setting) => [
    setting.key,
    valueText(setting) || '-',
    setting.origin.replace('the defaults', 'default'),
  ]);
  return table(rows, '');
}

function valueAlone({ settings }: SettingsReport): string {
  for (const { value, origin } of settings) printToStderr(value === undefined ? 'It is not set.' : `From ${origin}.`);
  return printable(settings.map(valueText).join(''));
}

function valueText({ value }: Setting): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
