// Packs gpt-tokenizer's o200k_base ranks and its pattern for words into a module, which any bundler can carry.
import { writeFileSync } from 'node:fs';
import ranks from 'gpt-tokenizer/bpeRanks/o200k_base';
import { Vocabulary } from '../dist/o200k/vocabulary.js';

// Where it does not know Node's Unicode, gpt-tokenizer spells out the classes of characters, which then hold in any Node.
Object.defineProperty(process.versions, 'unicode', { value: undefined });
const { O200K_TOKEN_SPLIT_REGEX: words } = await import('gpt-tokenizer/encodingParams/constants');
if (words.flags !== 'gu' || words.source.includes('\\p{L')) throw new Error("gpt-tokenizer's pattern has changed.");

const table = Vocabulary.pack(ranks.map((token) => Buffer.from(token)));
writeFileSync(
  new URL('../dist/o200k/table.js', import.meta.url),
  `export const table = Buffer.from('${table.toString('base64')}', 'base64');
export const wordPattern = ${JSON.stringify(words.source)};
`,
);
