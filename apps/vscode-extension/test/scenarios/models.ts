import { refusal, ScriptedEndpoint } from '@germane/test-kit';
import { until } from '../editor/window.js';
import { instruct, phase, press, proposedDiff, ROUNDING, typedText } from './shop.js';

export function models(fixture) {
  const { shop, journey } = fixture;
  const setting = (window, key) =>
    window.inHost(({ vscode }, name) => vscode.workspace.getConfiguration('germane').get(name), key);
  async function changeModel(changes) {
    const wanted = changes.isThere === false ? [] : [changes.window];
    await fixture.window.inHost(({ model }, to) => Object.assign(model, to).changed.fire(), changes);
    const windows = async ({ vscode }) =>
      (await vscode.lm.selectChatModels()).map(({ maxInputTokens }) => maxInputTokens);
    await until(async () => `${await fixture.window.inHost(windows)}` === `${wanted}`);
  }
  afterEach(() => changeModel({ isThere: true, window: 64_000 }));

  journey('a chosen model bounds the prompt, can be stopped, and is named once it has gone', async (window) => {
    const lines = Array.from({ length: 900 }, (_, i) => `configuration_parameter_${i} = ${i}\n`);
    await changeModel({ window: 2000 });
    await window.start('germane.chooseModel');
    await window.pick('2,000 tokens');
    expect(await until(() => setting(window, 'editor.model'))).toBe('scripted/one');
    await window.script({ text: 'So far so good.', hangs: true });
    await instruct(fixture, '/explain', shop.write({ 'long.txt': lines.join('') }).path('long.txt'), [1, 900]);
    await window.panel.getByText('So far so good.').waitFor();
    expect((await window.prompt(1)).length / 4).toBeLessThanOrEqual(2000 * 0.6 + 1);
    await press(window, 'Stop');
    await phase(window, 'cancelled');
    expect(await window.panel.getByText('So far so good.').count()).toBe(1);

    await changeModel({ isThere: false });
    await instruct(fixture, 'round it');
    await window.panel.getByText('The model that you chose, scripted/one, is no longer available.').waitFor();
    expect(await window.panel.locator('section[data-source=definitions]').textContent()).toContain('tax.ts');
  });

  journey("the user's endpoint asks for a key at a 401, and holds a conversation in the panel", async (window) => {
    const key = 'a-key-for-this-test-0123';
    const replies = [
      refusal(401, 'No key'),
      ROUNDING,
      refusal(400, 'Busy'),
      'A fifth: `src/tax.ts:3`.',
      'In the cart.',
    ];
    const endpoint = await ScriptedEndpoint.start(replies);
    try {
      await window.start('germane.chooseModel');
      await window.pick('An endpoint');
      await window.enter('The id of the model', 'local-model');
      await window.enter("The endpoint's address", endpoint.url);
      await until(async () => (await setting(window, 'model.id')) && !(await setting(window, 'editor.model')));
      await instruct(fixture, 'round to cents');
      await window.notice('answered 401').getByRole('button', { name: 'Set API Key' }).click();
      await window.pick('OpenAI');
      await window.enter('The OpenAI key', key);
      await proposedDiff(window).waitFor();
      expect(endpoint.requests[1].headers.authorization).toBe(`Bearer ${key}`);
      expect(window.output()).not.toContain(key);

      await window.run('workbench.view.extension.germane');
      await window.row(/^round to centsfailed · cart\.ts:6-9/).waitFor();
      await window.row('Ask a question').click();
      await window.enter('Ask about', 'how much is vat?');
      await phase(window, 'failed');
      await window.row(/^how much is vat\?failed/).waitFor();
      await window.start('germane.ask');
      await window.picker.waitFor();
      expect(await typedText(window)).toBe('how much is vat?');
      await window.page.keyboard.press('Enter');
      await window.panel.getByRole('link', { name: 'src/tax.ts:3' }).waitFor();
      await window.panel.getByRole('textbox', { name: 'Follow up' }).fill('and where is it added?');
      await phase(window, 'done');
      await press(window, 'Ask');
      await window.panel.getByText('In the cart.').waitFor();
      expect(await window.panel.locator('.answer').textContent()).toMatch(
        /how much is vat.*A fifth.*and where.*In the/,
      );
      expect(endpoint.prompts.at(-1)).toMatch(/how much is vat\?[\s\S]*A fifth[\s\S]*and where is it added/);
    } finally {
      await window.set('germane.model.id', undefined);
      await window.set('germane.model.baseUrl', undefined);
    }
  });
}
