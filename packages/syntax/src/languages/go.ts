import { type ImportClause, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { everythingIn, quotedIn, wholeModule } from './import-clauses.js';

export const go: LanguageRecord = {
  ...code('go', 'Go', '.go'),
  ecosystem: 'go',
  importsEveryName: true,
  membersStandApart: true,
  isStructural: true,
  declaresEveryMember: true,
  grammar: {
    wasm: 'go',
    queries: ['go'],
    accessors: ['.'],
    reserved: wordSet(`_ any bool byte error float32 float64 int int8 int16 int32 int64 rune string
    uint uint8 uint16 uint32 uint64 uintptr`),
    isExported: ({ name }) => /^\p{Lu}/u.test(name),
    readImport,
  },
};

function readImport(spec: string): ImportClause[] {
  const module = quotedIn(spec);
  const alias = /^[^\s"`]+/.exec(spec)?.[0];
  if (!module) return [];
  return [alias === '.' ? everythingIn(module) : wholeModule(module, alias)];
}
