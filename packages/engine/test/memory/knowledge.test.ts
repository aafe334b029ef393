import { Embedder, Folders } from '@germane/core';
import { DEFAULT_EMBEDDING_MODEL } from '@germane/embeddings';
import { canHave, modelFolder, Scratch, SHOP } from '@germane/test-kit';
import { ContainerModule } from 'inversify';
import { Places } from '../../src/host/places.js';
import { failure, section, shownBy, statusOf, textOf, workspace } from './support.js';

const HANDBOOK = `# Handbook
## Refunds
A customer gets their money back within thirty days of a purchase.
## VAT
Books pay a reduced VAT of seven percent.
## Office
Water the plants on Fridays.
`;

async function withHandbook(options = {}) {
  const documents = Scratch.folder({ 'handbook.md': HANDBOOK });
  const space = await workspace(SHOP, options);
  const added = await space.engine.knowledge.add(documents.path('handbook.md'));
  return { ...space, documents, added };
}

test('the matching passage is cited by source, heading and line, and the rest stay out', async () => {
  const { engine, added } = await withHandbook();
  expect(added).toMatchObject({ title: 'Handbook', passages: 3, warnings: [] });
  expect(section(await engine.ask({ question: 'when are the plants watered?' }), 'Knowledge')).toBe(
    `### ${added.source} (Handbook > Office)\n\`\`\`\n6 ## Office\n7 Water the plants on Fridays.\n\`\`\``,
  );
  const unrelated = await engine.ask({ question: 'how many days does the parser cache keep a syntax tree?' });
  expect(statusOf(unrelated, 'knowledge')).toBe('empty');
});

test("a document's name counts among the words of its passages", async () => {
  const { engine, documents } = await withHandbook();
  await engine.knowledge.add(
    documents.write({ 'deploying/nginx.md': 'Forward port 80.\n' }).path('deploying/nginx.md'),
  );
  expect(section(await engine.ask({ question: 'how do I deploy behind nginx?' }), 'Knowledge')).toContain('port 80');
});

test('an edit and a review bring what is known of the code that they are about', async () => {
  const { engine, scratch } = await withHandbook();
  scratch.write({ 'src/tax.ts': 'export function vat(net: number): number {\n  return net * 0.19;\n}\n' });
  for (const pack of [await engine.edit({ target: 'src/tax.ts#vat', instruction: 'simplify' }), await engine.review()])
    expect(section(pack, 'Knowledge')).toMatch(/^[^\n]*VAT\)\n```\n4 ## VAT\n5 Books[^\n]*\n```$/);
});

test('adding again replaces a document, and a failed attempt keeps it', async () => {
  const { engine, documents, added } = await withHandbook();
  const path = documents.path('handbook.md');
  documents.write({ 'handbook.md': HANDBOOK.replace('Fridays', 'Mondays') });
  await engine.knowledge.add(path);
  documents.write({ 'handbook.md': Buffer.from([0, 1, 2, 0, 0]) });
  await expect(engine.knowledge.add(path)).rejects.toMatchObject(failure('file-unreadable', 'is binary'));
  expect(await engine.knowledge.list()).toMatchObject([{ id: added.id, passages: 3 }]);
  expect(textOf(await engine.ask({ question: 'water the plants' })).match(/\w+days/g)).toEqual(['Mondays']);
});

test('a folder is added without what cannot be read, and removed as one', async () => {
  const { engine, scratch } = await workspace();
  scratch.write({
    'docs/a.md': HANDBOOK,
    'docs/deep/b.html': '<h1>Hours</h1>Nine to five',
    'docs/c.pdf': 'junk',
    'docs/d.png': '\0',
  });
  const { documents, warnings } = await engine.knowledge.addAll(['docs']);
  expect(documents.map(({ source }) => source)).toEqual(['docs/a.md', 'docs/deep/b.html']);
  expect(warnings).toEqual([expect.stringContaining('docs/c.pdf is a broken PDF')]);
  const pack = await engine.ask({ question: 'hours', without: ['similar'] });
  expect(section(pack, 'Knowledge')).toBe('### docs/deep/b.html (Hours)\n```\nHours\n\nNine to five\n```');
  expect([(await engine.knowledge.remove('docs')).length, await engine.knowledge.list()]).toEqual([2, []]);
});

test('a document of the workspace is not shown twice, and is shown as it was added once it changes', async () => {
  const { engine, scratch } = await workspace({ 'handbook.md': HANDBOOK });
  await engine.knowledge.add('handbook.md');
  const pack = await engine.ask({ question: 'water the plants' });
  expect([textOf(pack).match(/Fridays/g).length, shownBy(pack, 'knowledge')]).toEqual([1, ['handbook.md:6-7']]);
  scratch.remove('handbook.md');
  expect(section(await engine.ask({ question: 'water the plants' }), 'Knowledge')).toContain('Fridays');
});

test.each([
  ['.env', 'file-withheld', 'secrets'],
  ['nothing.md', 'file-not-found', 'does not exist'],
  ['src', 'file-not-found', 'no Markdown'],
])('%s is not added', async (path, code, words) => {
  const { engine, scratch } = await workspace();
  scratch.write({ '.env': 'A=1\n', 'good.md': HANDBOOK });
  await expect(engine.knowledge.addAll(['good.md', path])).rejects.toMatchObject(failure(code, words));
  expect(await engine.knowledge.list()).toEqual([]);
});

/** The default model, kept between runs, with a record of what it is given. */
function withModel(id = undefined) {
  const embedded = [];
  const module = new ContainerModule(({ rebind, onActivation }) => {
    rebind(Folders).toResolvedValue((places) => ({ ...places, models: modelFolder }), [Places]);
    onActivation(Embedder, (_, model) => {
      const embed = (texts, signal) => {
        embedded.push(...texts);
        return model.embed(texts, signal);
      };
      return {
        id: id ?? model.id,
        minScore: model.minScore,
        textsPerRequest: 16,
        embed,
        dispose: () => model.dispose(),
      };
    });
  });
  const env = { GERMANE_EMBEDDER: DEFAULT_EMBEDDING_MODEL, HF_ENDPOINT: process.env.HF_ENDPOINT };
  return { embedded, options: { env, modules: [module] } };
}

const hasModel = await canHave(DEFAULT_EMBEDDING_MODEL, async () => {
  const { added, engine } = await withHandbook(withModel().options);
  await engine.dispose();
  if (added.warnings.length > 0) throw new Error(added.warnings[0]);
});

(hasModel ? describe : describe.skip)('with the model', () => {
  const question = 'can a buyer be reimbursed for a returned item?';

  test('a passage is found by its meaning, with one embedding of the question', async () => {
    const { embedded, options } = withModel();
    const { engine } = await withHandbook(options);
    const { items } = await engine.ask({ question });
    expect(items.filter(({ source }) => source === 'knowledge')).toMatchObject([
      { reason: 'Handbook > Refunds: matches by meaning' },
    ]);
    expect(embedded.filter((text) => text === question)).toHaveLength(1);
    expect(statusOf(await engine.ask({ question: 'why does the socket leak memory?' }), 'knowledge')).toBe('empty');
  });

  test('adding again embeds only what changed', async () => {
    const { embedded, options } = withModel();
    const { engine, documents } = await withHandbook(options);
    documents.write({ 'handbook.md': HANDBOOK.replace('Fridays', 'Mondays') });
    await engine.knowledge.add(documents.path('handbook.md'));
    expect(embedded.slice(3)).toEqual([expect.stringContaining('Mondays')]);
  });

  test("another model's vectors are not used, and the user is told how to make its own", async () => {
    const { reopen } = await withHandbook(withModel().options);
    const engine = await reopen({ modules: withModel('another').options.modules });
    const pack = await engine.ask({ question, without: ['similar', 'definitions'] });
    expect(statusOf(pack, 'knowledge')).toBe('empty');
    expect(pack.warnings).toEqual([expect.stringContaining('0 of 3 passages')]);
  });

  test('nothing is embedded for knowledge where there is none', async () => {
    const { embedded, options } = withModel();
    await (await workspace(SHOP, options)).engine.ask({ question, without: ['similar', 'definitions'] });
    expect(embedded).toEqual([]);
  });
});
