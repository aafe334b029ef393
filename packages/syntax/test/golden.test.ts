import { golden } from '@germane/test-kit';
import { parseSource } from '../src/index.js';
import { recordOf } from '../src/internal.js';
import { RECORDS } from '../src/languages/index.js';
import { describeSyntax } from './describe.js';
import { fixtures } from './fixtures.js';

// Run with UPDATE_GOLDEN=1 to rewrite the files. If one that existed changes, raise SYNTAX_VERSION.
test.each(fixtures)('$file', async ({ file, text, language }) => {
  const described = describeSyntax(await parseSource(text, language));
  expect(described).toBe(golden(new URL(`golden/${file}.txt`, import.meta.url), described));
});

test('every grammar has a fixture', () => {
  const covered = new Set(fixtures.map(({ language }) => recordOf(language).grammar));
  expect(RECORDS.filter(({ grammar }) => grammar && !covered.has(grammar)).map(({ id }) => id)).toEqual([]);
});
