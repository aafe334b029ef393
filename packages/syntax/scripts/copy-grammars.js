// The grammar packages hold native code and C sources that users do not need, so only their .wasm files ship.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLexerLocals } from './lexer-locals.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const assets = join(root, 'dist', 'assets');
const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const packages = ['web-tree-sitter', ...Object.keys(devDependencies).filter((name) => name.includes('tree-sitter-'))];

mkdirSync(assets, { recursive: true });
for (const name of packages) {
  const folder = join(root, 'node_modules', name);
  for (const file of readdirSync(folder)) {
    const target = targetOf(file, name);
    if (!target) continue;
    const bytes = readFileSync(join(folder, file));
    writeFileSync(join(assets, target), /^tree-sitter-.*wasm$/.test(target) ? withLexerLocals(bytes) : bytes);
  }
}

function targetOf(file, packageName) {
  if (file.startsWith('LICENSE')) return `${basename(packageName)}.LICENSE`;
  return file.endsWith('.wasm') && !file.includes('php_only') ? file : undefined;
}
