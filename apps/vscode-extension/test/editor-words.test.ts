import { rmSync } from 'node:fs';
import { Engine } from '@germane/engine';
import { faultyServer, Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { lastValueFrom } from 'rxjs';
import { warningsOf } from '../src/requests/editor-words.js';
import { failureOf } from '../src/requests/failure.js';

const TERMINAL = /`germane |--\w|(GERMANE|OPENAI|ANTHROPIC)_/;

const shop = Scratch.repository(SHOP).write({ 'gone.txt': 'soon\n' });
const engine = await Engine.open({
  directory: shop.root,
  env: { PATH: process.env.PATH, GERMANE_HOME: scratchFolder(), HF_HUB_OFFLINE: '1' },
  settings: { 'servers.typescript': faultyServer('crashes') },
});
afterAll(() => engine.dispose());

test.each([
  ['an unknown pin', () => engine.canvas.remove(9), 'Open the Germane view'],
  ['an unknown document', () => engine.knowledge.remove(9), 'Open the Germane view'],
  ['an unknown request', () => engine.log.get(9), 'Open the Germane view'],
  ['an unknown definition', () => engine.edit({ target: 'src/tax.ts#shipping', instruction: 'x' }), 'its outline'],
  ['a folder with no code', () => engine.outline({ path: '.git' }), '“Germane: Inspect Index”'],
  ['no model', () => lastValueFrom(engine.answer({ task: 'ask', question: 'why?' })), '“Germane: Choose Model”'],
])("the remedy for %s is in the editor's words", async (_, request, words) => {
  const error = await (async () => request())().catch((thrown) => thrown);
  expect(error.remedy).toMatch(TERMINAL);
  expect(failureOf(error).remedy).toContain(words);
  expect(failureOf(error).remedy).not.toMatch(TERMINAL);
});

test('so are the warnings about a lost pin and a missing embedding model', async () => {
  await engine.canvas.add('gone.txt');
  rmSync(shop.path('gone.txt'));
  const pack = await engine.ask({ question: 'how are prices summed?' });
  expect(pack.warnings.filter((warning) => TERMINAL.test(warning))).toHaveLength(2);
  expect(warningsOf(pack).join('\n')).not.toMatch(TERMINAL);
  expect(warningsOf(pack)).toContain(
    'The pinned file gone.txt was deleted or moved. It stays pinned until you remove it in the Germane view.',
  );
});

test('so is the warning about a language server that fails', async () => {
  const answer = await engine.symbol({ query: 'callers', name: 'vat' });
  expect(warningsOf(answer)).toEqual([expect.stringMatching(/^The index alone answers.*“Germane: Inspect Index”/)]);
});
