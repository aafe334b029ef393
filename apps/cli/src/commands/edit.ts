import { GermaneError, INTENTS, type Intent } from '@germane/core';
import type { AnswerRequest } from '@germane/engine';
import type { Command } from '../command.js';
import { inSession, type Session } from '../session.js';
import { printToStderr, printWarning } from '../terminal.js';
import { diffText } from '../views/changes.js';
import { appliedNote, FORCE } from './apply.js';
import { checkNeedsSend, type PackFlags, packOptions, printPack, withPackFlags } from './packing.js';
import { answerJson, printAnswer, streamAnswer } from './sending.js';

interface EditFlags extends PackFlags {
  readonly intent?: Intent;
  readonly apply?: boolean;
  readonly force?: boolean;
}

export function editCommand(program: Command): void {
  const command = program
    .command('edit')
    .description('build a prompt for changing some code')
    .argument('<target>', 'FILE, FILE:LINE (the symbol there), FILE:FIRST-LAST or FILE#Class.method')
    .argument('<instruction...>', 'what to do')
    .choice('--intent <name>', 'what the model is asked for', INTENTS);
  withPackFlags(command)
    .option('--apply', 'with --send, write the edits: every one or none')
    .option('--force', `with --send, ${FORCE}`)
    .examples(
      'germane edit src/cart.ts:40-52 "apply the discount before tax"',
      'germane edit "src/cart.ts#Cart.total" "cover the empty cart" --intent test',
      'npm test 2>&1 | germane edit src/cart.ts:44 "make the test pass" --intent fix --log -',
      'germane edit src/cart.ts:44 "round to cents" --send --apply',
    )
    .action((target: string, words: string[], flags: EditFlags) => {
      checkNeedsSend(flags, { '--apply': flags.apply, '--force': flags.force });
      if (flags.apply && flags.intent === 'explain')
        throw new GermaneError('usage', 'An explanation has no edits to apply.', 'Leave out --apply.');
      return inSession(command, async (session) => {
        const options = await packOptions(flags, session);
        const request = {
          ...options,
          task: 'edit',
          target,
          instruction: words.join(' '),
          intent: flags.intent,
        } as const;
        if (!flags.send) await printPack(request, flags, session);
        else if (flags.intent === 'explain') await printAnswer(request, flags.explain, session);
        else await printEdits(request, flags, session);
      });
    });
}

/** The reply goes to stderr as it comes, so that it is not lost if its edits are refused. */
async function printEdits(
  request: AnswerRequest,
  { apply, force, explain }: EditFlags,
  session: Session,
): Promise<void> {
  const { engine, signal, show } = session;
  const answer = await streamAnswer(request, session, { to: process.stderr, explain });
  const {
    text: reply,
    finish,
    packs: [pack],
  } = answer;
  const result = await engine.apply({ reply, finish, pack, force, dryRun: !apply, signal }).catch((error: unknown) => {
    for (const warning of answer.warnings) printWarning(warning);
    throw error;
  });
  const warnings = [...answer.warnings, ...result.warnings];
  show({ ...answerJson(answer), ...result, warnings }, ({ files }) => diffText(files));
  const later = pack?.logId ? `\`germane apply --from-log ${pack.logId}\` writes them.` : 'Add --apply to write them.';
  printToStderr(appliedNote(result, later));
}
