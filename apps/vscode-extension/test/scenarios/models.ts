import { ScriptedEndpoint } from '@germane/test-kit';
import { until } from '../editor/window.js';
import { instruct, phase, proposedDiff, ROUNDING } from './shop.js';

export function models(fixture) {
  async function changeModel(changes) {
    const wanted = changes.isThere === false ? [] : [changes.window];
    await fixture.window.inHost(({ model }, to) => Object.assign(model, to).changed.fire(), changes);
    const windows = async ({ vscode }) =>
      (await vscode.lm.selectChatModels()).map(({ maxInputTokens }) => maxInputTokens);
    await until(async () => `${await fixture.window.inHost(windows)}` === `${wanted}`);
  }
  afterEach(() => changeModel({ isThere: true, window: 64_000 }));

  test('with none, an edit still shows its prompt', async () => {
    await changeModel({ isThere: false });
    await instruct(fixture, 'round it');
    await phase(fixture.window, 'no-model');
    expect(await fixture.window.panel.locator('section[data-source=definitions]').textContent()).toContain('tax.ts');
  });

  test("the prompt fits the model's own window, by the model's own count", async () => {
    const { window, shop } = fixture;
    const lines = Array.from({ length: 900 }, (_, i) => `export const configurationParameter${i} = ${i};\n`);
    await changeModel({ window: 2000 });
    await window.script('Constants.');
    await instruct(fixture, '/explain', shop.write({ 'long.ts': lines.join('') }).path('long.ts'), [1, 900]);
    await phase(window, 'done');
    expect((await window.prompts())[0].length / 4).toBeLessThanOrEqual(2000 * 0.6 + 1);
  });

  test.each([
    ['NoPermissions', 'does not have your consent'],
    ['Monthly quota exceeded', 'The quota for Scripted is used up'],
  ])('the error "%s" is put in clear words, and the instruction is kept', async (error, words) => {
    const { window } = fixture;
    await window.script({ error });
    await instruct(fixture, `think of ${error}`);
    await window.notice(words).waitFor();
    await window.start('germane.edit');
    await window.picker.waitFor();
    expect(await window.picker.locator('.quick-input-box input').inputValue()).toBe(`think of ${error}`);
  });

  test('the picker stores a model of VS Code, which answers a question after Restart Engine', async () => {
    const { window } = fixture;
    const chosen = () =>
      window.inHost(({ vscode }) => vscode.workspace.getConfiguration('germane').get('editor.model'));
    await window.start('germane.chooseModel');
    await window.pick('64,000 tokens');
    expect(await until(chosen)).toBe('scripted/one');
    await window.run('germane.restart');
    await window.script('A fifth.');
    await window.start('germane.ask');
    await window.enter('Ask about', 'how much is vat?');
    await window.panel.getByText('A fifth.').waitFor();
    expect(await window.prompts()).toEqual([expect.stringContaining('return net * 0.2')]);
    await window.set('germane.editor.model', undefined);
  });

  test('Stop keeps what the model had said', async () => {
    const { window } = fixture;
    await window.script({ text: 'So far so good.', hangs: true });
    await instruct(fixture, '/explain');
    await window.panel.getByText('So far so good.').waitFor();
    await window.panel.getByRole('button', { name: 'Stop' }).click();
    await phase(window, 'cancelled');
    expect(await window.panel.getByText('So far so good.').count()).toBe(1);
  });

  test("the user's endpoint gets the stored key, which no log does", async () => {
    const { window } = fixture;
    const [key, endpoint] = ['a-key-for-this-test-0123', await ScriptedEndpoint.start([ROUNDING])];
    try {
      await window.start('germane.setApiKey');
      await window.pick('OpenAI');
      await window.enter('The OpenAI key', key);
      await window.start('germane.chooseModel');
      await window.pick('An endpoint');
      await window.enter('The id of the model', 'local-model');
      await window.enter("The endpoint's address", endpoint.url);
      await until(() => window.inHost(({ vscode }) => vscode.workspace.getConfiguration('germane').get('model.id')));
      await instruct(fixture, 'round it');
      await proposedDiff(window).waitFor();
      expect(endpoint.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${key}`]);
      expect(window.output()).not.toContain(key);
    } finally {
      await window.set('germane.model.id', undefined);
      await window.set('germane.model.baseUrl', undefined);
    }
  });
}
