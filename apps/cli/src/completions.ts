import { SOURCE_IDS } from '@germane/core';
import type { Command, Option } from 'commander';

/** The completions of the last word of a command line. With none, the shell offers file names. */
export async function completionsFor(program: Command, words: readonly string[]): Promise<string[]> {
  const started = words.at(-1) ?? '';
  let [command, position] = [program, 0];
  let needsValue: Option | undefined;
  for (const word of words.slice(0, -1)) {
    const subcommand = position === 0 && command.commands.find((one) => one.name() === word);
    if (needsValue) needsValue = undefined;
    else if (word.startsWith('-'))
      needsValue = optionsOf(command).find(({ long, short, required }) => required && [long, short].includes(word));
    else if (subcommand) command = subcommand;
    else if (word !== 'help' || command.commands.length === 0) position++;
  }
  const flags = optionsOf(command).flatMap(({ long, short }) => long ?? short ?? []);
  const all = needsValue ? valuesOf(needsValue) : started.startsWith('-') ? flags : await wordsAt(command, position);
  return all.filter((word) => word.startsWith(started));
}

function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

/** `--without` has no `argChoices`, since it also takes several ids with commas between them. */
function valuesOf({ long, argChoices = [] }: Option): readonly string[] {
  return long === '--without' ? SOURCE_IDS : argChoices;
}

async function wordsAt(command: Command, position: number): Promise<readonly string[]> {
  const argument = command.registeredArguments[position];
  if (argument?.name() === 'key') return Object.keys((await import('@germane/core/settings')).SETTINGS);
  const subcommands = position === 0 ? command.createHelp().visibleCommands(command) : [];
  return argument?.argChoices ?? subcommands.map((one) => one.name());
}
