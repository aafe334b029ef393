import { readFileSync } from 'node:fs';

test("the manual's examples name no OpenAI model that is deprecated", async () => {
  const published = await import('gpt-tokenizer/models');
  const named = readFileSync(new URL('../../../docs/models.md', import.meta.url), 'utf8').match(/gpt-\d[\w.-]*\w/g);
  expect(named.filter((name) => !published[name] || published[name].deprecated)).toEqual([]);
});
