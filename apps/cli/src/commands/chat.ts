import { GermaneError } from '@germane/core';
import { slashHelp } from '../chat/slash-commands.js';
import type { Command } from '../command.js';
import { type PackFlags, packOptions, withContextFlags } from './packing.js';

interface ChatFlags extends PackFlags {
  readonly conversation?: string;
}

export function chatCommand(program: Command): void {
  const command = program
    .command('chat')
    .description('talk with a model about the code')
    .option('--conversation <name>', 'go on with this conversation, or start it (default: a new one)');
  withContextFlags(command)
    .addHelpText('after', `\nIn the chat:\n${slashHelp()}`)
    .examples('germane chat --model claude-sonnet-5', 'germane chat --conversation billing')
    .run(
      async (session, { conversation, explain, ...flags }: ChatFlags) => {
        const options = await packOptions(flags, session);
        if (!(await session.engine.model(options))) {
          throw new GermaneError(
            'model-unavailable',
            'No model is configured.',
            'Name one with --model or GERMANE_MODEL, or set OPENAI_BASE_URL to your own server.',
          );
        }
        const { Chat } = await import('../chat/chat.js');
        await new Chat(session, { ...options, conversation, explain }).run();
      },
      { resident: true },
    );
}
