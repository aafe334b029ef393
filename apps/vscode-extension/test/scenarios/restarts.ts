import { until } from '../editor/window.js';
import { click, instruct, proposedDiff, ROUNDED, ROUNDING } from './shop.js';

/** The ids of the engines that have served a folder, as the output channel names them. */
export const enginePids = (window, folder = '') =>
  [...window.output().matchAll(RegExp(`Process (\\d+) serves ${folder}`, 'g'))].map(([, id]) => Number(id));

export function restarts(fixture) {
  /** Resolves once another has taken its place. */
  async function killEngine() {
    const id = enginePids(fixture.window).at(-1);
    process.kill(id, 'SIGKILL');
    await until(() => enginePids(fixture.window).at(-1) !== id);
  }

  test('a request that loses its engine is offered again, with the unsaved text, and its diff outlasts another', async () => {
    const { window, cart } = fixture;
    await window.script({ text: 'src/cart', hangs: true }, ROUNDING);
    await window.select(cart, 11);
    await window.page.keyboard.insertText('// Unsaved.');
    await instruct(fixture, 'round it');
    await until(async () => (await window.prompts()).length === 1);

    await killEngine();
    await window.notice('engine stopped').getByRole('button', { name: 'Retry' }).click();
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[1]).toContain('round it');

    await killEngine();
    await click(window, 'Accept Change');
    await proposedDiff(window).waitFor({ state: 'detached' });
    expect(await window.textOf(cart)).toBe(`${ROUNDED}// Unsaved.`);
  });

  test('a request that had not reached the model is made again unasked', async () => {
    const { window } = fixture;
    await window.script(ROUNDING);
    process.kill(await until(() => enginePids(window).at(-1)), 'SIGSTOP');
    await instruct(fixture, 'round it');
    await window.select(fixture.cart);
    await killEngine();
    await proposedDiff(window).waitFor();
    expect(await window.prompts()).toHaveLength(1);
  });
}
