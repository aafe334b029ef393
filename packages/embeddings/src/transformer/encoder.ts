import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PreTrainedModel, PreTrainedTokenizer, Tensor } from '@xenova/transformers';
import { readJson } from '../model-files.js';
import { addTo, normalize } from '../normalize.js';
import { openSession } from './onnx-session.js';

/** Only the start of a text is embedded: time grows with length, and a chunk's first lines say most about it. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = MAX_TOKENS * 32;

/** Loads a transformer from local files. A text's vector is the mean of its tokens' last hidden states. */
export async function loadEncoder(folder: string, weights: string): Promise<(text: string) => Promise<Float32Array>> {
  const options = existsSync(join(folder, 'tokenizer_config.json')) ? readJson(folder, 'tokenizer_config.json') : {};
  const tokenizer = new PreTrainedTokenizer(withMergesAsText(readJson(folder, 'tokenizer.json')), options);
  // The model is built by hand because `from_pretrained` takes no session options.
  const session = await openSession(weights);
  const model = new PreTrainedModel(readJson(folder, 'config.json'), session);
  return async (text) => {
    const ids = tokenize(tokenizer, text);
    const output = await model.forward({ input_ids: tensorOf(ids), attention_mask: tensorOf(ids.map(() => 1)) });
    const { last_hidden_state: states, token_embeddings: tokens } = output as Record<string, Tensor | undefined>;
    return meanOf(states ?? tokens);
  };
}

/** Since 0.20, Hugging Face's tokenizers write each BPE merge as a pair. This library reads only the older `"a b"`. */
function withMergesAsText(json: { model?: { merges?: (string | string[])[] } }): object {
  const merges = json.model?.merges?.map((merge) => [merge].flat().join(' '));
  return { ...json, model: { ...json.model, merges } };
}

/** The library's own truncation would drop the closing special token, which the model was trained to see. */
function tokenize(tokenizer: PreTrainedTokenizer, text: string): number[] {
  const ids = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
  return ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ...ids.slice(-1)] : ids;
}

function tensorOf(values: readonly number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
}

function meanOf(states: Tensor | undefined): Float32Array {
  if (!states) throw new Error('it has no last_hidden_state output, so it is not an embedding model');
  const data = states.data as Float32Array;
  const sum = new Float32Array(states.dims.at(-1) ?? 0);
  for (let start = 0; start < data.length; start += sum.length) addTo(sum, data.subarray(start));
  return normalize(sum);
}
