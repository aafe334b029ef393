import { type Grammar, type ImportClause, type Prepared, wordSet } from './grammar.js';
import { everythingIn } from './import-clauses.js';

export const bash: Grammar = {
  wasm: 'bash',
  queries: ['bash'],
  accessors: [],
  reserved: wordSet(': . [ break cd continue echo eval exec exit false printf read return set shift test true'),
  callsSkipLocals: true,
  prepare,
  isExported: () => true,
  readImport,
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
