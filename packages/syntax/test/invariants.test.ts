import { contains, hasLine, lineCount, lineRange, linesIn, splitLines } from '@germane/core';
import fc from 'fast-check';
import { parseSource } from '../src/index.js';
import { fixtures } from './fixtures.js';

const prose = '# Title\n\nSome words.\n```\ncode\n```\nUsage\n=====\n---\n';
const samples = [
  ...fixtures,
  ...['markdown', 'rst', 'text'].map((language) => ({ file: language, language, text: prose })),
];

/** Pieces of a real file, cut anywhere and repeated, between blank, long and odd lines. */
function damaged(text) {
  const cut = fc.nat(text.length);
  const piece = fc.oneof(
    fc.constant(text),
    fc.tuple(cut, cut).map(([from, length]) => text.slice(from, from + length)),
    fc.constantFrom('\n\n', ' \t\n', '/* é😀 */', `${'word '.repeat(700)}\n`, 'x\n'.repeat(90)),
  );
  return fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
}

function checkChunks({ chunks }, lines) {
  const covered = chunks.flatMap((chunk) => linesIn(lines, chunk));
  expect(covered.filter((line) => line.trim())).toEqual(lines.filter((line) => line.trim()));
  chunks.forEach((chunk, index) => {
    expect(chunk.startLine).toBeGreaterThan(chunks[index - 1]?.endLine ?? 0);
    expect(lineCount(chunk)).toBeLessThanOrEqual(80);
    if (lineCount(chunk) > 1) expect(linesIn(lines, chunk).join('\n').length).toBeLessThanOrEqual(3000);
  });
}

function checkOutline({ definitions, references }, lines) {
  const isSound = (definition) =>
    contains(lineRange(1, lines.length), definition) &&
    contains(definition, definition.signature) &&
    hasLine(definition.signature, definition.nameLine) &&
    (definition.name === 'default' || lines[definition.nameLine - 1].includes(definition.name.split(' ')[0]));
  expect(definitions.filter((definition) => !isSound(definition))).toEqual([]);
  expect(references.filter(({ name, line }) => !name.trim() || !lines[line - 1].includes(name))).toEqual([]);
  expect(new Set(references.map((reference) => JSON.stringify(reference))).size).toBe(references.length);
  for (const order of [definitions.map(({ startLine }) => startLine), references.map(({ line }) => line)]) {
    expect(order).toEqual(order.toSorted((a, b) => a - b));
  }
}

test.each(samples)('any damage to $file keeps the contract', ({ text, language }) =>
  fc.assert(
    fc.asyncProperty(damaged(text), async (source) => {
      const syntax = await parseSource(source, language);
      checkChunks(syntax, splitLines(source));
      checkOutline(syntax, splitLines(source));
      expect(await parseSource(source, language)).toEqual(syntax);
    }),
    { seed: 20, numRuns: 12 },
  ),
);
