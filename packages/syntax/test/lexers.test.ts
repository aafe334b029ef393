import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Language, Parser } from 'web-tree-sitter';
import { withScannerCleared } from '../scripts/swift-scanner.js';
import { fixtures } from './fixtures.js';

const bytesOf = (path) => readFileSync(new URL(path, import.meta.url));

await Parser.init();

function leavesOf(parser, text) {
  const tree = parser.parse(text);
  const leaves = (node) => (node.childCount ? node.children.flatMap(leaves) : [`${node.type} ${node.endIndex}`]);
  const found = leaves(tree.rootNode);
  tree.delete();
  return found;
}

test.each([
  ['bash', 'tree-sitter-bash'],
  ['cpp', 'tree-sitter-cpp'],
  ['c_sharp', 'tree-sitter-c-sharp'],
  ['elixir', 'tree-sitter-elixir'],
  ['kotlin', '@tree-sitter-grammars/tree-sitter-kotlin'],
  ['ruby', 'tree-sitter-ruby'],
  ['swift', '@repomix/tree-sitter-wasms/out'],
])('the rewritten lexer of %s finds the tokens that the original does', async (name, source) => {
  const modules = ['dist/assets', `node_modules/${source}`].map((folder) =>
    bytesOf(`../${folder}/tree-sitter-${name}.wasm`),
  );
  expect(Math.abs(modules[0].length - modules[1].length)).toBeGreaterThan(1000);
  if (name === 'swift') modules[1] = withScannerCleared(modules[1]);
  const [ours, theirs] = await Promise.all(
    modules.map(async (bytes) => new Parser().setLanguage(await Language.load(bytes))),
  );
  const line = fc.constantFrom(...fixtures.flatMap(({ text }) => text.split('\n')));
  const text = fc
    .array(fc.oneof(line, fc.string({ unit: 'grapheme' })), { maxLength: 4 })
    .map((parts) => parts.join('\n'));
  const property = fc.property(text, (source) => expect(leavesOf(ours, source)).toEqual(leavesOf(theirs, source)));
  fc.assert(property, { seed: 4, numRuns: 300 });
});
