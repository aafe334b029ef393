import { Scratch } from '@germane/test-kit';
import {
  afterAccepting,
  followHunks,
  hunkBasisOf,
  pendingFileOf,
  proposedLines,
  textAfter,
} from '../src/edit/hunks.js';
import { EngineChild } from './engine-child.js';

const numbered = (count) => Array.from({ length: count }, (_, i) => `line ${i + 1}\n`).join('');
const BEFORE = numbered(14);
const block = (search, replace, path = 'a.txt') =>
  `${path}\n<<<<<<< SEARCH\n${search && `${search}\n`}=======\n${replace && `${replace}\n`}>>>>>>> REPLACE\n`;

const child = new EngineChild(Scratch.folder({ 'a.txt': BEFORE }).root);
afterAll(() => child.stop());

async function proposed(reply, before = BEFORE) {
  const { files } = await child.call('propose', { reply }, { buffers: { 'a.txt': before } });
  return { after: files[0].after, file: pendingFileOf(files[0]) };
}
const THREE = block('line 2', 'line two\nmore') + block('line 7', '') + block('line 14', 'line 14\nend');

test.each([
  ['a change, a removal and an insertion', THREE, BEFORE, 3],
  ['edits that are near each other', block('line 2', 'two') + block('line 5', 'five'), BEFORE, 1],
  ['a line before the first', block('line 1', 'top\nline 1'), BEFORE, 1],
  ['a last line with no line break', block('line 14', 'line 14\nend'), BEFORE.trimEnd(), 1],
  ['lines that are joined', block('line 3\nline 4', 'line 3 4'), BEFORE, 1],
  ['a new file', block('', 'new', 'b.txt'), BEFORE, 1],
])('the hunks of %s give the proposed text, in whichever order they are accepted', async (_, reply, before, count) => {
  const { file, after } = await proposed(reply, before);
  expect([file.hunks.length, textAfter(file)]).toEqual([count, after]);
  for (const at of [0, -1]) {
    let rest = file;
    while (rest.hunks.length > 0) rest = afterAccepting(rest, [rest.hunks.at(at)]);
    expect(rest.before).toBe(after);
  }
});

test('each hunk knows its lines in the proposed text', async () => {
  const { file } = await proposed(THREE);
  expect(file.hunks.map((hunk) => Object.values(proposedLines(file, hunk)).join('-'))).toEqual(['2-3', '7-7', '15-15']);
});

test.each([
  ['lines are added above', `a\nb\n${BEFORE}`, [4, 9, 17]],
  ['one of its lines is edited', BEFORE.replace('line 7', 'line seven'), [2, undefined, 15]],
  ['one of its lines is indented', BEFORE.replace('line 2', '  line 2'), [undefined, 7, 15]],
  ['the line above an insertion is deleted', numbered(13), [2, 7, undefined]],
])('a hunk follows its lines, or is lost, when %s', async (_, text, lines) => {
  const { file } = await proposed(THREE);
  expect(followHunks(file.hunks, hunkBasisOf(BEFORE), text).map((hunk) => hunk?.line)).toEqual(lines);
});

test("a proposal has the model's words without its edits, and a reply with none may be empty", async () => {
  const reply = `I renamed it.\n\n\`\`\`\n${block('line 2', 'two')}\`\`\`\n\n${block('line 9', 'nine')}\nRun the *tests*.`;
  expect((await child.call('propose', { reply })).note).toBe('I renamed it.\n\nRun the *tests*.');
  expect((await child.call('propose', { reply: 'It is right.', mayBeEmpty: true })).files).toEqual([]);
  await expect(child.call('propose', { reply: 'It is right.' })).rejects.toMatchObject({ code: 'edit-refused' });
});
