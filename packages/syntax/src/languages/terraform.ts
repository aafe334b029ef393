import { code, type LanguageRecord } from '../language-record.js';
import { quotedIn, wholeModule } from './import-clauses.js';

export const terraform: LanguageRecord = {
  ...code('terraform', 'Terraform', '.tf .hcl .tofu'),
  namesAreAddresses: true,
  findModule: ({ module }, find) => (module.startsWith('.') ? find.inFolder(module, /\.(?:tf|tofu)$/) : []),
  grammar: {
    wasm: 'hcl',
    queries: ['terraform'],
    accessors: ['.'],
    sigils: '-',
    isExported: () => true,
    readImport: (statement) => [quotedIn(statement) ?? []].flat().map((module) => wholeModule(module)),
  },
};
