import { canHavePostgres, Scratch, ScratchPostgres, ScriptedEndpoint } from '@germane/test-kit';
import { user } from './support.js';

const step = (i) => [`f${i}.ts`, `export function step${i}(input: number): number {\n  return input + ${i};\n}\n`];
const FILES = {
  ...Object.fromEntries(Array.from({ length: 99 }, (_, i) => step(i))),
  'tax.ts': 'export function vat(netPrice: number): number {\n  return netPrice * 0.2;\n}\n',
};
const vectorOf = (text) => (/net price|levy/.test(text) ? [1, 0, 0] : [0, 1, text.length / 100]);

const postgres = (await canHavePostgres()) ? await ScratchPostgres.start() : undefined;
afterAll(() => postgres?.stop());

(postgres ? describe : describe.skip)('a team', () => {
  /** Each has an embedding endpoint of its own, which counts the work, and so a table of its own. */
  async function team() {
    const endpoint = await ScriptedEndpoint.start(({ body }) => ({
      json: { data: body.input.map((text) => ({ embedding: vectorOf(text) })) },
    }));
    const env = { ...endpoint.env, GERMANE_EMBEDDER: 'openai:vectors' };
    const machine = ({ files = FILES, settings = {}, url = postgres.url } = {}) =>
      user(Scratch.folder(files), { env, settings: { 'index.vectorStoreUrl': url, ...settings } });
    return { machine, embedded: () => endpoint.requests.splice(0).flatMap(({ body }) => body.input) };
  }

  test('embeds each chunk once, in shards at the same time, and stores no text', async () => {
    const { machine, embedded } = await team();
    await Promise.all([1, 2, 3].map((i) => machine().json('index', '--shard', `${i}/3`)));
    expect(embedded()).toHaveLength(100);
    expect(postgres.dump()).toMatch(/^(?![\s\S]*(step\d|netPrice|tax\.ts))[\s\S]*\[1,0,0\]/);

    const teammate = machine({ files: { ...FILES, ...Object.fromEntries([step(500)]) } });
    expect(await teammate.json('index')).toMatchObject({ vectors: { embedded: 101, store: 'local' }, warnings: [] });
    expect(embedded()).toEqual([expect.stringContaining('500')]);
    expect((await machine().json('search', 'levy')).results[0].path).toBe('tax.ts');
    expect(embedded()).toEqual(['levy']);
  });

  test('is searched by a workspace too large to hold its vectors, which sees only its own code', async () => {
    const { machine, embedded } = await team();
    const settings = { 'index.maxLocalVectors': 10 };
    expect((await machine({ settings }).json('index')).vectors).toMatchObject({ embedded: 100, store: 'team' });
    embedded();
    expect((await machine({ settings }).json('search', 'levy')).results[0].path).toBe('tax.ts');
    const { 'tax.ts': _, ...others } = FILES;
    expect(await machine({ settings, files: others }).json('search', 'levy')).toEqual({ results: [], warnings: [] });
    expect(embedded()).toEqual(['levy', 'levy']);
  });

  test('that cannot be reached is named without its password, and local search goes on', async () => {
    const { machine } = await team();
    const url = postgres.url.replace('team@', 'team:hidden-word@');
    await postgres.stop();
    const alone = machine({ url });
    const warnings = [expect.stringMatching(/^(?!.*hidden).*vector store at 127\.0\.0\.1/)];
    expect(await alone.json('index')).toMatchObject({ vectors: { embedded: 100 }, warnings });
    expect((await alone.json('search', 'levy')).results[0].path).toBe('tax.ts');
    expect(
      await machine({ url, settings: { 'index.maxLocalVectors': 10 } }).json('search', 'how is vat computed'),
    ).toMatchObject({ results: [{ path: 'tax.ts' }], warnings });
    expect((await alone.run('index', '--shard', '1/2')).status).toBe(1);
  });
});

test.each(['0/2', '3/2', 'half'])('%s is no shard', async (shard) => {
  expect((await user(Scratch.folder()).run('index', '--shard', shard)).status).toBe(2);
});
