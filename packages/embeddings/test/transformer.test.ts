import { execFile, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { cpSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually, isRunning, scratchFolder } from '@germane/test-kit';
import { describeWithMiniLm, dot, embedderFor, miniLmFolder, unavailable } from './embedders.js';

const RETRY =
  'async function retry(job) { for (let n = 0; ; n++) try { return await job(); } catch { await backoff(n); } }';
const COLOUR = 'def to_hex(red, green, blue):\n    return f"#{red:02x}{green:02x}{blue:02x}"';

const children = [];
subscribe('child_process', ({ process: child }) => children.push(child));

/** The arguments of a Node program that has embedded one text when it reaches `rest`. */
function host(before, rest) {
  const script = `
    import { LocalEmbedder } from ${JSON.stringify(new URL('../dist/local-embedder.js', import.meta.url))};
    ${before}
    const [vector] = await new LocalEmbedder({ model: process.argv[1] }, {}, { debug() {} }).embed(['a']);
    ${rest}`;
  return ['--input-type=module', '-e', script, miniLmFolder];
}

(await describeWithMiniLm())('MiniLM', () => {
  test('minScore separates related code from unrelated', async () => {
    const embedder = embedderFor();
    const [query, related, unrelated] = await embedder.embed(['try a failed job again after a delay', RETRY, COLOUR]);
    expect([query.length, dot(query, query)]).toEqual([384, expect.closeTo(1, 5)]);
    expect(dot(query, related)).toBeGreaterThan(embedder.minScore);
    expect(dot(query, unrelated)).toBeLessThan(embedder.minScore);
  });

  test('prepare starts the process that the next call uses', async () => {
    const [embedder, before] = [embedderFor(), children.length];
    embedder.prepare();
    await eventually(() => children.length > before);
    await embedder.embed(['a']);
    expect(children.length).toBe(before + 1);
  });

  test("a text's vector depends on neither its batch nor its process", async () => {
    const embedder = embedderFor();
    const texts = Array.from({ length: 40 }, (_, i) => `${i} ${i % 2 ? 'a' : COLOUR}`);
    const alone = [];
    for (const text of texts) alone.push(...(await embedder.embed([text])));
    expect(await embedder.embed(texts)).toEqual(alone);
  });

  test('only the head of a long text counts, and any text is accepted', async () => {
    const head = RETRY.repeat(5);
    const [short, long, ...odd] = await embedderFor().embed([head, head + COLOUR.repeat(9999), '', '\ud83d\0']);
    expect(long).toEqual(short);
    expect(odd.map((vector) => dot(vector, vector))).toEqual([expect.closeTo(1, 5), expect.closeTo(1, 5)]);
  });

  test('an aborted call rejects, and the next one is answered', async () => {
    const [embedder, controller] = [embedderFor(), new AbortController()];
    const aborted = embedder.embed(Array(9999).fill(RETRY), controller.signal);
    const before = await embedder.embed([COLOUR]);
    controller.abort();
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
    expect(await embedder.embed([COLOUR])).toEqual(before);
  });

  test('a crash is reported, the next call recovers, and disposing ends the child', async () => {
    const embedder = embedderFor();
    await embedder.embed(['a']);
    children.at(-1).kill('SIGKILL');
    await expect(embedder.embed(['a'])).rejects.toMatchObject(unavailable('its process ended with'));
    expect(await embedder.embed(['a'])).toHaveLength(1);
    await embedder.dispose();
    expect(children.at(-1).signalCode).toBe('SIGKILL');
  });

  test('damaged weights are reported with their folder', async () => {
    const folder = scratchFolder();
    cpSync(miniLmFolder, folder, { recursive: true });
    truncateSync(join(folder, 'onnx/model_quantized.onnx'), 1000);
    await expect(embedderFor(folder).embed(['a'])).rejects.toMatchObject(unavailable(folder));
  });

  test('an idle child lets its parent end, and prints nothing', async () => {
    const output = await promisify(execFile)(process.execPath, host('', 'console.log(vector.length);'));
    expect({ ...output }).toEqual({ stdout: '384\n', stderr: '' });
  });

  test('the child ends when its parent is killed', async () => {
    const report = `(await import('node:diagnostics_channel')).subscribe('child_process', (m) => globalThis.child = m.process);`;
    const parent = spawn(process.execPath, host(report, 'console.log(String(child.pid)); process.stdin.resume();'));
    const pid = Number(await once(parent.stdout, 'data'));
    expect(isRunning(pid)).toBe(true);
    parent.kill('SIGKILL');
    await eventually(() => !isRunning(pid));
  });
});
