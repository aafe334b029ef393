import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { faultyServer, Scratch, TOKEN } from '@germane/test-kit';
import { failure, section, shownBy, textOf, whyEmpty } from './support.js';
import { changesOf, openWithServers, placesOf, shared } from './symbol-support.js';

const PROJECT = `
  --- tsconfig.json
  { "compilerOptions": { "strict": true, "types": [] }, "include": ["src"] }
  --- src/tax.ts
  /** The tax on a net price. */
  export function vat(net: number): number {
    return net * 0.2;
  }
  --- src/store.ts
  export interface Store {
    save(): void;
  }
  export class Disk implements Store {
    save(): void {}
  }
  export class Tape extends Disk {}
  export class Game {
    save(): void {}
  }
  export const open = () => new ({ Disk })['Disk'](); // Only a compiler can type this.
  --- src/cart.ts
  import { open } from './store';
  import { vat as levy } from './tax';

  export function due(): number {
    const game = open();
    game.save();
    /* é😀 */ return levy(40);
  }
  --- test/tsconfig.json
  { "compilerOptions": { "types": [] } }
  --- test/tax.test.ts
  import { vat } from '../src/tax';
  // Checks vat.
  vat(1);
`;

async function project(more = {}, options = {}) {
  const scratch = Scratch.repository(PROJECT).write(more);
  const engine = await openWithServers(scratch, options);
  return { scratch, engine, read: (path) => readFileSync(scratch.path(path), 'utf8') };
}

describe('queries', () => {
  const world = shared(PROJECT);

  test.each([
    ['references', 'vat', {}, ['src/cart.ts:2', 'src/cart.ts:7', 'test/tax.test.ts:1', 'test/tax.test.ts:3']],
    ['callers', 'vat', {}, ['src/cart.ts:7', 'test/tax.test.ts:3']],
    ['callers', 'Game.save', {}, []],
    ['callers', 'Disk.save', {}, ['src/cart.ts:6']],
    ['callees', 'due', {}, ['src/store.ts:11', 'src/store.ts:5', 'src/tax.ts:2']],
    ['definition', 'save', { in: 'src/cart.ts' }, ['src/store.ts:5']],
    ['type', 'game', { in: 'src/cart.ts' }, ['src/store.ts:4']],
    ['implementations', 'Store', {}, ['src/store.ts:4', 'src/store.ts:7']],
    ['implementations', 'Store.save', {}, ['src/store.ts:5']],
  ])('the %s of %s', async (query, name, hints, places) => {
    const answer = await world.ask(query, name, hints);
    expect(placesOf(answer)).toEqual(places);
    expect(answer).toMatchObject({ complete: true, total: places.length, warnings: [] });
  });

  test('a running server follows buffers, new files and deleted ones', async () => {
    const before = await world.places('callers', 'vat');
    const buffers = new Map([['src/draft.ts', "import { vat } from './tax';\nvat(2);\n"]]);
    expect(await world.places('callers', 'vat', { buffers })).toEqual(before.toSpliced(1, 0, 'src/draft.ts:2'));
    world.scratch.write({ 'src/new.ts': "import { vat } from './tax';\n\nvat(3);\n" });
    expect(await world.places('callers', 'vat')).toEqual(before.toSpliced(1, 0, 'src/new.ts:3'));
    world.scratch.remove('src/new.ts');
    expect(await world.places('callers', 'vat')).toEqual(before);
  });
});

describe('rename', () => {
  test('shows a diff and what it leaves, and writes only when told to', async () => {
    const { engine, scratch, read } = await project();
    const preview = await engine.rename({ name: 'vat', to: 'tax' });
    expect(changesOf(preview)).toEqual(['src/cart.ts 1', 'src/tax.ts 1', 'test/tax.test.ts 2']);
    expect(preview.leftovers).toEqual([{ path: 'test/tax.test.ts', line: 2, text: '// Checks vat.', suspect: false }]);
    expect(scratch.git('status', '--porcelain')).toBe('');
    expect(await engine.rename({ name: 'vat', to: 'tax', apply: true })).toMatchObject({
      applied: true,
      complete: true,
    });
    expect(read('src/cart.ts')).toContain("import { tax as levy } from './tax';");
    expect(read('test/tax.test.ts')).toBe("import { tax } from '../src/tax';\n// Checks vat.\ntax(1);\n");
  });

  test('keeps a secret, a BOM and CRLF on disk, and the secret out of the diff', async () => {
    const text = `\uFEFFexport const key = '${TOKEN}', password = 'x9!Kd83-plum';\r\nconsole.log(password);\r\n`;
    const { engine, read } = await project({ 'src/keys.ts': text });
    const renaming = await engine.rename({ name: 'password', to: 'word', apply: true });
    expect(read('src/keys.ts')).toBe(text.replaceAll('password', 'word'));
    expect(renaming.files[0].diff).toContain("word = '[REDACTED:");
    expect(JSON.stringify(renaming)).not.toMatch(/ghp_|plum/);
  });

  test('writes nothing if one file is read-only', async () => {
    const { engine, scratch } = await project();
    chmodSync(scratch.path('test/tax.test.ts'), 0o444);
    await expect(engine.rename({ name: 'vat', to: 'tax', apply: true })).rejects.toMatchObject(
      failure('edit-refused', 'read-only'),
    );
    expect(scratch.git('status', '--porcelain')).toBe('');
  });

  test.each([
    ['usage', 'is not a name', { name: 'vat', to: 'two words' }],
    ['usage', 'is a keyword', { name: 'vat', to: 'class' }],
    ['edit-refused', 'already defines Game', { name: 'Disk', to: 'Game' }],
    ['edit-refused', 'no vat in Cart', { name: 'Cart.vat', to: 'tax' }],
  ])('is refused (%s): %s', async (code, words, options) => {
    const { engine, scratch } = await project();
    await expect(engine.rename({ ...options, apply: true })).rejects.toMatchObject(failure(code, words));
    expect(scratch.git('status', '--porcelain')).toBe('');
  });

  test('what the index alone finds is written only on request', async () => {
    const { engine, read } = await project({}, { settings: { 'servers.typescript': faultyServer('crashes') } });
    const options = { name: 'vat', to: 'tax', apply: true };
    await expect(engine.rename(options)).rejects.toMatchObject(failure('edit-refused', 'stopped with status 2'));
    expect(await engine.rename({ ...options, lsp: false })).toMatchObject({ applied: true, complete: false });
    expect(read('test/tax.test.ts')).toContain('tax(1);');
  });
});

describe('as context', () => {
  const BROKEN = { 'src/bad.ts': "export const a: number = 'one';\nexport const b: string = 2;\n" };
  const edit = (engine, target, options) => engine.edit({ target, instruction: 'fix', ...options });

  test("a fix carries the compiler's message for the selection, and no other", async () => {
    const pack = await edit((await project(BROKEN)).engine, 'src/bad.ts:1', { intent: 'fix' });
    expect(section(pack, 'Diagnostics')).toBe(
      "src/bad.ts:1:14: error 2322: Type 'string' is not assignable to type 'number'.",
    );
  });

  test('a precise check adds the errors that the change causes in other files, and no older one', async () => {
    const total = (type) => ({ 'src/total.ts': `export const total = (): ${type} => JSON.parse('1');\n` });
    const user = "import { total } from './total';\nconst old: string = 2;\nexport const sum: number = total();\n";
    const { engine, scratch } = await project({ ...total('number'), 'src/user.ts': user });
    scratch.commit();
    scratch.write(total('string'));
    const { places, complete } = await engine.check({ precise: true });
    expect(complete).toBe(true);
    expect(places.filter(({ certainty }) => certainty === 'breaks')).toMatchObject([
      { path: 'src/user.ts', line: 3, kind: 'diagnostic', reason: "Type 'string' is not assignable to type 'number'." },
    ]);
    expect((await engine.check({ precise: true })).broken).toBe(1);
    scratch.commit();
    const past = await engine.check({ precise: true, change: { kind: 'revisions', range: 'HEAD' } });
    expect(past).toMatchObject({ complete: false, gaps: [expect.stringContaining('only the work tree')] });
  });

  test('a review gets the errors on its changed lines, but only in the work tree', async () => {
    const { engine, scratch } = await project(BROKEN);
    scratch.commit();
    scratch.write({ 'src/bad.ts': `${BROKEN['src/bad.ts']}export const c: boolean = 3;\n` });
    expect(section(await engine.review({ precise: true }), 'Diagnostics')).toMatch(
      /^src\/bad.ts:3:14: error.*'boolean'.$/,
    );
    const past = await engine.review({ precise: true, change: { kind: 'revisions', range: 'HEAD' } });
    expect(whyEmpty(past, 'Diagnostics')).toBe('Unavailable (language servers see only the work tree)');
  });

  test('a precise edit has hovers, inferred types and checked references', async () => {
    const { engine } = await project();
    const pack = await edit(engine, 'src/cart.ts:5-6', { precise: true });
    expect(section(pack, 'Types')).toContain('Line 5, game: const game: Disk');
    expect(pack.items).toContainEqual(
      expect.objectContaining({ reason: expect.stringContaining('Disk: the type of game') }),
    );
    const callers = async (target, precise) => shownBy(await edit(engine, target, { precise }), 'references');
    expect(await callers('src/store.ts#Game.save', false)).not.toEqual([]);
    expect(await callers('src/store.ts#Game.save', true)).toEqual([]);
  });

  test('what the server says is masked, and says nothing of a withheld file', async () => {
    const { engine } = await project({
      '.germaneignore': 'src/private.ts\n',
      'src/private.ts': "export const plan = 'buy the rival';\n",
      'src/keys.ts': `export const password = 'x9!Kd83-plum';\nexport const key = '${TOKEN}';\n`,
      'src/bad.ts':
        "import { key, password } from './keys';\nimport { plan } from './private';\nexport const a: 'a'[] = [password, key]; console.log(plan);\n",
    });
    const pack = await edit(engine, 'src/bad.ts:3-3', { intent: 'fix' });
    expect(section(pack, 'Diagnostics')).toContain(`Type '"[REDACTED:`);
    expect(textOf(pack)).not.toMatch(/ghp_|plum|rival/);
  });

  test('a plain edit or review starts no server', async () => {
    const notes = [];
    const { engine } = await project(BROKEN, { log: (note) => notes.push(note) });
    await Promise.all([edit(engine, 'src/bad.ts:1'), engine.review()]);
    expect(notes.join()).not.toContain('server typescript');
    await edit(engine, 'src/bad.ts:1', { precise: true });
    expect(notes.join()).toContain('server typescript');
  });

  test('a resident host does not wait for a server that is still loading', async () => {
    const { engine } = await project(
      {},
      { resident: true, settings: { 'servers.typescript': faultyServer('is-deaf') } },
    );
    expect(whyEmpty(await edit(engine, 'src/tax.ts:3'), 'Diagnostics')).toBe(
      'Unavailable (typescript was not ready in time)',
    );
  });
});

test.each([
  ['is absent', ['no-such-server'], 'is not installed'],
  ['hangs', faultyServer('hangs'), 'did not answer'],
  ['crashes', faultyServer('crashes'), /stopped with status 2|did not answer/],
  ['refuses', faultyServer('refuses'), /does not know vat|did not answer/],
])('a server that %s gives a partial answer that says so', async (_, command, words) => {
  const { engine } = await project({}, { settings: { 'servers.typescript': command, 'servers.timeout': 2 } });
  const answer = await engine.symbol({ query: 'callers', name: 'vat' });
  expect(placesOf(answer)).toEqual(['src/cart.ts:7 likely', 'test/tax.test.ts:3 likely']);
  expect(answer).toMatchObject({ complete: false, warnings: [expect.stringMatching(words)] });
  const pack = await engine.edit({ target: 'src/tax.ts:3', instruction: 'fix', intent: 'fix' });
  expect(whyEmpty(pack, 'Diagnostics')).toMatch(/^Unavailable /);
  expect(pack.warnings).toContainEqual(expect.stringContaining('lacks what a language server knows'));
});

test("a repository cannot choose a server's command", async () => {
  const { engine, scratch } = await project({
    '.germane.json': JSON.stringify({ 'servers.typescript': ['touch', 'ran'] }),
  });
  const { warnings } = await engine.symbol({ query: 'definition', name: 'vat' });
  expect(warnings).toEqual([expect.stringContaining('may not set servers.typescript')]);
  expect(existsSync(scratch.path('ran'))).toBe(false);
});
