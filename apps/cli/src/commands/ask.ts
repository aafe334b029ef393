import type { Command } from '../command.js';
import { type PackFlags, packOptions, printPack, withPackFlags } from './packing.js';
import { printAnswer } from './sending.js';

export function askCommand(program: Command): void {
  const command = program
    .command('ask')
    .description('build a prompt for a question')
    .argument('<question...>', 'in plain words')
    .option('--conversation <name>', 'add the last turns of this conversation');
  withPackFlags(command)
    .examples(
      'germane ask "how is a session cookie signed?" --explain',
      'germane ask "why does this crash?" --log crash.txt --copy',
      'germane ask "where are retries handled?" --send --model gpt-5.4-mini',
    )
    .run(async (session, words: string[], { conversation, ...flags }: PackFlags & { conversation?: string }) => {
      const request = {
        ...(await packOptions(flags, session)),
        task: 'ask',
        conversation,
        question: words.join(' '),
      } as const;
      await (flags.send ? printAnswer(request, flags.explain, session) : printPack(request, flags, session));
    });
}
