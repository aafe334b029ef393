import { ContextSource } from '@germane/context-sources';
import { Scratch, scratchFolder } from '@germane/test-kit';
import { jest } from '@jest/globals';
import { ContainerModule } from 'inversify';
import { WarmUp } from '../src/packs/warm-up.js';
import { open, textOf } from './support.js';

const body = (name) =>
  `export function ${name}(net: number): number {\n${'  net += round(net);\n'.repeat(6)}  return net;\n}\n`;
const FILES = { 'tax.ts': body('vat'), 'cart.ts': body('total') };
const settings = { 'context.includeLanguageServer': false };

const packs = jest.spyOn(WarmUp.prototype, 'pack');
afterEach(() => packs.mockClear());

test('warming up makes every kind of pack, and leaves no trace in answers, the log or added sources', async () => {
  const scratch = Scratch.repository(FILES);
  const asked = [];
  const source = { id: 'own', tasks: ['edit', 'ask', 'review'], isWanted: (request) => !asked.push(request) };
  const modules = [new ContainerModule(({ bind }) => void bind(ContextSource).toConstantValue(source))];
  const engine = await open(scratch, { settings, modules, resident: true });
  await engine.warmUp();
  expect(packs.mock.calls.map(([{ task }]) => task)).toEqual(['ask', 'edit', 'review', 'ask', 'edit', 'review']);
  expect([asked, await engine.log.list()]).toEqual([[], []]);
  const request = { target: 'tax.ts:2', instruction: 'round the total' };
  expect(textOf(await engine.edit(request))).toBe(textOf(await (await open(scratch, { settings })).edit(request)));
});

test('a request ends it', async () => {
  const engine = await open(Scratch.repository(FILES), { settings, resident: true });
  await Promise.all([engine.warmUp(), engine.search({ query: 'vat' })]);
  expect(packs).not.toHaveBeenCalled();
});

test('disposal cancels it', async () => {
  const engine = await open(Scratch.repository(FILES), { settings, resident: true });
  const outcome = engine.warmUp().catch(({ name }) => name);
  await engine.dispose();
  expect(await outcome).toBe('AbortError');
});

test('a workspace without functions has nothing to warm up on', async () => {
  await (await open({ root: scratchFolder() }, { resident: true })).warmUp();
  expect(packs).not.toHaveBeenCalled();
});
