import { GermaneError, SYMBOL_QUERIES, type SymbolQuery } from '@germane/core';
import type { RenameOptions, SymbolAnswer, SymbolOptions } from '@germane/engine';
import { groupsText, symbolHits } from '@germane/service/internal/hit-lines';
import { answersFor, warningsOf } from '@germane/service/internal/several-symbols';
import { leftoversText, pageNote, renamingNote, resultsText } from '@germane/service/internal/symbol-text';
import { Argument } from 'commander';
import type { Command } from '../command.js';
import { wholeNumber } from '../inputs.js';
import { inReadingSession, type ReadingSession } from '../session.js';
import { printable, printToStderr, resultColours } from '../terminal.js';
import { diffText } from '../views/changes.js';

type Names = [string, ...string[]];
type FindFlags = Omit<SymbolOptions, 'name'> & { readonly brief?: boolean };
type SymbolFlags = Omit<FindFlags, 'query'> & Pick<RenameOptions, 'apply'>;

export function symbolCommand(program: Command): void {
  const command = program
    .command('symbol')
    .description('find, follow or rename a symbol by its name')
    .addArgument(new Argument('<query>', 'what to find out').choices([...SYMBOL_QUERIES, 'rename']))
    .argument('<name...>', 'one or several, such as save, Store.save, (*Server).ServeHTTP or json.Marshal')
    .option('--in <file>', 'a file that defines or uses it')
    .option('--package <name>', 'its package, module, folder or import alias')
    .option('--scope <name>', 'the class, type or function that it is in')
    .option('--kind <kind>', 'such as function, method, class or field')
    .option('--line <number>', 'roughly where it is', wholeNumber)
    .option('--no-lsp', 'answer from the index, without a language server')
    .option('--brief', 'one line for each hit, grouped by file')
    .option('--limit <count>', 'how many results (default: 50)', wholeNumber)
    .option('--offset <count>', 'skip this many of the best results', (text) => (text === '0' ? 0 : wholeNumber(text)))
    .option('--to <name>', 'the new name for rename, or the symbol that a path leads to')
    .option('--apply', 'write the rename: every file or none')
    .examples(
      'germane symbol callers Store.save',
      'germane symbol references save load --brief',
      'germane symbol implementations io.Writer',
      'germane symbol path Server.handle --to Store.save',
      'germane symbol rename total --in src/cart.ts --to subtotal --apply',
    )
    .action((query: SymbolQuery | 'rename', names: Names, { to, apply, ...flags }: SymbolFlags) => {
      if (query !== 'rename') {
        if (apply || (to !== undefined && query !== 'path'))
          throw new GermaneError('usage', '--to and --apply belong to rename, and --to to path.', 'Leave them out.');
        return inReadingSession(command, (session) => find(names, { ...flags, query, to }, session));
      }
      const [name, ...others] = names;
      if (others.length > 0) throw new GermaneError('usage', 'A rename takes one name.', 'Give the new one with --to.');
      if (to === undefined) throw new GermaneError('usage', 'A rename needs the new name.', 'Add --to NEW.');
      return inReadingSession(command, (session) => rename({ ...flags, name, to, apply }, session));
    });
}

async function find(
  names: Names,
  { brief, ...flags }: FindFlags,
  { engine, signal, show }: ReadingSession,
): Promise<void> {
  const options = { ...flags, signal };
  const hitsText = ({ results }: SymbolAnswer): string =>
    brief ? groupsText(symbolHits(results)) : resultsText(results, resultColours);
  const noteOn = (answer: SymbolAnswer, name: string): string => pageNote(answer, { ...options, name }, '--offset ');
  if (names.length === 1)
    return show(await engine.symbol({ ...options, name: names[0] }), (answer) => {
      printToStderr(noteOn(answer, names[0]));
      return hitsText(answer);
    });
  const answers = await answersFor(names, options, engine);
  show({ answers, warnings: warningsOf(answers) }, () =>
    answers.map((one) => `${printable(one.error ?? noteOn(one, one.name))}\n${hitsText(one)}`.trimEnd()).join('\n\n'),
  );
}

async function rename(
  { limit = 50, ...options }: RenameOptions & { limit?: number },
  { engine, signal, show }: ReadingSession,
): Promise<void> {
  show(await engine.rename({ ...options, signal }), (renaming) => {
    printToStderr(
      `${renamingNote(renaming)}${renaming.applied ? ' `germane undo` takes it back.' : ' Add --apply to write them.'}`,
    );
    if (renaming.leftovers.length > 0) printToStderr(leftoversText(renaming.leftovers, limit));
    return diffText(renaming.files);
  });
}
