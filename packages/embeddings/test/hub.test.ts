import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { scratchFolder, serve } from '@germane/test-kit';
import { downloadFile } from '../src/hub/download-file.js';
import { DEFAULT_EMBEDDING_MODEL, isModelPresent } from '../src/index.js';
import { embedderFor, unavailable } from './embedders.js';
import { pets } from './model2vec.js';

const WEIGHTS = 'model.safetensors';
const CAT = [Float32Array.of(1, 0)];
process.env.no_proxy = '127.0.0.1';

/** A hub on loopback. While `stalls` is set, it sends the first 50 bytes of the weights and then nothing. */
async function startHub(options = {}) {
  const hub = {
    files: pets(),
    etag: '"1"',
    hasRanges: true,
    stalls: false,
    requests: [],
    tokens: new Set(),
    ...options,
  };
  const { url } = await serve(({ url, headers: { range, authorization } }, response) => {
    hub.requests.push(range ? `${url} ${range}` : url);
    hub.tokens.add(authorization);
    if (hub.admits?.(authorization) === false) return response.writeHead(401).end();
    if (hub.redirectsTo) return response.writeHead(302, { location: new URL(url, hub.redirectsTo).href }).end();
    const name = url.replace(/.*\/resolve\/[^/]+\//, '');
    if (hub.status || !(name in hub.files)) return response.writeHead(hub.status ?? 404).end();
    const bytes = Buffer.from(hub.files[name]);
    const start = range && hub.hasRanges ? Number(/\d+/.exec(range)) : 0;
    if (start) response.setHeader('content-range', `bytes ${start}-${bytes.length - 1}/${bytes.length}`);
    response.writeHead(start ? 206 : 200, { etag: hub.etag, 'content-length': bytes.length - start });
    return hub.stalls && name === WEIGHTS ? response.write(bytes.subarray(0, 50)) : response.end(bytes.subarray(start));
  });
  const models = scratchFolder();
  const embedder = (model = 'zoo/pets', choice = {}) =>
    embedderFor(model, { models, hubEndpoint: `${url}/`, ...choice });
  return Object.assign(hub, { url, models, embedder });
}

async function halfDownloaded({ models }) {
  const isHalf = (name) => name.includes(WEIGHTS) && statSync(join(models, name)).size === 50;
  while (!readdirSync(models, { recursive: true }).some(isHalf)) await setImmediate();
}

async function interrupted(options) {
  const hub = await startHub({ stalls: true, ...options });
  const controller = new AbortController();
  const embedding = hub.embedder().embed(['cat'], controller.signal);
  await halfDownloaded(hub);
  controller.abort();
  await expect(embedding).rejects.toMatchObject({ name: 'AbortError' });
  expect(isModelPresent('zoo/pets', hub.models)).toBe(false);
  return Object.assign(hub, { stalls: false });
}

test('downloads once, at first use, and then works offline', async () => {
  const hub = await startHub();
  const embedder = hub.embedder('zoo/pets@v2');
  await expect(hub.embedder('zoo/pets@v2', { offline: true }).embed(['cat'])).rejects.toMatchObject(
    unavailable('not downloaded'),
  );
  expect(hub.requests).toEqual([]);
  expect(await Promise.all([embedder.embed(['cat']), embedder.embed(['cat'])])).toEqual([CAT, CAT]);
  expect(await hub.embedder('zoo/pets@v2', { offline: true }).embed(['cat'])).toEqual(CAT);
  expect(hub.requests).toEqual(
    ['config.json', 'tokenizer.json', WEIGHTS].map((name) => `/zoo/pets/resolve/v2/${name}`),
  );
});

test('embedders that download into one folder at once both succeed', async () => {
  const hub = await startHub();
  expect(await Promise.all([hub.embedder().embed(['cat']), hub.embedder().embed(['cat'])])).toEqual([CAT, CAT]);
});

test('a token goes to the hub, and not to the host that it redirects to', async () => {
  const cdn = await startHub();
  const hub = await startHub({ admits: (sent) => sent === 'Bearer mine', redirectsTo: cdn.url });
  await expect(hub.embedder().embed(['cat'])).rejects.toMatchObject({ remedy: expect.stringContaining('HF_TOKEN') });
  expect(await hub.embedder('zoo/pets', { hubToken: 'mine' }).embed(['cat'])).toEqual(CAT);
  expect([...cdn.tokens]).toEqual([undefined]);
});

test('an expired token does not stand in the way of a public model', async () => {
  const hub = await startHub({ admits: (sent) => sent === undefined });
  expect(await hub.embedder('zoo/pets', { hubToken: 'old' }).embed(['cat'])).toEqual(CAT);
});

test('an interrupted download resumes', async () => {
  const hub = await interrupted();
  expect(await hub.embedder().embed(['cat'])).toEqual(CAT);
  expect(hub.requests.at(-1)).toBe(`/zoo/pets/resolve/main/${WEIGHTS} bytes=50-`);
});

test('it starts again where the server sends no ranges', async () => {
  expect(await (await interrupted({ hasRanges: false })).embedder().embed(['cat'])).toEqual(CAT);
});

test('it starts again where the file has changed', async () => {
  const hub = await interrupted({ files: { ...pets(), [WEIGHTS]: Buffer.alloc(99, 1) } });
  Object.assign(hub, { files: pets(), etag: '"2"' });
  expect(await hub.embedder().embed(['cat'])).toEqual(CAT);
  expect(readFileSync(join(hub.models, 'zoo/pets/main', WEIGHTS)).equals(pets()[WEIGHTS])).toBe(true);
});

test('a call that gives up does not fail another that waits', async () => {
  const hub = await startHub({ stalls: true });
  const [embedder, controller] = [hub.embedder(), new AbortController()];
  const calls = Promise.allSettled([embedder.embed(['cat'], controller.signal), embedder.embed(['cat'])]);
  await halfDownloaded(hub);
  hub.stalls = false;
  controller.abort();
  expect(await calls).toMatchObject([{ status: 'rejected' }, { value: CAT }]);
});

test('a silent server is given up on', async () => {
  const { url, models } = await startHub({ stalls: true });
  const download = { url: `${url}/resolve/main/${WEIGHTS}`, file: join(models, WEIGHTS), timeoutMs: 50 };
  await expect(downloadFile(download, new AbortController().signal)).rejects.toThrow('no answer for 0.05 s');
});

test('giving up in the middle of a handshake leaves no socket to keep the process alive', async () => {
  const script = `
    import { once } from 'node:events';
    import { createServer } from 'node:net';
    import { setImmediate } from 'node:timers/promises';
    import { downloadFile } from ${JSON.stringify(new URL('../dist/hub/download-file.js', import.meta.url))};
    const controller = new AbortController();
    const server = createServer((socket) => socket.unref() && controller.abort());
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const download = { url: 'https://127.0.0.1:' + server.address().port, file: 'none', timeoutMs: 60_000 };
    const { name } = await downloadFile(download, controller.signal).catch((error) => error);
    for (let turn = 0; turn < 3; turn++) await setImmediate();
    console.log(name, process.getActiveResourcesInfo().includes('TCPSocketWrap'));`;
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: '0' };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { env });
  expect(stdout).toBe('AbortError false\n');
});

test.each([
  ['HTTP 503', { status: 503 }],
  ['the hub has no config.json', { files: {} }],
  ['is not JSON', { files: { 'config.json': '<html>Please log in' } }],
])('a failure names its cause, and the next call tries again: %s', async (reason, options) => {
  const hub = await startHub(options);
  const embedder = hub.embedder();
  await expect(embedder.embed(['cat'])).rejects.toMatchObject(unavailable(reason));
  Object.assign(hub, { status: undefined, files: pets() });
  expect(await embedder.embed(['cat'])).toEqual(CAT);
});

test("the default model's files must match their checksums", async () => {
  const embedder = (await startHub()).embedder(DEFAULT_EMBEDDING_MODEL);
  await expect(embedder.embed(['cat'])).rejects.toMatchObject(unavailable('checksum'));
});

test.each(['../pets', 'zoo/pets@..', 'pets', ''])('"%s" is no hub id', async (model) => {
  const hub = await startHub();
  await expect(hub.embedder(model).embed(['cat'])).rejects.toMatchObject(unavailable('neither a hub id'));
  expect(hub.requests).toEqual([]);
});
