import { Scratch } from '@germane/test-kit';
import { failure, filesShownBy, review, section } from './support.js';

const twoChanged = () =>
  Scratch.repository({ 'src/a.ts': 'export const a = 1;\n', 'lib/b.ts': 'export const b = 1;\n' }).write({
    'src/a.ts': 'export const a = 2;\n',
    'lib/b.ts': 'export const b = 2;\n',
  });

test.each(['src', 'src/a.ts', 'a.*'])('the filter %s tells the model and the user what it leaves out', async (path) => {
  const pack = await review(twoChanged(), { paths: [path] });
  const limitation = 'The review is limited to 1 of 2 changed files, and says nothing of lib/b.ts.';
  expect([filesShownBy(pack, 'diff'), pack.warnings]).toEqual([['src/a.ts'], [limitation]]);
  expect(section(pack, 'Request')).toContain(limitation);
});

test('a filter that leaves nothing out says nothing, and one that matches nothing is an error', async () => {
  expect((await review(twoChanged(), { paths: ['src', 'lib'] })).warnings).toEqual([]);
  await expect(review(twoChanged(), { paths: ['src', 'doc'] })).rejects.toMatchObject(failure('usage', 'matches doc'));
});

test('the description and the focus stay text', async () => {
  const pack = await review(twoChanged(), { description: 'Doubles both.', focus: '## overflow' });
  expect(section(pack, 'Request')).toContain(
    'Its author wrote:\nDoubles both.\nThe user asks you to focus on this:\n```',
  );
});

test('where a diff does not fit, its core comes first, then other source, then repeats and tests', async () => {
  const body = (word) =>
    Array.from({ length: 12 }, (_, i) => `  ${word}(${i}, 'some words to take up room');\n`).join('');
  const files = (call) => ({
    'a.test.ts': `test('x', () => {\n${body(`${call}Test`)}});\n`,
    'b.ts': `export function one() {\n${body(call)}}\n`,
    'c.ts': `export function two() {\n${body(call)}}\n`,
    'z.ts': `export function ${call}(n: number, words: string) {\n${body(`${call}Step`)}}\n`,
  });
  const scratch = Scratch.repository(files('log')).write(files('trace'));
  const shownWithin = async (budget) => filesShownBy(await review(scratch, { budget }), 'diff');
  expect(await shownWithin(600)).toEqual(['z.ts']);
  expect(await shownWithin(950)).toEqual(['b.ts', 'z.ts']);
  expect(await shownWithin(1300)).toEqual(['b.ts', 'c.ts', 'z.ts']);
});
