// Packs gpt-tokenizer's o200k_base ranks into a module, which any bundler can carry.
import { writeFileSync } from 'node:fs';
import ranks from 'gpt-tokenizer/bpeRanks/o200k_base';
import { Vocabulary } from '../dist/o200k/vocabulary.js';

const table = Vocabulary.pack(ranks.map((token) => Buffer.from(token)));
writeFileSync(new URL('../dist/o200k/table.js', import.meta.url), `export default '${table.toString('base64')}';\n`);
