import { parseTarget } from '@germane/core/internal';
import { locationsIn } from '@germane/search';
import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import { parseName } from '../../symbols/src/queries/locator.js';
import { gatedLog } from '../src/input/user-input.js';
import { readSettingsFile } from '../src/settings/settings-file.js';

const SEEDED = { seed: 3, numRuns: 300 };
const line = fc.integer({ min: 1, max: 99_999 });
const identifier = fc.stringMatching(/^[A-Z_é][a-z0-9_]{0,8}$/).filter((name) => !/^L\d+$/.test(name));
const pathOf = (...folders) =>
  fc
    .tuple(
      fc.array(fc.constantFrom('src', 'é', 'v1.2', '@scope', ...folders), { maxLength: 3 }),
      identifier,
      fc.constantFrom('ts', 'd.ts', 'py'),
    )
    .map(([above, name, extension]) => [...above, `${name}.${extension}`].join('/'));
const junk = fc.string({
  unit: fc.oneof(fc.constantFrom(...':#.-()[]<>*/\\ \n\0L1a'), fc.string({ unit: 'binary', maxLength: 1 })),
});

/** The result, or the code of an error that has a remedy. */
async function outcomeOf(work) {
  try {
    return await work();
  } catch (error) {
    if (!error.remedy) throw error;
    return error.code;
  }
}

describe('a target', () => {
  const path = fc
    .tuple(fc.constantFrom('', 'C:\\repo\\', './'), pathOf('(site)', '[id]', 'a b', 'C#', '12:30'))
    .map((parts) => parts.join(''));

  test('reads back as it was written, in any notation', () =>
    fc.assert(
      fc.property(
        path,
        line,
        line,
        fc.array(identifier, { minLength: 1, maxLength: 3 }),
        (path, first, last, names) => {
          const parse = (ending) => parseTarget(path + ending, (other) => other === path);
          expect(parse('')).toEqual({ path });
          for (const ending of [`:${first}`, `:${first}:${last}`, `:${first}:${last}:`, `#L${first}`])
            expect(parse(ending)).toEqual({ path, first });
          for (const ending of [`:${first}-${last}`, `#L${first}-L${last}`])
            expect(parse(ending)).toEqual({ path, first, last });
          expect(parse(`#${names.join('.')}`)).toEqual({ path, symbol: names.join('.') });
          expect(parse(`::${names.join('::')}`)).toEqual({ path, symbol: names.join('::') });
        },
      ),
      SEEDED,
    ));

  test('of any text starts with its path, or is wrong usage, and a file of that name always wins', () =>
    fc.assert(
      fc.asyncProperty(junk, async (text) => {
        const target = await outcomeOf(() => parseTarget(text, () => false));
        expect(target === 'usage' || text.startsWith(target.path)).toBe(true);
        if (text.trim()) expect(parseTarget(text, (path) => path === text)).toEqual({ path: text });
      }),
      SEEDED,
    ));
});

describe('a locator', () => {
  test('gives its name and qualifiers, whatever surrounds them in code', () =>
    fc.assert(
      fc.property(
        fc.constantFrom('', ' ', 'def ', 'func ', 'class ', '&', '@'),
        fc.array(identifier, { maxLength: 3 }),
        fc.constantFrom('.', '::', '->', '#', '/', '\\'),
        identifier,
        fc.constantFrom(
          '',
          '()',
          '(a, b.c)',
          '<T>',
          '<T, Map<K, V>>(x: T)',
          '[T any](x T)',
          '(x: (a) => b): void',
          '\n',
        ),
        (lead, qualifiers, separator, name, tail) => {
          expect(parseName(lead + [...qualifiers, name].join(separator) + tail)).toEqual({ name, qualifiers });
          for (const receiver of ['(*§).', '(s *§) ', 'func (s §[T]) '])
            expect(parseName(receiver.replace('§', 'Store') + name + tail)).toEqual({ name, qualifiers: ['Store'] });
        },
      ),
      SEEDED,
    ));

  test('of any text has a name, or is wrong usage', () =>
    fc.assert(
      fc.asyncProperty(junk, async (text) => {
        const parsed = await outcomeOf(() => parseName(text));
        expect(parsed === 'usage' || parsed.name.length > 0).toBe(true);
      }),
      SEEDED,
    ));
});

describe('a log', () => {
  const FRAMES = [
    (path, n) => `    at run (/home/ci/app/${path}:${n}:7)`,
    (path, n) => `    at file:///srv/${path}:${n}:7`,
    (path, n) => `  File "C:\\Program Files\\app\\${path.replaceAll('/', '\\')}", line ${n}, in run`,
    (path, n) => `${path}(${n},3): error TS2322`,
    (path, n) => `\x1b[96m${path}\x1b[0m:\x1b[93m${n}\x1b[0m:3 - error`,
    (path, n) => `\x1b]8;;file:///x\x07${path}:${n}\x1b]8;;\x07`,
    (path, n) => `2024-01-02T03:04:05Z  --> ./${path}:${n}:5`,
    (path, n) => `Warning in /var/www/${path} on line ${n}`,
    (path, n) => `10%\r100%\r${path}:${n}: failed`,
  ];
  const SAVED = [
    (log) => log,
    (log) => Buffer.from(log.replaceAll('\n', '\r\n')),
    (log) => Buffer.from(`\uFEFF${log}`, 'utf16le'),
  ];

  test('points to its file and line, from any tool and however it was saved', () =>
    fc.assert(
      fc.asyncProperty(
        pathOf(),
        line,
        fc.constantFrom(...FRAMES),
        fc.constantFrom(...SAVED),
        fc.lorem(),
        async (path, n, frame, save, words) => {
          const { text: log } = await gatedLog(save(`${words}\n${frame(path, n)}\n${words}\n`));
          const files = [{ path }, { path: `elsewhere/${path}` }, { path: 'other.ts' }];
          expect(locationsIn(log, { files })).toEqual([{ file: { path }, line: n }]);
        },
      ),
      SEEDED,
    ));

  test('of any bytes is text, or is refused', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ size: 'medium' }), async (bytes) => {
        const log = await outcomeOf(async () => (await gatedLog(bytes)).text);
        expect(locationsIn(log, { files: [{ path: 'absent.ts' }] })).toEqual([]);
      }),
      SEEDED,
    ));
});

describe('a settings file', () => {
  const scratch = Scratch.folder();
  const read = (content) =>
    outcomeOf(() => readSettingsFile(scratch.write({ file: content }).path('file'), 'workspace'));
  const value = fc.oneof(
    fc.nat(),
    fc.boolean(),
    fc.array(fc.string()),
    fc.constantFrom('// a', '/* b */', 'http://c', ',}'),
  );
  const gap = fc.constantFrom('', ' ', '\r\n', '// note, "x": 1 }\n', '/* note */');

  test('reads the same dotted or nested, with comments, trailing commas and a BOM', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(identifier, identifier, value, fc.boolean(), gap)),
        fc.boolean(),
        async (rows, hasBom) => {
          const entries = rows.map(([group, key, value], i) => [`${group}${i}.${key}`, value]);
          const members = rows.map(([group, key, value, isNested, gap], i) => {
            const rest = `${key}":${gap}${JSON.stringify(value)},`;
            return isNested ? `"${group}${i}": {${gap}"${rest}},` : `"${group}${i}.${rest}${gap}`;
          });
          expect(await read(`${hasBom ? '\uFEFF' : ''}{${members.join('')}}`)).toEqual(entries);
        },
      ),
      SEEDED,
    ));

  test('of any text is read or refused, and changes no prototype', () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.json(), junk, fc.constantFrom('{"__proto__":{"planted":1}}', '['.repeat(50_000))),
        async (text) => {
          const entries = await read(text);
          expect([entries === 'invalid-setting' || Array.isArray(entries), {}.planted]).toEqual([true, undefined]);
        },
      ),
      SEEDED,
    ));
});
