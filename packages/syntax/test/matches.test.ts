import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import * as original from 'web-tree-sitter';
import { recordOf } from '../src/language-of.js';
import { RECORDS } from '../src/languages/index.js';
import { fixtures } from './fixtures.js';

const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
// The library's CommonJS build is a second instance of it, which can load another .wasm file.
const ours = createRequire(import.meta.url)('web-tree-sitter');
await Promise.all([
  original.Parser.init(),
  ours.Parser.init({ locateFile: () => pathOf('dist/assets/web-tree-sitter.wasm') }),
]);

async function matchesWith({ Language, Parser, Query }, grammar, text) {
  const language = await Language.load(readFileSync(pathOf(`dist/assets/tree-sitter-${grammar.wasm}.wasm`)));
  const source = grammar.queries.map((name) => readFileSync(pathOf(`queries/${name}.scm`), 'utf8')).join('\n');
  const tree = new Parser().setLanguage(language).parse(text);
  return new Query(language, source).matches(tree.rootNode).map(({ patternIndex, captures }) => ({
    patternIndex,
    captures: captures.map(({ name, node }) => [name, node.startIndex, node.endIndex]),
  }));
}

// The original also refuses a query with a pattern that cannot match, which our build no longer looks for.
test.each(RECORDS.filter(({ grammar, isComponent }) => grammar && !isComponent).map(({ id }) => id))(
  'the matches of %s are those that the unchanged library finds',
  async (id) => {
    const { grammar } = recordOf(id);
    const { text } = fixtures.find(({ language }) => language === id);
    const found = await matchesWith(ours, grammar, text);
    expect(found.length).toBeGreaterThan(10);
    expect(found).toEqual(await matchesWith(original, grammar, text));
  },
);
