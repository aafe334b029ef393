import { FORMATS, POLICIES } from '@germane/core';
import { golden, Scratch, SHOP } from '@germane/test-kit';
import { countMessages, loadTokenizer } from '@germane/token-budgeter';
import { open, textOf } from './support.js';

const scratch = Scratch.repository(SHOP).write(SHOP.replace('vat(net: number)', 'vat(net: number, rate: number)'));

/** The sources whose choice is a matter of ranking are off, or have nothing to choose from. */
const REQUESTS = {
  edit: (engine, options) =>
    engine.edit({ target: 'src/cart.ts#total', instruction: 'round the total', without: ['similar'], ...options }),
  review: (engine, options) => engine.review({ without: ['similar'], ...options }),
  ask: (engine, options) => engine.ask({ question: 'where is reduce used?', without: ['definitions'], ...options }),
};

describe.each(Object.entries(REQUESTS))('%s', (task, request) => {
  test('gives this whole prompt', async () => {
    const actual = textOf(await request(await open(scratch), {}));
    expect(actual).toBe(golden(new URL(`golden/${task}.txt`, import.meta.url), actual));
  });

  test.each(POLICIES)('under %s, every budget is refused or kept to, by an exact count', async (policy) => {
    const [engine, tokenizer] = [await open(scratch), await loadTokenizer()];
    for (const format of FORMATS) {
      const options = { policy, format, without: [] };
      const refusal = await request(engine, { ...options, budget: 10 }).catch((error) => error);
      const least = Number(/at least (\d+)/.exec(refusal.remedy)[1]);
      for (const budget of [0, 25, 70, 150].map((room) => least + room)) {
        const { prompt } = await request(engine, { ...options, budget });
        expect(prompt.tokens).toBe(countMessages(tokenizer, prompt.messages));
        expect(prompt.tokens).toBeLessThanOrEqual(budget);
      }
    }
  });
});
