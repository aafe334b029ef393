import { didYouMean, GermaneError } from '@germane/core';
import type { Command, CommanderError } from 'commander';

const WRONG_CHOICE = /'(?<written>[^']*)' is invalid(?: for argument '\w+')?\. Allowed choices are (?<choices>.*)\.$/;

/** No subcommand was given. Commander has already printed the help, so only `--json` reports this error. */
export class CommandMissing extends GermaneError {}

/** Makes a command and its subcommands throw usage errors, each with a remedy, instead of exiting. */
export function throwUsageErrors(command: Command): void {
  command.exitOverride((error) => {
    throw error.exitCode === 0 ? error : usageError(error, command);
  });
  command.commands.forEach(throwUsageErrors);
}

function usageError({ code, message }: CommanderError, command: Command): GermaneError {
  const isAboutCommand = ['commander.help', 'commander.unknownCommand', 'commander.excessArguments'].includes(code);
  if (isAboutCommand && command.commands.length > 0) return commandError(command);
  const [cause = '', suggestion] = message.replace(/^error: /, '').split('\n');
  const { written, choices } = WRONG_CHOICE.exec(cause)?.groups ?? {};
  const remedy =
    suggestion?.replace(/^\((.*)\)$/, '$1') ??
    (written && choices ? didYouMean(written, choices.split(', ')) : undefined) ??
    `\`${fullName(command)} --help\` shows the usage.`;
  return new GermaneError('usage', cause.charAt(0).toUpperCase() + cause.slice(1).replace(/\.?$/, '.'), remedy);
}

function commandError(command: Command): GermaneError {
  const written = command.args.find((word) => word !== 'help');
  const names = command
    .createHelp()
    .visibleCommands(command)
    .map((one) => one.name());
  const choice = `Choose from ${names.filter((name) => name !== 'help').join(', ')}.`;
  return written === undefined
    ? new CommandMissing('usage', `\`${fullName(command)}\` needs a command.`, choice)
    : new GermaneError('usage', `Unknown command '${written}'.`, didYouMean(written, names) ?? choice);
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}
