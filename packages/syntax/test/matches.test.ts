import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import * as original from 'web-tree-sitter';
import { recordOf } from '../src/language-of.js';
import { RECORDS } from '../src/languages/index.js';
import { MatchCursor } from '../src/match-cursor.js';
import { fixtures } from './fixtures.js';

const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const ours = createRequire(import.meta.url)(pathOf('dist/assets/web-tree-sitter.cjs'));
const wasm = {};
await Promise.all([original.Parser.init(), ours.Parser.init(wasm)]);

async function parseWith({ Language, Parser, Query }, grammar, text) {
  const language = await Language.load(readFileSync(pathOf(`dist/assets/tree-sitter-${grammar.wasm}.wasm`)));
  const source = grammar.queries.map((name) => readFileSync(pathOf(`queries/${name}.scm`), 'utf8')).join('\n');
  return { query: new Query(language, source), tree: new Parser().setLanguage(language).parse(text) };
}

const describeNode = ({ type, startIndex, endIndex, endPosition }) => [type, startIndex, endIndex, endPosition];

// The original also refuses a query with a pattern that cannot match, which our build no longer looks for.
test.each(RECORDS.filter(({ grammar, isComponent }) => grammar && !isComponent).map(({ id }) => id))(
  'the matches of %s are those that the unchanged library finds',
  async (id) => {
    const { grammar } = recordOf(id);
    const { text } = fixtures.find(({ language }) => language === id);
    const theirs = await parseWith(original, grammar, text);
    const expected = theirs.query.matches(theirs.tree.rootNode).map(({ patternIndex, setProperties, captures }) => ({
      pattern: patternIndex,
      settings: setProperties && { ...setProperties },
      captures: captures.map(({ name, node }) => [name, node.startIndex, node.endIndex, describeNode(node)]),
    }));

    const { query, tree } = await parseWith(ours, grammar, text);
    const found = [];
    for (const match = new MatchCursor(wasm, query, tree, text); match.next(); ) {
      const captures = Array.from({ length: match.size }, (_, i) => {
        const { start, end } = match.extentOf(i);
        return [match.nameOf(i), start, end, describeNode(match.nodeOf(i))];
      });
      found.push({ pattern: match.pattern, settings: match.settings && { ...match.settings }, captures });
    }
    expect(found.length).toBeGreaterThan(10);
    expect(found).toEqual(expected);
  },
);
