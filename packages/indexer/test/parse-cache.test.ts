import { readdirSync, readFileSync, statSync } from 'node:fs';
import { packSyntax, unpackSyntax } from '@germane/code-index';
import { languageOf, parseSource } from '@germane/syntax';
import { scratchFolder } from '@germane/test-kit';
import { ParseCache } from '../src/index.js';

const FIXTURES = new URL('../../syntax/test/fixtures/', import.meta.url);

test.each(readdirSync(FIXTURES))('packing loses nothing of %s', async (name) => {
  const text = readFileSync(new URL(name, FIXTURES), 'utf8');
  const syntax = await parseSource(text, languageOf(name, text).id);
  expect(JSON.stringify(unpackSyntax(packSyntax(syntax)))).toBe(JSON.stringify(syntax));
});

test('a full cache stops growing, and drops the parses that were used longest ago', () => {
  const limit = 500_000;
  const cache = new ParseCache({ sharedCache: scratchFolder() }, limit);
  const parse = 'x'.repeat(1000);
  for (let i = 0; i < 2000; i++) cache.put([[`key ${i}`, parse]], ['key 0']);
  expect([0, 1, 1999].map((i) => cache.get(`key ${i}`))).toEqual([parse, undefined, parse]);
  cache.close();
  expect(statSync(cache.path).size).toBeLessThan(limit * 1.05);
});

test('a parse that is offered is kept, unless another process is writing', () => {
  const sharedCache = scratchFolder();
  const cache = new ParseCache({ sharedCache });
  cache.offer('free', 'a');
  const other = new ParseCache({ sharedCache }).open().database;
  other.exec('BEGIN IMMEDIATE');
  cache.offer('locked', 'b');
  other.close();
  expect([cache.get('free'), cache.get('locked')]).toEqual(['a', undefined]);
  cache.close();
});
