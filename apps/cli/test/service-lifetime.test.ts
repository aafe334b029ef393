import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { canHave, eventually, faultyServer, isRunning, Scratch } from '@germane/test-kit';
import { servedUser } from './served.js';
import { SHOP } from './support.js';

const listProcesses = () => promisify(execFile)('ps', ['-A', '-ww', '-o', 'pid=,args=']);
const testWithPs = (await canHave('ps', listProcesses)) ? test.concurrent : test.skip;

const FOUND = { status: 0, stderr: '', stdout: 'tax.ts\n2 [vat] return net * 0.2;\n' };
const SEARCH = ['search', '0.2', '--exact', '--brief'];

async function served(options = {}) {
  const shop = Scratch.repository(SHOP);
  const me = servedUser(shop, options);
  return { ...me, shop, ...(await me.json('serve', '--detach')) };
}

/** A socket in the place of the service's own, under the same token. */
async function standIn({ files }, onConnection) {
  const socket = Scratch.folder().path('s');
  const server = createServer(onConnection).unref();
  await once(server.listen(socket), 'listening');
  const address = files.readAddress();
  files.writeAddress({ ...address, socket });
  return () => {
    files.writeAddress(address);
    server.close();
  };
}

/** Settings for a server that hangs at its first start, and later answers. `heard` is what the first was sent. */
function hangingOnce() {
  const folder = Scratch.folder();
  const [node, script] = faultyServer('hangs');
  const shell = 'if [ -e "$2" ]; then exec "$0" "$1" none; else tee "$2" | "$0" "$1" hangs "$3"; fi';
  const command = ['/bin/sh', '-c', shell, node, script, folder.path('heard'), folder.path('ids')];
  return {
    settings: { 'servers.typescript': command, 'servers.timeout': 3600 },
    hears: (words) =>
      eventually(() => existsSync(folder.path('ids')) && readFileSync(folder.path('heard'), 'utf8').includes(words)),
    ids: () => JSON.parse(readFileSync(folder.path('ids'), 'utf8')),
  };
}

test('it runs in the foreground, is private and single, shows in doctor, and leaves nothing behind', async () => {
  const shop = Scratch.repository(SHOP);
  // No socket's path could be this long, and none may lie in the repository.
  const TMPDIR = shop.path('t'.repeat(120));
  mkdirSync(TMPDIR);
  const { start, run, json, service } = servedUser(shop, { env: { TMPDIR } });
  expect(await json('serve', '--status')).toMatchObject({ running: false });
  const child = start('serve');
  expect(`${await once(child.stdout, 'data')}`).toContain(`The service runs for ${shop.root}`);
  const { socket, pid } = await json('serve', '--detach');
  expect(pid).toBe(child.pid);
  expect([socket, dirname(socket)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  expect(await run('serve')).toMatchObject({ status: 1, stderr: expect.stringContaining(`as process ${pid}`) });
  expect(await run(...SEARCH)).toEqual(FOUND);
  expect((await run('doctor')).stdout).toContain(`process ${pid} runs, and has answered 1 call`);
  expect(shop.git('status', '--porcelain', '--ignored')).toBe('');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect([existsSync(dirname(socket)), service.files.readAddress()]).toEqual([false, undefined]);
});

test('Ctrl-C cancels the work in the service, and --stop ends its language servers', async () => {
  const { settings, hears, ids } = hangingOnce();
  const { start, json, pid } = await served({ settings });
  const child = start('symbol', 'callers', 'vat');
  await hears('"position"');
  child.kill('SIGINT');
  expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual(['', [130, null]]);
  await hears('$/cancelRequest');
  expect(ids().map(isRunning)).toEqual([true, true]);
  expect(await json('serve', '--stop')).toMatchObject({ stopped: true });
  await eventually(() => ![pid, ...ids()].some(isRunning));
});

test('a service that is killed during a call leaves no orphan, loses no answer, and can be started again', async () => {
  const { settings, hears, ids } = hangingOnce();
  const { run, json, alone, pid, socket } = await served({ settings });
  const answer = run('symbol', 'callers', 'vat');
  await hears('"position"');
  process.kill(pid, 'SIGKILL');
  expect(await answer).toEqual({ ...(await alone.run('symbol', 'callers', 'vat')), status: 0 });
  await eventually(() => !ids().some(isRunning));
  expect([existsSync(socket), await run(...SEARCH)]).toEqual([true, FOUND]);
  expect(await json('serve', '--detach')).toMatchObject({ running: true });
  expect(existsSync(dirname(socket))).toBe(false);
});

test('a request whose reply is lost is logged once, and whoever takes over a socket learns nothing', async () => {
  const { json, but, service, socket } = await served();
  const heard = [];
  const dropReplies = (near) => {
    const far = createConnection(socket);
    near.on('data', (bytes) => heard.push(`${bytes}`) && far.write(bytes)).on('close', () => far.destroy());
    far.on('data', (bytes) => (bytes.includes('"prompt"') ? near.destroy() : near.write(bytes)));
  };
  const restore = await standIn(service, dropReplies);
  const { result, calls } = await service.counting(() => json('ask', 'what is vat?'));
  expect([calls, result.logId, (await json('log')).entries.length]).toEqual([1, 1, 1]);

  const impostor = (near) => {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 0, result: { value: { token: 'a guess' } } });
    near
      .on('data', (bytes) => heard.push(`${bytes}`))
      .once('data', () => near.write(`Content-Length: ${body.length}\r\n\r\n${body}`));
    near.on('error', () => undefined);
  };
  restore();
  heard.length = 0;
  const restoreAgain = await standIn(service, impostor);
  expect(await but({ OPENAI_API_KEY: 'pelican' }).run(...SEARCH)).toEqual(FOUND);
  expect(heard.join('')).toMatch(/^(?!.*pelican).*germane\/hello/s);
  restoreAgain();

  // An address that others could have read proves nothing, so nobody uses it, and the service ends.
  chmodSync(`${service.files.folder}/service.json`, 0o644);
  await eventually(() => !existsSync(socket));
});

test.concurrent('a suspended service only delays the answer', async () => {
  const { run, pid } = await served();
  process.kill(pid, 'SIGSTOP');
  try {
    const [found, status] = await Promise.all([run(...SEARCH), run('serve', '--status')]);
    expect([found, status.stderr]).toEqual([FOUND, expect.stringContaining(`process ${pid}, does not answer`)]);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
});

testWithPs('ten commands at once start one service, which stops when idle', async () => {
  const shop = Scratch.repository(SHOP);
  const { run, json, home, service } = servedUser(shop, { env: { HOME: Scratch.folder().root } });
  expect((await run('setup', 'claude', '--dry-run')).stdout).toContain('Add --service');
  expect(await json('setup', '--service')).toMatchObject({ service: { mode: 'auto' } });
  expect(await Promise.all(Array.from({ length: 10 }, () => run(...SEARCH)))).toEqual(Array(10).fill(FOUND));
  await service.until((status) => status);
  const { pid } = await service.status();
  const { stdout } = await listProcesses();
  const services = stdout.split('\n').filter((line) => line.endsWith(`-C ${shop.root} serve`));
  expect(services.map((line) => Number.parseInt(line, 10))).toEqual([pid]);
  home.write({ 'settings.json': '{ "service.idleTimeout": 1 }' });
  // Asking for its status is no use of it.
  while (isRunning(pid)) await run('serve', '--status');
  expect(readFileSync(service.files.log, 'utf8')).toContain('since it was idle');
});

test('services that start at once leave one, and an MCP server goes on without it', async () => {
  const { json, run, agent, service } = servedUser(Scratch.repository(SHOP));
  const call = await agent();
  const finds = async () => expect((await call('search', { query: 'vat' })).content[0].text).toContain('tax.ts');
  await finds();
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => json('serve', '--detach')));
  expect(others.map(({ pid }) => pid)).toEqual([first.pid, first.pid]);
  expect((await service.counting(finds)).calls).toBe(1);
  expect((await run('setup', '--remove', '--service')).stdout).toContain("stopped this workspace's service");
  await finds();
});

test('an MCP server starts the service on demand, and a hook does not where it has nothing to check', async () => {
  const { agent, pipe, service } = servedUser(Scratch.folder(SHOP), { settings: { 'service.mode': 'auto' } });
  await pipe('{}', 'hook', 'claude', 'start');
  expect(existsSync(service.files.log)).toBe(false);
  expect((await (await agent())('outline', {})).content[0].text).toContain('vat');
  expect(await service.status()).toMatchObject({ calls: 1, clients: 1 });
});

test('another build is not used, is replaced by `serve`, and ends when its files change', async () => {
  const shop = Scratch.repository(SHOP);
  const { run, json, env, service } = servedUser(shop);
  const copy = Scratch.folder();
  for (const part of ['bin', 'dist'])
    cpSync(new URL(`../${part}`, import.meta.url), copy.path(part), { recursive: true });
  symlinkSync(new URL('../node_modules', import.meta.url), copy.path('node_modules'));
  const startCopy = async () => {
    await promisify(execFile)(process.execPath, [copy.path('bin/germane.js'), 'serve', '--detach'], {
      cwd: shop.root,
      env,
    });
    return (await service.status()).pid;
  };
  const other = await startCopy();
  expect(await service.counting(() => run(...SEARCH))).toEqual({ result: FOUND, calls: 0 });
  expect((await json('serve', '--status')).refusal).toBe('it runs another build of Germane');
  const { pid, refusal } = await json('serve', '--detach');
  expect([pid === other, refusal]).toEqual([false, undefined]);
  const again = await startCopy();
  rmSync(copy.path('dist'), { recursive: true });
  await eventually(() => ![other, pid, again].some(isRunning));
});

test('a service that cannot start says why, and commands do not mind', async () => {
  const { run, service } = servedUser(Scratch.repository(SHOP), { settings: { 'service.mode': 'auto' } });
  mkdirSync(service.files.lock, { recursive: true });
  expect(await run('serve', '--detach')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/did not start\. The service cannot listen.*service\.db/),
  });
  expect(await run(...SEARCH)).toEqual(FOUND);
  await eventually(() => readFileSync(service.files.log, 'utf8').includes('cannot listen'));
});
