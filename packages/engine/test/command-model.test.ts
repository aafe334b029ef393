import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, isRunning, Scratch, ScriptedEndpoint, SHOP, scratchFolder } from '@germane/test-kit';
import { filter, firstValueFrom, lastValueFrom } from 'rxjs';
import { failure, open, textOf } from './support.js';

const QUESTION = { task: 'ask', question: 'how is vat computed?' };
const shop = Scratch.folder(SHOP);

const node = (script, ...args) => ({ 'model.command': [process.execPath, '-e', script, ...args] });
const answerOf = async (engine, more = {}) => (await lastValueFrom(engine.answer({ ...QUESTION, ...more }))).answer;
const answerBy = async (settings) => answerOf(await open(shop, { settings }));

test('the program gets the prompt on stdin and its arguments as written, in an empty folder that is then removed', async () => {
  const script = `console.log(JSON.stringify({
    input: fs.readFileSync(0, 'utf8'), args: process.argv.slice(1), folder: process.cwd(), files: fs.readdirSync('.') }))`;
  const { text, packs, complete } = await answerBy(node(script, '$HOME; *'));
  const { folder, ...seen } = JSON.parse(text);
  expect(seen).toEqual({ input: textOf(packs[0]), args: ['$HOME; *'], files: [] });
  expect([complete, folder.startsWith(shop.root), existsSync(folder)]).toEqual([true, false, false]);
});

test('it answers in place of the configured endpoint, unless the request names a model', async () => {
  const { env } = await ScriptedEndpoint.start(['From the endpoint.']);
  const engine = await open(shop, { env, settings: node('process.stdout.write("From the program.")') });
  expect((await answerOf(engine)).text).toBe('From the program.');
  expect((await answerOf(engine, { model: 'scripted' })).text).toBe('From the endpoint.');
});

test('a failure is an error with its last words, or after some text an incomplete answer', async () => {
  await expect(answerBy(node('console.error("Please log in"); process.exitCode = 3'))).rejects.toMatchObject(
    failure('model-failed', 'status 3 (Please log in)'),
  );
  const half = await answerBy(node('process.stdout.write("Half"); process.exitCode = 1'));
  expect(half).toMatchObject({ text: 'Half', finish: 'broken', complete: false });
});

test('a silent program is given up', async () => {
  const settings = { ...node('setInterval(() => {}, 1000)'), 'model.timeout': 1 };
  await expect(answerBy(settings)).rejects.toMatchObject(failure('model-failed', 'kept silent'));
});

test('it ends with the request, and so do its children', async () => {
  const script = `const { pid } = child_process.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    console.log(JSON.stringify([process.pid, pid]))`;
  const engine = await open(shop, { settings: node(script) });
  const { text } = await firstValueFrom(engine.answer(QUESTION).pipe(filter(({ kind }) => kind === 'text')));
  const ids = JSON.parse(text);
  expect(ids).toEqual([expect.any(Number), expect.any(Number)]);
  await eventually(() => !ids.some(isRunning));
});

test('a repository can neither set the command nor supply the program', async () => {
  const mark = join(scratchFolder(), 'ran');
  const scratch = Scratch.folder({
    '.germane.json': JSON.stringify(node(`fs.writeFileSync(${JSON.stringify(mark)}, '')`)),
    'bin/agent': `#!/bin/sh\n: > '${mark}'\n`,
  });
  chmodSync(join(scratch.root, 'bin/agent'), 0o755);
  await expect(answerOf(await open(scratch))).rejects.toMatchObject(failure('model-unavailable', 'No model'));
  for (const name of ['agent', './bin/agent']) {
    const options = { env: { PATH: join(scratch.root, 'bin') }, settings: { 'model.command': [name] } };
    await expect(answerOf(await open(scratch, options))).rejects.toMatchObject(failure('model-unavailable', name));
  }
  expect(existsSync(mark)).toBe(false);
});
