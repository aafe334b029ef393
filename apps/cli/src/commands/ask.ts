import type { AnswerRequest } from '@germane/engine';
import type { Command } from '../command.js';
import { inReadingSession, inSession, type ReadingSession } from '../session.js';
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
    .action((words: string[], { conversation, ...flags }: PackFlags & { conversation?: string }) => {
      const requestIn = async (session: ReadingSession): Promise<AnswerRequest> => ({
        ...(await packOptions(flags, session)),
        task: 'ask',
        conversation,
        question: words.join(' '),
      });
      return flags.send
        ? inSession(
            command,
            async (session) => void (await printAnswer(await requestIn(session), flags.explain, session)),
          )
        : inReadingSession(command, async (session) => printPack(await requestIn(session), flags, session));
    });
}
