import { type ImportClause, type Prepared, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import { everythingIn } from './import-clauses.js';

export const bash: LanguageRecord = {
  ...code('bash', 'Bash', '.sh .bash .zsh .ksh .bats .bashrc .zshrc #!sh #!bash #!zsh #!dash #!ksh #!bats'),
  findModule,
  grammar: {
    wasm: 'bash',
    queries: ['bash'],
    accessors: [],
    reserved: wordSet(': . [ break cd continue echo eval exec exit false printf read return set shift test true'),
    callsSkipLocals: true,
    prepare,
    isExported: () => true,
    readImport,
  },
};

/** A Bats test, `@test "title" {`, becomes a plain group of commands. */
function prepare(text: string): Prepared {
  return { text: text.replace(/^@test .*\{$/gm, (line) => '{'.padEnd(line.length)) };
}

/** A leading variable or command, as in `"$(dirname "$0")/lib.sh"`, is taken for the script's own folder. */
function readImport(statement: string): ImportClause[] {
  const path = statement.replace(/^\S+\s+|["']/g, '').replace(/^(?:\$\(.*\)|\$\{.*?\}|\$\w+)(?=\/)/, '.');
  return [everythingIn(path.split(/\s/, 1)[0] ?? path)];
}

/** A leading expansion, as in `"$(dirname "$0")/lib.sh"`, nearly always stands for the script's folder or one above. */
function findModule({ module }: ImportClause, find: FileSearch): (string | undefined)[] {
  const path = module.replace(/["']/g, '').replace(/^\$(\(.*\)|\{.*\}|\w+)\//, '');
  return /^[/~]/.test(path) ? [] : [find.above(path)];
}
