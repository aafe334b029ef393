import { Scratch, SHOP } from '@germane/test-kit';
import { failure, open } from './support.js';

async function askWith({ user = undefined, workspace = undefined, settings = undefined }) {
  const home = Scratch.folder(user ? { 'settings.json': user } : {});
  const scratch = Scratch.folder(SHOP).write(workspace ? { '.germane.json': workspace } : {});
  return (await open(scratch, { env: { GERMANE_HOME: home.root }, settings })).ask({ question: 'what is vat?' });
}

const cap = (tokens) => `{ "context.maxTokens": ${tokens} }`;

test.each([
  [{ user: cap(900) }, 900],
  [{ user: cap(900), workspace: cap(800) }, 800],
  [{ user: cap(900), workspace: cap(800), settings: { 'context.maxTokens': 700 } }, 700],
])('the nearest of %j wins', async (layers, budget) => expect((await askWith(layers)).prompt.budget).toBe(budget));

test.each([
  ['nested', '{ "context": { "maxTokens": 800 } }'],
  ["with the editor's prefix", '{ "$schema": "x", "germane.context.maxTokens": 800 }'],
  ["nested under the editor's prefix", '{ "germane": { "context": { "maxTokens": 800 } } }'],
  ['with comments and a trailing comma', '// Ours.\r\n{ "context.maxTokens": 800, }'],
  ['as UTF-16', Buffer.from(`\uFEFF${cap(800)}`, 'utf16le')],
])('a file written %s is read', async (_, workspace) => {
  expect(await askWith({ workspace })).toMatchObject({ prompt: { budget: 800 }, warnings: [] });
});

test.each([
  [cap('"many"'), 'context.maxTokens is "many"'],
  [cap('{ "edit": 5 }'), 'context.maxTokens is {"edit":5}'],
  ['{ "context.semanticSearchMaxResults": 6 }', 'is 6'],
  ['{ "context.policy": "best" }', '"best"'],
  ['{\n"context.policy" "value" }', 'line 2'],
  ['[]', 'JSON object'],
])('%s is refused', (workspace, words) =>
  expect(askWith({ workspace })).rejects.toMatchObject(failure('invalid-setting', words)),
);

test.each([
  ['{ "context.maxToken": 5 }', 'Did you mean context.maxTokens?'],
  ['{ "index.embedder": "some/model" }', 'may not set index.embedder'],
])('%s in a workspace is ignored, with a warning', async (workspace, words) => {
  expect((await askWith({ workspace })).warnings).toEqual([expect.stringContaining(words)]);
});
