import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { GermaneError, INTENTS, type Intent } from '@germane/core';
import { parseTarget } from '@germane/core/internal';
import type { AnswerRequest } from '@germane/engine';
import type { Command } from '../command.js';
import { repeated } from '../inputs.js';
import { inReadingSession, inSession, type ReadingSession, type Session } from '../session.js';
import { printToStderr, printWarning } from '../terminal.js';
import { diffText } from '../views/changes.js';
import { appliedNote, FORCE } from './apply.js';
import { checkNeedsSend, type PackFlags, packOptions, printPack, withPackFlags } from './packing.js';
import { answerJson, printAnswer, streamAnswer } from './sending.js';

interface EditFlags extends PackFlags {
  readonly also?: readonly string[];
  readonly intent?: Intent;
  readonly apply?: boolean;
  readonly force?: boolean;
}

export function editCommand(program: Command): void {
  const command = program
    .command('edit')
    .description('build a prompt for changing some code')
    .argument('<target>', 'FILE, FILE:LINE (the symbol there), FILE:FIRST-LAST, FILE#Class.method, or a new FILE')
    .argument('<instruction...>', 'what to do')
    .option('--also <target>', 'another place to change (repeatable)', repeated)
    .choice('--intent <name>', 'what the model is asked for', INTENTS);
  withPackFlags(command)
    .option('--apply', 'with --send, write the edits: every one or none')
    .option('--force', `with --send, ${FORCE}`)
    .examples(
      'germane edit src/cart.ts:40-52 "apply the discount before tax"',
      'germane edit "src/cart.ts#Cart.total" "cover the empty cart" --intent test',
      'germane edit src/rounding.ts "move the rounding here" --also src/cart.ts:44',
      'npm test 2>&1 | germane edit src/cart.ts:44 "make the test pass" --intent fix --log -',
      'germane edit src/cart.ts:44 "round to cents" --send --apply',
    )
    .action((target: string, words: string[], flags: EditFlags) => {
      checkNeedsSend(flags, { '--apply': flags.apply, '--force': flags.force });
      if (flags.apply && flags.intent === 'explain')
        throw new GermaneError('usage', 'An explanation has no edits to apply.', 'Leave out --apply.');
      const requestIn = async (session: ReadingSession): Promise<AnswerRequest> => {
        refuseSecondTarget(words, session.directory);
        const options = await packOptions(flags, session);
        const { also, intent } = flags;
        return { ...options, task: 'edit', target, also, instruction: words.join(' '), intent };
      };
      if (!flags.send)
        return inReadingSession(command, async (session) => printPack(await requestIn(session), flags, session));
      return inSession(command, async (session) => {
        const request = await requestIn(session);
        if (flags.intent === 'explain') await printAnswer(request, flags.explain, session);
        else await printEdits(request, flags, session);
      });
    });
}

/** An unquoted instruction may well name a file, though hardly as its first word. A quoted one is a single argument. */
function refuseSecondTarget(words: readonly string[], directory: string): void {
  const isFile = (path: string): boolean =>
    existsSync(resolve(directory, path)) && statSync(resolve(directory, path)).isFile();
  const unspaced = words.filter((word) => /^\S*[./]\S*$/.test(word));
  const isQuoted = words.some((word) => /\s/.test(word));
  const second = unspaced.find((word) => (isQuoted || word === words[0]) && isFile(parseTarget(word, isFile).path));
  if (second === undefined) return;
  throw new GermaneError(
    'usage',
    `${second} looks like a second target, but stands where the instruction does.`,
    `Write --also ${second}, or put the whole instruction in quotes.`,
  );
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
