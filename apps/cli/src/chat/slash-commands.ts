import { didYouMean, GermaneError, type Pack, promptText } from '@germane/core';
import type { Engine } from '@germane/engine';
import { placeOf } from '../commands/canvas.js';
import { printToStderr } from '../terminal.js';
import { receiptText } from '../views/receipt.js';

/** What the commands can do to a chat. */
interface Chat {
  readonly engine: Engine;
  readonly lastPack: Pack;
  attach(file: string): Promise<void>;
  showTurns(): Promise<void>;
  startOver(): void;
  leave(): void;
}

interface SlashCommand {
  readonly argument?: string;
  readonly does: string;
  run(chat: Chat, argument: string): Promise<void> | void;
}

const COMMANDS: Record<string, SlashCommand> = {
  '/pin': {
    argument: 'FILE[:FIRST-LAST]',
    does: 'keep code in every prompt until it is unpinned',
    run: async ({ engine }, target) => printToStderr(`Pinned ${placeOf(await engine.canvas.add(target))}.`),
  },
  '/unpin': {
    argument: 'FILE',
    does: 'take it off the canvas',
    run: async ({ engine }, target) => {
      for (const pin of await engine.canvas.remove(target)) printToStderr(`Unpinned ${placeOf(pin)}.`);
    },
  },
  '/canvas': {
    does: 'list what is pinned',
    run: async ({ engine }) => {
      const pins = (await engine.canvas.list()).map((pin) => `${placeOf(pin)}  ${pin.problem ?? ''}`.trim());
      printToStderr(pins.join('\n') || 'Nothing is pinned.');
    },
  },
  '/attach': {
    argument: 'FILE',
    does: 'add a file to the next question only',
    run: async (chat, file) => {
      await chat.attach(file);
      printToStderr(`${file} goes with the next question.`);
    },
  },
  '/receipt': {
    does: 'show why each piece was in the last prompt',
    run: (chat) => void process.stderr.write(`${receiptText(chat.lastPack)}\n`),
  },
  '/prompt': {
    does: 'show the last prompt',
    run: (chat) => printToStderr(promptText(chat.lastPack.prompt)),
  },
  '/history': { does: 'show the turns of this conversation', run: (chat) => chat.showTurns() },
  '/new': { does: 'start another conversation', run: (chat) => chat.startOver() },
  '/help': { does: 'list these commands', run: () => printToStderr(slashHelp()) },
  '/exit': { does: 'leave, as Ctrl-D does', run: (chat) => chat.leave() },
};

export const SLASH_NAMES: readonly string[] = Object.keys(COMMANDS);

/** A question may well start with a path, such as `/api/users`. */
export function isSlashCommand(message: string): boolean {
  return /^\/[a-z]+(\s|$)/.test(message);
}

export async function runSlashCommand(message: string, chat: Chat): Promise<void> {
  const [name = ''] = message.split(/\s/, 1);
  const argument = message
    .slice(name.length)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  const command = COMMANDS[name === '/quit' ? '/exit' : name];
  if (!command)
    throw new GermaneError('usage', `There is no command ${name}.`, didYouMean(name, SLASH_NAMES) ?? 'Try /help.');
  if (command.argument && !argument)
    throw new GermaneError('usage', `${name} needs a file.`, `Write ${name} ${command.argument}.`);
  await command.run(chat, argument);
}

export function slashHelp(): string {
  return Object.entries(COMMANDS)
    .map(([name, { argument = '', does }]) => `  ${`${name} ${argument}`.padEnd(24)}${does}`)
    .join('\n');
}
