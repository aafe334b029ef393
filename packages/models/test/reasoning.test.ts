import fc from 'fast-check';
import { withReasoningApart } from '../src/index.js';
import { collect } from './support.js';

async function* streamOf(text, cuts) {
  const bounds = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
  for (let i = 1; i < bounds.length; i++) yield { kind: 'text', text: text.slice(bounds[i - 1], bounds[i]) };
  yield { kind: 'end', finish: 'stop' };
}

test.each([
  ['<think>a < b </thin></think>\n\n  Yes.', 'a < b </thin>', '  Yes.'],
  ['\n<thinking>one</thinking><reasoning>two</reasoning>Yes.', 'onetwo', 'Yes.'],
  ['<think>never ends </thi', 'never ends </thi', ''],
  ['Use the <think> tag</think>.', '', 'Use the <think> tag</think>.'],
  ['<thinker>Yes', '', '<thinker>Yes'],
  ['<thi', '', '<thi'],
])('%j is sorted alike wherever the stream cuts it', (reply, reasoning, text) =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(), { maxLength: 30 }), async (cuts) => {
      expect(await collect(withReasoningApart(streamOf(reply, cuts)))).toMatchObject({ reasoning, text });
    }),
    { seed: 5 },
  ),
);
