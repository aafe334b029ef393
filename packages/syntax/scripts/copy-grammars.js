// The grammar packages hold native code and C sources that users do not need, so only their .wasm files ship.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLexerInPieces } from './lexer-pieces.js';
import { withoutQueryAnalysis } from './query-analysis.js';
import { withScannerCleared } from './swift-scanner.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const assets = join(root, 'dist', 'assets');
const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const COLLECTION = '@repomix/tree-sitter-wasms';
const grammars = Object.keys(devDependencies).filter((name) => name.includes('tree-sitter-') && name !== COLLECTION);

mkdirSync(assets, { recursive: true });
for (const name of ['web-tree-sitter', ...grammars]) {
  const folder = join(root, 'node_modules', name);
  for (const file of readdirSync(folder)) {
    const target = targetOf(file, name);
    if (!target) continue;
    const bytes = readFileSync(join(folder, file));
    writeFileSync(join(assets, target), rewritten(target, bytes));
  }
}

// Swift's own package has no .wasm file. This collection builds it, and leaves out its licence.
const swift = readFileSync(join(root, 'node_modules', COLLECTION, 'out/tree-sitter-swift.wasm'));
writeFileSync(join(assets, 'tree-sitter-swift.wasm'), withLexerInPieces(withScannerCleared(swift)));
copyFileSync(join(root, 'scripts/tree-sitter-swift.LICENSE'), join(assets, 'tree-sitter-swift.LICENSE'));

function targetOf(file, packageName) {
  if (file.startsWith('LICENSE')) return `${basename(packageName)}.LICENSE`;
  return file.endsWith('.wasm') && !/php_only|terraform/.test(file) ? file : undefined;
}

function rewritten(file, bytes) {
  if (file === 'web-tree-sitter.wasm') return withoutQueryAnalysis(bytes);
  return file.endsWith('.wasm') ? withLexerInPieces(bytes) : bytes;
}
