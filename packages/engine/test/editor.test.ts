import { parseFixture, Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { open, shownBy, textOf } from './support.js';

const at = (path, line, from = 0, to = from) => ({ path, start: { line, column: from }, end: { line, column: to } });
const problem = (path, line, message) => ({ ...at(path, line), severity: 'error', message });
const statusOf = ({ sources }, id) => sources.find((source) => source.id === id);
const TOTAL = { target: 'src/cart.ts:6-9', instruction: 'fix it', precise: true };

/** Untrusted unless a test says otherwise, so that only the editor can have answered. */
function inEditor(scratch, { buffers = new Map(), isTrusted = false, settings, ...features } = {}) {
  const languages = { places: async () => [], hover: async () => '', diagnostics: async () => [], ...features };
  return open(scratch, {
    resident: true,
    settings,
    editor: { buffers: () => buffers, isTrusted: () => isTrusted, languages },
  });
}

test("the editor's diagnostics reach the prompt, masked", async () => {
  const diagnostics = async (path) => [problem(path, 8, `no-secrets: found ${TOKEN}`)];
  const pack = await (await inEditor(Scratch.repository(SHOP), { diagnostics })).edit(TOTAL);
  expect(textOf(pack)).toContain('src/cart.ts:8:1: error: no-secrets: found [REDACTED:');
  expect(textOf(pack)).not.toContain(TOKEN);
});

test('a hover cannot spell out a secret that only an unsaved buffer holds', async () => {
  const secret = 'hunter2-Xq81-zzPk';
  const buffers = new Map([['login.ts', `const password = "${secret}";\r\nsignIn(password);\r\n`]]);
  const hover = async () => `\`\`\`typescript\ntype Shown = "${secret}"\n\`\`\``;
  const engine = await inEditor(Scratch.repository({ 'login.ts': 'signIn();\n' }), { buffers, hover });
  const pack = await engine.edit({ target: 'login.ts:2-2', instruction: 'explain', precise: true });
  expect(textOf(pack)).toContain('type Shown');
  expect(textOf(pack)).not.toContain(secret);
});

test('a use that only the editor knows is confirmed', async () => {
  const scratch = Scratch.repository(SHOP).write({ 'src/far.ts': 'export const due = taxes.any(1);\n' });
  const places = async (question) =>
    question === 'references' ? [at('src/far.ts', 1, 25, 28)] : [at('src/tax.ts', 2, 16, 19)];
  const { results } = await (await inEditor(scratch, { places })).symbol({ query: 'references', name: 'vat' });
  expect(results).toContainEqual(expect.objectContaining({ path: 'src/far.ts', confidence: 'confirmed' }));
});

test("a file that the editor has not checked goes to the engine's own server", async () => {
  const scratch = Scratch.repository({ 'a.ts': 'export const n: number = "one";\n' });
  const engine = await inEditor(scratch, { isTrusted: true, diagnostics: async () => undefined });
  const pack = await engine.edit({ target: 'a.ts:1-1', instruction: 'fix it', intent: 'fix' });
  expect(textOf(pack)).toContain("Type 'string' is not assignable to type 'number'");
});

test('in an untrusted workspace, an unchecked file does not read as clean', async () => {
  const engine = await inEditor(Scratch.repository(SHOP), { diagnostics: async () => undefined });
  expect(statusOf(await engine.edit(TOTAL), 'diagnostics')).toMatchObject({
    status: 'unavailable',
    reason: expect.stringMatching(/has not checked src\/cart.ts.*not trusted/),
  });
});

test('a review keeps what the editor found, and names the files that nothing checked', async () => {
  const scratch = Scratch.repository(SHOP).write({ 'a.ts': 'export const a = 1;\n', 'b.ts': 'export const b = 2;\n' });
  const diagnostics = async (path) => (path === 'a.ts' ? [problem(path, 1, 'a is unused')] : undefined);
  const pack = await (await inEditor(scratch, { diagnostics })).review({ precise: true });
  expect(textOf(pack)).toContain('a is unused');
  expect(pack.warnings).toContain('Nothing has checked b.ts for errors.');
});

test.each([
  ['fails', () => Promise.reject(new Error('provider crashed')), /provider crashed/],
  ['never answers', () => new Promise(() => undefined), /not ready in time/],
])('an editor that %s does not fail the request', async (_, answer, reason) => {
  const features = { places: answer, hover: answer, diagnostics: answer, settings: { 'servers.timeout': 1 } };
  const pack = await (await inEditor(Scratch.repository(SHOP), features)).edit(TOTAL);
  expect(statusOf(pack, 'diagnostics')).toMatchObject({ status: 'unavailable', reason: expect.stringMatching(reason) });
  expect(shownBy(pack, 'definitions')).toContainEqual(expect.stringContaining('src/tax.ts'));
});

test('a resident engine sees each change to a buffer, though the disk is still', async () => {
  const buffers = new Map();
  const engine = await inEditor(Scratch.repository(SHOP), { buffers });
  const uses = async () => (await engine.symbol({ query: 'callers', name: 'vat', lsp: false })).total;
  // A snapshot is kept only once its files are some seconds old.
  const { now } = Date;
  Date.now = () => now() + 60_000;
  try {
    expect(await uses()).toBe(1);
    buffers.set(
      'src/tax.ts',
      'export function vat(net) {\n  return net;\n}\nexport const gross = (net) => vat(net);\n',
    );
    expect(await uses()).toBe(2);
    buffers.clear();
    expect(await uses()).toBe(1);
  } finally {
    Date.now = now;
  }
});

test('a review and a check read unsaved text, also of a file that has not changed on disk', async () => {
  const scratch = Scratch.repository(SHOP);
  const saved = parseFixture(SHOP)['src/tax.ts'];
  const buffers = new Map([['src/tax.ts', saved.replace('net: number', 'net: number, rate: number')]]);
  const engine = await inEditor(scratch, { buffers });
  expect(textOf(await engine.review())).toContain('rate: number');
  expect((await engine.check()).places[0]).toMatchObject({ path: 'src/cart.ts', certainty: 'breaks' });

  scratch.write({ 'src/tax.ts': 'export {};\n' });
  buffers.set('src/tax.ts', saved);
  await expect(engine.diff()).rejects.toMatchObject({ code: 'empty-diff' });
});
