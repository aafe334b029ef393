import { Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { edit, failure, filesShownBy, open, section, shownBy, textOf } from './support.js';

describe('the target', () => {
  const files = {
    'app/(site)/[id]/page.tsx': 'export const id = 1;\n',
    'empty.ts': '',
    '.env': 'KEY=1\n',
    '.germaneignore': 'private/\n',
    'private/plan.ts': 'export const plan = 1;\n',
    'twice.py': 'class A:\n    def run(self): pass\nclass B:\n    def run(self): pass\n',
  };
  const scratch = Scratch.folder(SHOP).write(files);
  const editAt = async (target, folder = scratch) => (await open(folder)).edit({ target, instruction: 'improve this' });

  test.each([
    ['src/cart.ts', 'src/cart.ts:1-10'],
    ['src/cart.ts:7', 'src/cart.ts:6-9'],
    ['src/cart.ts:7-8', 'src/cart.ts:7-8'],
    ['src/cart.ts:7:11', 'src/cart.ts:6-9'],
    ['src/cart.ts#L7-L8', 'src/cart.ts:7-8'],
    ['src/cart.ts#Cart.total', 'src/cart.ts:6-9'],
    ['./src/../src/cart.ts#total', 'src/cart.ts:6-9'],
    ['src/tax.ts:1', 'src/tax.ts:1-4'],
    ['twice.py#B.run', 'twice.py:4'],
    ['twice.py::B::run', 'twice.py:4'],
    ['app/(site)/[id]/page.tsx', 'app/(site)/[id]/page.tsx:1'],
    ['empty.ts', 'empty.ts:1'],
  ])('%s selects %s', async (target, place) => expect(shownBy(await editAt(target), 'selection')[0]).toBe(place));

  test.each([
    ['src/crat.ts', 'file-not-found', 'src/crat.ts'],
    ['src', 'file-not-found', 'is a folder'],
    ['src/cart.ts:9-11', 'range-out-of-bounds', 'has 10 lines'],
    ['', 'usage', 'not a target'],
    ['src/cart.ts:0', 'usage', 'no line 0'],
    ['src/cart.ts:8-7', 'usage', 'backwards'],
    ['src/cart.ts:seven', 'usage', 'not a target'],
    ['src/cart.ts#totl', 'symbol-not-found', 'totl'],
    ['twice.py#run', 'ambiguous-symbol', 'A.run on line 2 or B.run on line 4'],
    ['.env', 'file-withheld', 'secret'],
    ['private/plan.ts', 'file-withheld', '.germaneignore'],
    ['../elsewhere.ts', 'file-withheld', 'outside the workspace'],
  ])('%s is refused as %s', (target, code, words) =>
    expect(editAt(target)).rejects.toMatchObject(failure(code, words)),
  );

  test('is relative to the working folder, and the receipt to the root', async () => {
    const pack = await editAt('tax.ts', { root: Scratch.repository(SHOP).path('src') });
    expect(shownBy(pack, 'selection')[0]).toBe('src/tax.ts:1-4');
  });
});

test('selected lines are marked, inside their function and under their imports', async () => {
  const pack = await edit(SHOP.replace('vat(net);', '«vat(net)»;'));
  expect(section(pack, 'Selection')).toMatch(/^1 import .*^3 export class.*^6 +total.*^7 .*^>8 +return.*^9 /ms);
});

test('a selected call brings the definition that is imported, and not its namesake', async () => {
  const pack = await edit(`
    --- eu/tax.ts
    export const vat = (net: number) => net * 0.2;
    --- uk/tax.ts
    export const vat = (net: number) => net * 0.175;
    --- cart.ts
    import { vat } from './eu/tax';
    const due = «vat(40)»;`);
  const called = pack.items.filter(({ reason, status }) => reason.includes('called on line 2') && status !== 'dropped');
  expect(called).toMatchObject([{ source: 'definitions', path: 'eu/tax.ts', startLine: 1 }]);
});

test('a selected method brings the one that it overrides', async () => {
  const pack = await edit(`
    --- base.py
    class Store:
        def flush(self, force): pass
    --- disk.py
    from base import Store
    class Disk(Store):
        «def flush(self, force):
            pass»`);
  expect(section(pack, 'Definitions')).toMatch(/### base\.py.*def flush/s);
});

test('a selected definition brings its callers and its tests, each in their own section', async () => {
  const pack = await edit(`
    --- tax.py
    «def vat(net):
        return net / 5»
    --- cart.py
    from tax import vat
    def total(prices):
        return vat(sum(prices))
    --- other.py
    from elsewhere import vat
    print(vat())
    --- tests/test_tax.py
    from tax import vat
    def test_fifth():
        due = vat(10)
        assert due == 2`);
  expect([filesShownBy(pack, 'references'), shownBy(pack, 'tests')]).toEqual([['cart.py'], ['tests/test_tax.py:2-4']]);
});

test('similar code comes from another file, with its score and the import that it needs', async () => {
  const pack = await edit(
    `
    --- orders.ts
    «export function fetchOrders(client) {
      return client.request('/orders');
    }»
    --- users.ts
    import { withRetry } from 'backoff';

    export function fetchUsers(client) {
      return withRetry(() => client.request('/users'));
    }
    --- colour.ts
    export const toHex = (red, green, blue) => [red, green, blue].join('');`,
    { instruction: 'retry the request', without: ['definitions'] },
  );
  expect(filesShownBy(pack, 'similar')).toEqual(['users.ts']);
  expect(section(pack, 'Similar code')).toMatch(/similarity 0\.\d\d.*import \{ withRetry \}/s);
});

test.each([
  ['Python, indented with 2 spaces, CRLF line endings, UTF-8', { 'a.py': 'if a:\r\n  b()\r\n' }],
  [
    'Python, indented with tabs of width 4, LF line endings, UTF-16LE',
    { 'a.py': Buffer.from('\uFEFFb()\n', 'utf16le') },
  ],
  [
    'indented with 3 spaces',
    { 'a.py': 'if a:\n\tb()\n', '.editorconfig': '[*.py]\nindent_style=space\nindent_size=3' },
  ],
])('the file is described as %s', async (description, files) => {
  const pack = await (await open(Scratch.folder(files))).edit({ target: 'a.py', instruction: 'improve this' });
  expect(section(pack, 'File')).toContain(description);
});

test('dependencies are those that the file imports, with their versions', async () => {
  const pack = await edit(`
    --- package.json
    { "dependencies": { "zod": "^4.1.0", "rxjs": "^7.0.0" } }
    --- a.ts
    import * as z from 'zod/mini';
    «z.string()»;`);
  expect(section(pack, 'Dependencies')).toBe('zod ^4.1.0');
});

test('history has the commits that touched the selected lines', async () => {
  const scratch = Scratch.repository(SHOP);
  scratch.commit({ 'src/tax.ts': 'export const vat = (net) => net * 0.25;\n' }, 'Raise the rate');
  scratch.commit({ 'README.md': 'A shop\n' }, 'Describe the shop');
  const history = section(await (await open(scratch)).edit({ target: 'src/tax.ts:1', instruction: 'why' }), 'History');
  expect(history).toContain('Raise the rate');
  expect(history).not.toContain('Describe the shop');
});

test("the project's instructions are those from the file's folder up to the root", async () => {
  const pack = await edit(`
    --- AGENTS.md
    Write tests.
    --- api/AGENTS.md
    Return JSON.
    --- web/AGENTS.md
    Use hooks.
    --- api/a.ts
    «const a = 1;»`);
  expect(filesShownBy(pack, 'instructions').sort()).toEqual(['AGENTS.md', 'api/AGENTS.md']);
});

test('a secret is masked in code and in the instruction, and both say so', async () => {
  const pack = await edit(`--- a.ts\n«const token = '${TOKEN}';»`, { instruction: `stop using ${TOKEN}` });
  expect(JSON.stringify(pack)).not.toContain(TOKEN);
  expect(textOf(pack)).toContain("const token = '[REDACTED:");
  expect(pack.items[0].reason).toContain('masked');
  expect(pack.warnings).toEqual(['A secret in the instruction was masked.']);
});

test('a function that the instruction singles out is shown whole before any that might be of use', async () => {
  const steps = Array.from({ length: 14 }, (_, i) => `  if (value === 'word ${i}') return ${i % 2 === 0};\n`).join('');
  const helpers = Array.from({ length: 60 }, (_, i) => `export function offFlag${i}() {}\n`).join('');
  const engine = await open(
    Scratch.folder({
      'debug.ts': "export function debugFlag(value: string) {\n  return value !== 'no';\n}\n",
      'dotenv.ts': `export function loadsDotenv(value: string) {\n${steps}}\n`,
      'helpers.ts': helpers,
    }),
  );
  const instruction = 'treat the flag off as false, here and in loadsDotenv';
  const pack = await engine.edit({ target: 'debug.ts:2', instruction, budget: 640 });
  expect(shownBy(pack, 'definitions')).toContain('dotenv.ts:1-16');
  expect(pack.items.filter(({ path, status }) => path === 'helpers.ts' && status === 'dropped')).not.toEqual([]);
});

test('a selection that changes a variable brings its other users, and one that reads it only those that change it', async () => {
  const fixture = (set, get) => `
    --- refs.ts
    const cleanups = new Map<string, () => void>();
    export function attach(id: string, cleanup: () => void) {
      ${set};
    }
    export function detach(id: string) {
      ${get};
    }
    export function count() {
      return cleanups.size;
    }
    --- other.ts
    const cleanups: string[] = [];
    export const add = (id: string) => cleanups.push(id);`;
  const [set, get] = ['cleanups.set(id, cleanup)', 'cleanups.get(id)?.()'];
  const sitesOf = ({ items }) =>
    items.flatMap(({ source, path, reason }) => (source === 'references' ? `${path} ${reason.split(',')[0]}` : []));
  expect(sitesOf(await edit(fixture(`«${set}»`, get)))).toEqual([
    'refs.ts reads cleanups on line 6',
    'refs.ts reads cleanups on line 9',
  ]);
  expect(sitesOf(await edit(fixture(set, `«${get}»`)))).toEqual(['refs.ts changes cleanups on line 3']);
});

test('a call through an interface brings its implementation, where there is only one', async () => {
  const implementation = (name) => `
    --- ${name}.ts
    import type { Store } from './store';
    export class ${name} implements Store {
      flush(): void {
        console.log('${name}');
      }
    }`;
  const fixture = `
    --- store.ts
    export interface Store {
      flush(): void;
    }
    --- main.ts
    import type { Store } from './store';
    export function close(store: Store) {
      «store.flush()»;
    }${implementation('Disk')}`;
  expect(section(await edit(fixture, { without: ['similar'] }), 'Definitions')).toMatch(
    /only implementation found of Store\.flush.*log\('Disk/s,
  );
  expect(textOf(await edit(fixture + implementation('Cloud')))).not.toContain('only implementation');
});

test('a private function brings the closest test of the function that leads to it', async () => {
  const pack = await edit(
    `
    --- props.py
    «def _apply(node, cleanup):
        node.cleanup = cleanup»
    def render(node):
        _apply(node, None)
    --- tests/test_page.py
    from props import render
    def test_title_changes():
        page = render('title')
        assert page.title
    def test_cleanup():
        page = render('a')
        assert page.cleanup`,
    { instruction: 'run the cleanup when it changes' },
  );
  expect(shownBy(pack, 'tests')).toEqual(['tests/test_page.py:5-7']);
});

test('an excerpt stands under the header of its function, and is cut between statements', async () => {
  const pack = await edit(
    `
    --- tax.ts
    «export const vat = (net: number) => net * 0.2;»
    --- bill.ts
    import { vat } from './tax';
    export function bill(net: number) {
      open();
      if (net) {
        check();
      }

      const due = vat(net);
      send(
        due,
        net,
      );
      close();
    }`,
    { without: ['similar'] },
  );
  expect(section(pack, 'References').split('\n').slice(0, -1)).toEqual([
    '### bill.ts (calls vat)',
    '```typescript',
    '2 export function bill(net: number) {',
    '…',
    '8   const due = vat(net);',
    '9   send(',
    '10     due,',
    '11     net,',
    '12   );',
  ]);
});
