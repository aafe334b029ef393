import { Platform } from '../src/internal.js';

const [windows, mac, linux] = ['win32', 'darwin', 'linux'].map((name) => new Platform(name));

test.each([
  ['C:\\repo', 'C:\\repo\\src\\a.ts', 'src/a.ts', true],
  ['C:\\Repo', 'c:/repo/a.ts', 'a.ts', true],
  ['C:\\repo', 'C:\\repo2\\a.ts', '../repo2/a.ts', false],
  ['C:\\repo', 'D:\\repo\\a.ts', 'D:/repo/a.ts', false],
  ['C:\\repo', '\\\\server\\share\\a.ts', '//server/share/a.ts', false],
  ['\\\\server\\share\\repo', '\\\\server\\share\\repo\\a.ts', 'a.ts', true],
])('on Windows, the way from %s to %s is %s', (root, file, path, isInside) => {
  expect([windows.between(root, file), windows.holds(root, file)]).toEqual([path, isInside]);
});

test.each(['..\\a.ts', 'a\\..\\..\\b', 'C:a.ts', '\\a.ts', '.. \\a.ts'])(
  '%s leaves its root on Windows alone',
  (path) => {
    expect([windows, mac, linux].map((platform) => platform.isInside(path))).toEqual([false, true, true]);
  },
);

test.each([
  ['src/App.ts', 'SRC/app.ts', [true, true, false]],
  ['caf\u00e9.ts', 'cafe\u0301.ts', [false, true, false]],
  ['src/a.ts', 'src\\a.ts', [true, false, false]],
])('whether %s and %s are one file depends on the system', (a, b, same) => {
  expect([windows, mac, linux].map((platform) => platform.keyOf(a) === platform.keyOf(b))).toEqual(same);
});

test.each([
  ['.env. ', '.env', windows],
  ['C:\\api\\.env::$DATA', 'C:/api/.env', windows],
  ['GIT~1\\config', '.git/config', windows],
  ['.git::$INDEX_ALLOCATION/config', '.git/config', windows],
  ['../a.ts', '../a.ts', windows],
  ['.g\u200cit/config', '.git/config', mac],
  ['.env.', '.env.', linux],
])('%j opens %s', (written, opened, platform) => expect(platform.asOpened(written)).toBe(opened));

test('only Windows has devices in every folder', () => {
  const paths = ['NUL', 'src/aux.c', 'src\\Com1.txt', 'con/a.ts', 'console.ts', 'src/null.ts'];
  expect(paths.filter((path) => windows.isDevice(path))).toEqual(paths.slice(0, 4));
  expect(paths.filter((path) => mac.isDevice(path))).toEqual([]);
});

test('a program is looked for in the absolute folders of PATH, and never as a script for the shell', () => {
  const env = { Path: '.;"C:\\Program Files\\Git\\cmd";bin;', PATHEXT: '.COM;.EXE;.BAT;.CMD' };
  expect(windows.placesOf('git', env)).toEqual(['com', 'exe'].map((end) => `C:\\Program Files\\Git\\cmd\\git.${end}`));
  expect(mac.placesOf('git', { PATH: ':.:/usr/bin:bin' })).toEqual(['/usr/bin/git']);
});
