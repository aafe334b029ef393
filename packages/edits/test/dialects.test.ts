import { checkApplied, checkRefused, edit, FENCE } from './support.js';

const FILES = { 'a.ts': 'one\n', 'src/b.ts': 'two\nthree\n' };
const FIRST = edit('a.ts', 'one', '1');
const patch = (body) => `*** Begin Patch\n${body}\n*** End Patch\n`;

test.each([
  'src/b.ts\n------- SEARCH\ntwo\n=======\n2\n+++++++ REPLACE',
  'src/b.ts\n<<<<<<< ORIGINAL\ntwo\n=======\n2\n>>>>>>> UPDATED',
  '<<<<<<< SEARCH src/b.ts\ntwo\n=======\n2\n>>>>>>> REPLACE',
  `src/b.ts\n${FENCE}ts\n<<<<<<< SEARCH\ntwo\n=======\n2\n>>>>>>> REPLACE${FENCE}`,
  `${FENCE}diff\n${patch('*** Update File: src/b.ts\n@@ class B\n-two\n+2\n three\n*** End of File')}${FENCE}`,
])('%j is applied with the edit before it', async (second) => {
  const { warnings } = await checkApplied(FILES, FIRST + second, { 'a.ts': '1\n', 'src/b.ts': '2\nthree\n' });
  expect(warnings).toEqual([]);
});

test('a patch in an envelope adds, deletes and moves files', () =>
  checkApplied(
    FILES,
    patch(
      '*** Delete File: a.ts\n*** Add File: c.ts\n+new\n+\n+file\n\n*** Update File: src/b.ts\n*** Move to: src/d.ts\n@@\n-two\n+2\n@@\n-three\n+3',
    ),
    { 'c.ts': 'new\n\nfile\n', 'src/d.ts': '2\n3\n' },
  ));

test.each(['-two\n+2\n', `-two\n+2\n${FENCE}`])('an envelope that ends at %j is refused', (rest) =>
  checkRefused(FILES, `*** Begin Patch\n*** Update File: src/b.ts\n${rest}`, 'cut off'),
);

test('a diff without a hunk header is not passed over in silence', async () => {
  const { warnings } = await checkApplied(FILES, `${FIRST}src/b.ts\n${FENCE}diff\n-two\n+2\n${FENCE}`, {
    ...FILES,
    'a.ts': '1\n',
  });
  expect(warnings).toEqual([expect.stringContaining('line 9 of the reply has no @@')]);
});

test('the file being edited is known without its folders, unless another has that path', async () => {
  const [reply, options] = [edit('b.ts', 'two', '2'), { defaultPath: 'src/b.ts' }];
  await checkApplied(FILES, reply, { ...FILES, 'src/b.ts': '2\nthree\n' }, options);
  await checkRefused({ ...FILES, 'b.ts': 'other\n' }, reply, 'matches nothing', options);
  await checkRefused(FILES, reply, 'does not exist');
});
