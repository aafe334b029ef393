import { Scratch } from '@germane/test-kit';
import { embedderFor } from './embedders.js';

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);

/** A protobuf message, from `[field number, value]` pairs. */
const message = (...fields) =>
  Buffer.from(
    fields.flatMap(([number, value]) =>
      typeof value === 'number'
        ? [...varint(number << 3), ...varint(value)]
        : [...varint((number << 3) | 2), ...varint(Buffer.byteLength(value)), ...Buffer.from(value)],
    ),
  );

/** An embedder whose graph, laid out as onnx.proto says, looks up each token's row: `a` and `b` are (1, 0), and `ab` (0, 1). */
function lookup({ ir = 8, opset = 14, unusedOpset = 1, merges = ['a b'], bytes = undefined }) {
  const [FLOAT, INT64] = [1, 7];
  const typed = (name, type) => message([1, name], [2, message([1, message([1, type])])]);
  const rows = Buffer.from(Float32Array.of(1, 0, 1, 0, 0, 1).buffer);
  const graph = message(
    [1, message([1, 'table'], [1, 'input_ids'], [2, 'last_hidden_state'], [4, 'Gather'])],
    [2, 'lookup'],
    [5, message([1, 3], [1, 2], [2, FLOAT], [8, 'table'], [9, rows])],
    [11, typed('input_ids', INT64)],
    [12, typed('last_hidden_state', FLOAT)],
  );
  const steps = { normalizer: null, pre_tokenizer: null, post_processor: null, decoder: null };
  const model = { type: 'BPE', vocab: { a: 0, b: 1, ab: 2 }, merges };
  const files = {
    'config.json': '{"model_type": "bert"}',
    'tokenizer.json': JSON.stringify({ added_tokens: [], ...steps, model }),
    'model.onnx':
      bytes ??
      message([1, ir], [7, graph], [8, message([2, opset])], [8, message([1, 'ai.onnx.ml'], [2, unusedOpset])]),
  };
  return embedderFor(Scratch.folder(files).root);
}

test.each([{}, { ir: 9 }, { ir: 10, opset: 18, unusedOpset: 5 }, { merges: [['a', 'b']] }])(
  'a model with %j runs',
  async (options) => {
    expect(await lookup(options).embed(['ab'])).toEqual([Float32Array.of(0, 1)]);
  },
);

test.each([
  [{ ir: 10, opset: 21 }, /^Set GERMANE_EMBEDDER to another model/],
  [{ bytes: 'Not a model' }, /fetch it again/],
])('a model with %j gets the remedy %s', (options, remedy) =>
  expect(lookup(options).embed(['ab'])).rejects.toMatchObject({ remedy: expect.stringMatching(remedy) }),
);
