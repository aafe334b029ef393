import { join, resolve } from 'node:path';
import { Paths } from '../src/connection/paths.js';
import { completions, parseInstruction } from '../src/edit/instruction.js';
import { selectedLines, targetLines } from '../src/edit/selected-lines.js';
import { withoutImages, withoutLinks } from '../src/inert-text.js';
import { modelError } from '../src/models/model-error.js';

test.each([
  ['rename it', 'edit', 'rename it'],
  [' /fix ', 'fix', 'Fix the problems in this code'],
  ['/TEST with\nfixtures', 'test', 'with\nfixtures'],
  ['/fixtures should move', 'edit', '/fixtures should move'],
  ['/doc/api is the new route', 'edit', '/doc/api is the new route'],
  ['/constructor', 'edit', '/constructor'],
])('the instruction %j', (typed, intent, instruction) => {
  expect(parseInstruction(typed)).toEqual({ intent, instruction });
});

test('the start of a slash command is completed, and other text stands as it is', () => {
  expect(completions('')).toEqual(['/fix', '/explain', '/test', '/doc']);
  expect(completions('/e')).toEqual(['/explain']);
  expect(completions('/fix the loop')).toEqual(['/fix the loop']);
  expect(completions('fix')).toEqual(['fix']);
});

test.each([
  ['a cursor', [1, 2, 1, 2], '2'],
  ['part of a line', [1, 0, 1, 2], '2-2'],
  ['whole lines, up to the start of the next', [0, 0, 2, 0], '1-2'],
  ['into a line', [0, 0, 2, 1], '1-3'],
  ['everything', [0, 0, 3, 0], '1-3'],
  ['a cursor after the last line break', [3, 0, 3, 0], '3'],
])('the lines of %s', (_, [line, character, endLine, endCharacter], lines) => {
  const range = { start: { line, character }, end: { line: endLine, character: endCharacter } };
  expect(targetLines(selectedLines(range, 'one\r\ntwo\r\nthree\r\n'))).toBe(lines);
});

describe('a folder inside its repository, opened through a link', () => {
  const [root, link] = [resolve('/real/repo'), resolve('/desk/link')];
  const paths = new Paths(root, link, join(root, 'app'));

  test.each([
    [join(link, 'src/a.ts'), 'app/src/a.ts'],
    [join(link, '..a.ts'), 'app/..a.ts'],
    [join(root, 'lib/b.ts'), 'lib/b.ts'],
    [resolve('/real/c.ts'), '../c.ts'],
  ])('%s is %s to the engine, and back', (file, path) => {
    expect(paths.fromRoot(file)).toBe(path);
    expect(paths.inEditor(path)).toBe(file);
  });
});

test.each([
  [{ code: 'NoPermissions' }, 'model-unavailable', 'consent'],
  [{ code: 'NotFound' }, 'model-unavailable', 'no longer there'],
  [{ code: 'Blocked', message: 'Too many requests.' }, 'model-unavailable', 'blocked the request: Too many requests.'],
  [{ name: 'ChatQuotaExceeded', message: 'Upgrade' }, 'model-unavailable', 'quota'],
  [{ message: 'Message exceeds token limit.' }, 'context-too-long', 'too long'],
  [{ message: 'socket hang up' }, 'model-failed', 'socket hang up'],
])("a model's error %j", (fields, code, words) => {
  const error = modelError('Sage', Object.assign(new Error('x'), fields));
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test('a quoted link is no link in a notification', () => {
  expect(withoutLinks('[a](command:x) is missing')).toBe('[a] (command:x) is missing');
});

test('Markdown for a comment can hold no image, and is otherwise left alone', () => {
  expect(withoutImages('![a](u) ![b]\n\n[b]: u')).toBe('![a] (u) ![b]\n\n[b] : u');
  expect(withoutImages('if rows[0]: calls[1](x)')).toBe('if rows[0]: calls[1](x)');
});
