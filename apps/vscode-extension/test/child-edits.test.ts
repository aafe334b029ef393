import { symlinkSync } from 'node:fs';
import { credentials, Scratch } from '@germane/test-kit';
import { EngineChild } from './engine-child.js';

const [{ value: TOKEN }] = credentials();
const SAVED = 'export const rate = 1;\nexport const base = 2;\n';
const outside = Scratch.folder({ 'far.ts': SAVED });
const scratch = Scratch.repository({ 'tax.ts': SAVED, '.env': SAVED });
symlinkSync(outside.path('far.ts'), scratch.path('link.ts'));
symlinkSync(outside.root, scratch.path('linked'));
scratch.commit();

const child = new EngineChild(scratch.root);
afterAll(() => child.stop());

const block = (search, replace) => `tax.ts\n<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE\n`;
const RAISE = block('export const rate = 1;', 'export const rate = 3;');
const refused = (words) => ({ code: 'edit-refused', message: expect.stringMatching(words) });

/** What an inline edit does: asks the editor's model, and proposes its answer. */
async function proposed(reply, { buffer = SAVED, finish = 'stop' } = {}) {
  const [defaultPath, buffers] = [scratch.path('tax.ts'), { 'tax.ts': buffer }];
  const request = { task: 'edit', target: `${defaultPath}:1`, instruction: 'raise it' };
  const answer = await child.call('answer', request, { buffers, reply, finish });
  const { files } = await child.call(
    'propose',
    { reply: answer.text, finish: answer.finish, pack: answer.packs[0], defaultPath },
    { buffers },
  );
  return files.map(({ after }) => after);
}

describe('a reply', () => {
  afterEach(() => expect(scratch.git('status', '--porcelain')).toBe(''));

  test.each(['length', 'broken', 'filtered'])('that ends as %s is refused, though its edit is whole', (finish) =>
    expect(proposed(RAISE, { finish })).rejects.toMatchObject({ code: 'edit-refused' }),
  );

  test.each([
    ['is cut in an edit', RAISE.slice(0, -20), /cut|end/],
    [
      'leaves code out',
      block(SAVED.trim(), 'export const rate = 3;\n// ... rest of the code here'),
      /rest of the code/,
    ],
    ['has a second edit that matches nothing', RAISE + block('const absent = 0;', ''), /^Edit 2/],
    ['writes a mask', block('export const rate = 1;', "export const rate = '[REDACTED:github-token]';"), /mask/],
  ])('that %s is refused', (_, reply, words) => expect(proposed(reply)).rejects.toMatchObject(refused(words)));

  test('whose old lines stand twice changes the selected ones', async () => {
    expect(await proposed(RAISE, { buffer: `${SAVED}export const rate = 1;\n` })).toEqual([
      `${SAVED.replace('1', '3')}export const rate = 1;\n`,
    ]);
  });

  test('that leaves code out can be forced, with a warning', async () => {
    const reply = block(SAVED.trim(), '// ... existing code');
    await expect(child.call('propose', { reply })).rejects.toMatchObject({ action: 'force-edit' });
    expect((await child.call('propose', { reply, force: true })).warnings).toEqual([expect.stringMatching(/existing/)]);
  });

  test('that echoes a mask keeps the secret that only the buffer has', async () => {
    const text = (token, rate) => `export const rate = ${rate};\nconst key = '${token}';`;
    const MASK = '[REDACTED:github-token]';
    const buffer = `${text(TOKEN, 1)}\n`;
    expect(await proposed(block(text(MASK, 1), text(MASK, 3)), { buffer })).toEqual([`${text(TOKEN, 3)}\n`]);
    expect(child.prompts.at(-1)).toContain(MASK);
  });

  test('is read without its reasoning, and spliced literally', async () => {
    const reply = `<think>\n${block('export const base = 2;', '')}</think>\n${block('export const rate = 1;', "export const rate = '$&';")}`;
    expect(await proposed(reply)).toEqual(["export const rate = '$&';\nexport const base = 2;\n"]);
  });

  test.each(['../far.ts', outside.path('far.ts'), 'link.ts', 'linked/far.ts', '.git/config', '.env'])(
    'cannot change %s, though it has a buffer',
    async (path) => {
      const proposal = child.call('propose', { reply: RAISE.replace('tax.ts', path) }, { buffers: { [path]: SAVED } });
      await expect(proposal).rejects.toMatchObject({
        message: expect.stringMatching(/outside|link|belongs to git|secrets/),
      });
    },
  );

  test('is matched against the buffer as it is at each call', async () => {
    const propose = (buffer) => child.call('propose', { reply: RAISE }, { buffers: { 'tax.ts': buffer } });
    const { files } = await propose(`// é😀\r\n${SAVED.replaceAll('\n', '\r\n')}`);
    expect(files).toMatchObject([{ before: `// é😀\n${SAVED}`, splices: [{ start: { line: 2 } }] }]);
    await expect(propose('export const other = 0;\n')).rejects.toMatchObject(refused(/^Edit 1/));
    await expect(propose(SAVED + SAVED)).rejects.toMatchObject(refused(/^Edit 1/));
  });
});

describe('a buffer', () => {
  const namesWith = async (buffers) =>
    JSON.stringify(await child.call('outline', {}, { buffers })).match(/levy\d|rate/g);

  test('counts only until it changes or is discarded, even when the index is built meanwhile', async () => {
    const levy = (n) => ({ 'tax.ts': `export function levy${n}() {}\n` });
    expect(new Set(await namesWith(levy(1)))).toEqual(new Set(['levy1']));
    await child.call('index', {}, { buffers: levy(1) });
    expect(new Set(await namesWith(levy(2)))).toEqual(new Set(['levy2']));
    expect(new Set(await namesWith({}))).toEqual(new Set(['rate']));
  });

  test('is what is attached, even of a file that git ignores', async () => {
    scratch.write({ '.git/info/exclude': 'notes.txt', 'notes.txt': 'as saved\n' });
    const request = { task: 'ask', question: 'x', attach: ['notes.txt'] };
    const { prompt } = await child.call('pack', request, { buffers: { 'notes.txt': 'as typed\n' } });
    expect(prompt.messages.at(-1).content).toContain('as typed');
  });

  test('over the size limit is refused, and the saved file does not stand in for it', async () => {
    const buffers = { 'tax.ts': SAVED.repeat(30_000) };
    for (const request of [
      { task: 'edit', target: 'tax.ts:1', instruction: 'x' },
      { task: 'ask', question: 'x', attach: ['tax.ts'] },
    ])
      await expect(child.call('pack', request, { buffers })).rejects.toMatchObject({
        message: expect.stringContaining('1 MB'),
      });
  });
});
