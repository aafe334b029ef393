import { Folders } from '@germane/core';
import { DEFAULT_EMBEDDING_MODEL } from '@germane/embeddings';
import { canHave, modelFolder, Scratch, serve } from '@germane/test-kit';
import { ContainerModule } from 'inversify';
import { Places } from '../src/host/places.js';
import { open, textOf } from './support.js';

const FILES = `
  --- photo.py
  def shrink_photo(picture, width, height):
      return picture.scale(width, height)
  --- bill.py
  def charge_customer(invoice, card):
      return bank.debit(card, invoice.amount)
`;
/** It shares no word with the code. */
const BY_MEANING = { query: 'resize image thumbnail' };

/** The default model, kept between runs. */
function openWithModel(scratch, settings = {}, others = []) {
  const keepModels = new ContainerModule(({ rebind }) => {
    rebind(Folders).toResolvedValue((places) => ({ ...places, models: modelFolder }), [Places]);
  });
  const env = { GERMANE_EMBEDDER: DEFAULT_EMBEDDING_MODEL, HF_ENDPOINT: process.env.HF_ENDPOINT };
  return open(scratch, { env, settings, modules: [keepModels], with: others });
}

const hasModel = await canHave(DEFAULT_EMBEDDING_MODEL, async () => {
  const { warnings } = await (await openWithModel(Scratch.folder(FILES))).index();
  if (warnings.length > 0) throw new Error(warnings[0]);
});

(hasModel ? describe : describe.skip)('with the model', () => {
  /** A busy machine may not load the model within a query's deadline, so these index first. */
  async function indexed(scratch, settings = {}) {
    const engine = await openWithModel(scratch, settings);
    await engine.index();
    return engine;
  }

  test('finds code by its meaning in another repository', async () => {
    const other = Scratch.folder(FILES);
    const engine = await openWithModel(Scratch.folder({ 'mail.py': 'def send_mail(to):\n    pass\n' }), {}, [
      other.root,
    ]);
    await engine.index();
    expect((await engine.search(BY_MEANING)).results[0]).toMatchObject({
      symbol: 'shrink_photo',
      repository: expect.any(String),
    });
  });

  test('code is found by its meaning, a new file too', async () => {
    const scratch = Scratch.folder(FILES);
    const engine = await indexed(scratch);
    expect(await engine.search(BY_MEANING)).toMatchObject({ results: [{ path: 'photo.py' }], warnings: [] });
    scratch.write({ 'post.py': 'def send_mail(recipient, subject):\n    smtp.deliver(recipient, subject)\n' });
    expect((await engine.search({ query: 'email message inbox' })).results[0].path).toBe('post.py');
  });

  test('a renamed file is not embedded again', async () => {
    const scratch = Scratch.repository(FILES);
    const engine = await indexed(scratch);
    const phases = new Set();
    engine.progress.subscribe(({ phase }) => phases.add(phase));
    scratch.git('mv', 'photo.py', 'picture.py');
    expect((await engine.index()).vectors).toMatchObject({ embedded: 2, wanted: 2 });
    expect([...phases]).toEqual(['parsing']);
  });

  test.each([{ 'context.semanticSearchMinScore': 0.99 }, { 'context.enableSemanticSearch': false }])(
    '%j leaves keywords alone',
    async (settings) => {
      const engine = await indexed(Scratch.folder(FILES), settings);
      expect(await engine.search(BY_MEANING)).toEqual({ results: [], warnings: [] });
    },
  );
});

describe('where the model cannot be had', () => {
  test.each([
    ['offline', () => ({ HF_HUB_OFFLINE: '1' })],
    [
      'with a hub that does not answer',
      async () => ({ HF_ENDPOINT: (await serve(({ socket }) => socket.destroy())).url }),
    ],
  ])('%s, keywords answer, with one warning', async (_, env) => {
    const engine = await open(Scratch.folder(FILES), { env: { GERMANE_EMBEDDER: '', ...(await env()) } });
    const pack = await engine.ask({ question: 'how is a customer charged?' });
    expect(textOf(pack)).toContain('bank.debit');
    expect(pack.warnings).toEqual([expect.stringContaining('keywords')]);
    expect((await engine.ask({ question: 'how is a photo shrunk?' })).warnings).toEqual([]);
    expect(await engine.index()).toMatchObject({ files: 2, warnings: [expect.stringContaining('keywords')] });
  });
});
