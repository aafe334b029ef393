import { Scratch } from '@germane/test-kit';
import { failure } from './support.js';
import { GO_SHOP, openWithServers, placesOf, shared } from './symbol-support.js';

const world = shared(
  `${GO_SHOP}
  --- store/disk.py
  class Store:
      """Keeps things."""

      def save(self, item):
          """Writes one item."""
          return encode(item)

  class Cache(Store):
      pass

  class Tape(Cache):
      def save(self, item):
          pass

  def encode(item):
      def quote(text):
          return text
      return quote(item)
  --- net/wire.py
  def encode(item):
      return item

  def send(item): ...
  --- tests/test_wire.py
  def send(): ...
  --- app.py
  import net.wire as w
  from store.disk import Store, encode as pack

  def run(store: Store, thing):
      store.save(pack(1))
      w.encode(2)
      thing.save(3)
  `,
  { settings: { 'context.includeLanguageServer': false } },
);

test.each([
  ['Store.save', {}, 'store/disk.py:4'],
  ['Store#save', {}, 'store/disk.py:4'],
  ['disk::Store::save(item)', {}, 'store/disk.py:4'],
  ['Cache.save', {}, 'store/disk.py:4'],
  ['save', { scope: 'Tape' }, 'store/disk.py:12'],
  ['save', { in: 'store/disk.py', line: 13 }, 'store/disk.py:12'],
  ['wire.encode', {}, 'net/wire.py:1'],
  ['w.encode', {}, 'net/wire.py:1'],
  ['encode', { package: 'store' }, 'store/disk.py:15'],
  ['encode', { package: 'w', in: 'app.py' }, 'net/wire.py:1'],
  ['encode', { in: 'net/wire.py' }, 'net/wire.py:1'],
  ['pack', { in: 'app.py' }, 'store/disk.py:15'],
  ['quote', { in: 'store/disk.py' }, 'store/disk.py:16'],
  ['(*Log).Write', {}, 'sink/sink.go:5'],
  ['func (l *Log) Write(p []byte)', {}, 'sink/sink.go:5'],
  ['Audit.Write', {}, 'sink/sink.go:5'],
  ['example.invalid/shop/sink.Pen.Write', {}, 'sink/sink.go:11'],
  ['out.Log', {}, 'sink/sink.go:3'],
])('%s with %j is %s', async (name, hints, place) => {
  const { resolved } = await world.ask('definition', name, hints);
  expect([`${resolved.path}:${resolved.line}`, resolved.confidence]).toEqual([place, 'high']);
});

test.each([
  ['Store.save', { kind: 'class' }, 'medium', 'no save of the kind class'],
  ['Store.save', { line: 40 }, 'medium', 'not on line 40'],
  ['Store.save', { in: 'net/wire.py' }, 'low', 'no save in net/wire.py'],
  ['Store.save', { package: 'cloud' }, 'low', 'in the package cloud'],
  ['Store.save', { in: 'gone.py' }, 'high', 'gone.py'],
  ['send', {}, 'medium', 'tests/test_wire.py:1'],
])('%s with %j still resolves, with a warning', async (name, hints, confidence, words) => {
  const { resolved, warnings } = await world.ask('definition', name, hints);
  expect(resolved).toMatchObject({ symbol: name, confidence });
  expect(warnings.join()).toContain(words);
});

test('a result has the signature, the doc comment and the code', async () => {
  expect((await world.ask('definition', 'Store.save')).results).toEqual([
    {
      path: 'store/disk.py',
      line: 4,
      startLine: 4,
      endLine: 6,
      symbol: 'Store.save',
      kind: 'method',
      signature: 'def save(self, item):',
      docComment: '"""Writes one item."""',
      snippet: expect.stringContaining('return encode(item)'),
      confidence: 'likely',
    },
  ]);
});

test('a tie lists the candidates', async () => {
  expect(await world.places('definition', 'encode')).toEqual(['net/wire.py:1 name-only', 'store/disk.py:15 name-only']);
  await expect(world.ask('callers', 'encode')).rejects.toMatchObject(
    failure('ambiguous-symbol', 'function encode at net/wire.py:1, function encode at store/disk.py:15'),
  );
});

test.each(['encdoe', 'encode_item', 'disk.encod'])('%s is unknown, and a near name is suggested', (name) =>
  expect(world.ask('references', name)).rejects.toMatchObject({
    code: 'symbol-not-found',
    remedy: expect.stringContaining('encode'),
  }),
);

test("a library's symbol that nothing uses says which server would know it", async () => {
  const engine = await openWithServers(Scratch.folder(GO_SHOP), { env: { PATH: '' } });
  await expect(engine.symbol({ query: 'definition', name: 'json.Indent' })).rejects.toMatchObject({
    ...failure('symbol-not-found', 'gopls is not installed'),
    remedy: expect.stringContaining('go install golang.org/x/tools/gopls'),
  });
});

test('in Go, a call without a receiver is no call of a method', async () => {
  const scratch = Scratch.folder({
    'box.go': 'package p\n\ntype Box struct{}\n\nfunc (Box) Open() {}\n\nfunc Open() Box { return Box{} }\n',
    'use.go': 'package p\n\nfunc use(all []Box) {\n\tOpen()\n\tall[0].Open()\n\tOpen().Open()\n}\n',
  });
  const engine = await openWithServers(scratch);
  const { results } = await engine.symbol({ query: 'callers', name: 'Box.Open', lsp: false });
  expect(results.map(({ line }) => line)).toEqual([5, 6]);
});

test.each([
  ['callers', 'disk.encode', ['store/disk.py:6 likely', 'app.py:5 likely']],
  ['references', 'disk.encode', ['store/disk.py:6 likely', 'app.py:2 likely', 'app.py:5 likely']],
  ['callees', 'Store.save', ['store/disk.py:15 likely']],
  ['type', 'run', ['store/disk.py:1 likely']],
  ['implementations', 'Store', ['store/disk.py:8 likely', 'store/disk.py:11 likely']],
  ['implementations', 'Store.save', ['store/disk.py:12 likely']],
  ['implementations', 'Flusher', ['sink/sink.go:7 name-only']],
  ['implementations', 'error', ['sink/sink.go:13 name-only']],
  ['implementations', 'io.Writer', [3, 7, 9].map((line) => `sink/sink.go:${line} name-only`)],
  ['callers', 'json.Marshal', ['main.go:11 likely']],
])('the index gives the %s of %s, and says that it is alone', async (query, name, places) => {
  const answer = await world.ask(query, name);
  expect(placesOf(answer)).toEqual(places);
  expect(answer).toMatchObject({ complete: false, warnings: [expect.stringContaining('The index alone answers')] });
});

const SCRIPT = "import { vat } from './tax';\nconst due = vat(40);\n";

test.each([
  ['Cart.svelte', `<script>\n${SCRIPT}</script>\n`],
  ['Cart.vue', `<script setup>\n${SCRIPT}</script>\n`],
  ['Cart.astro', `---\n${SCRIPT}---\n`],
])('a use in the script of %s is found', async (path, text) => {
  const scratch = Scratch.folder({ 'tax.ts': 'export const vat = (net: number) => net / 5;\n', [path]: text });
  const answer = await (await openWithServers(scratch)).symbol({ query: 'references', name: 'vat', lsp: false });
  expect(JSON.stringify(answer)).toContain(`"path":"${path}","line":3`);
});

test('a resident engine lists the files only after a change', async () => {
  const scratch = Scratch.repository({ 'a.py': 'def a(): ...\n' });
  const notes = [];
  const engine = await openWithServers(scratch, { resident: true, log: (note) => notes.push(note) });
  const callers = async () => (await engine.symbol({ query: 'callers', name: 'a', lsp: false })).total;
  // The listing is reused only once the files' times are old enough that a new write would change them.
  do expect(await callers()).toBe(0);
  while (notes.splice(0).some((note) => note.startsWith('index:')));
  scratch.write({ 'b.py': 'from a import a\na()\n' });
  expect(await callers()).toBe(1);
});

test('results are ranked before they are cut, and can be paged', async () => {
  const page = (offset) => world.ask('references', 'disk.encode', { limit: 2, offset });
  const pages = [await page(0), await page(2)];
  expect(pages.map(({ total, results }) => [total, results.length])).toEqual([
    [3, 2],
    [3, 1],
  ]);
  expect(pages.flatMap(placesOf)).toEqual(await world.places('references', 'disk.encode'));
});

test.each([
  ['definition', ' ', {}],
  ['definition', '()', {}],
  ['usages', 'run', {}],
  ['definition', 'run', { offset: -1 }],
])('%s of "%s" with %j is wrong usage', (query, name, hints) =>
  expect(world.ask(query, name, hints)).rejects.toMatchObject({ code: 'usage' }),
);
