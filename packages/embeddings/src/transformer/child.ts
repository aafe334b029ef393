// The child process. Its arguments are the model's folder and weights. Only the channel to its parent keeps it alive.
import { messageOf } from '@germane/core';
import { loadEncoder } from './encoder.js';
import type { EmbedReply, EmbedRequest } from './messages.js';

const [folder = '', weights = ''] = process.argv.slice(2);
let encoder: ReturnType<typeof loadEncoder> | undefined;

process.on('disconnect', () => process.exit());
process.on('message', async (request: EmbedRequest) => {
  process.send?.(await answer(request), (error: Error | null) => error && process.exit());
});

async function answer({ id, texts }: EmbedRequest): Promise<EmbedReply> {
  try {
    encoder ??= loadEncoder(folder, weights);
    const encode = await encoder;
    const vectors: Float32Array[] = [];
    // One at a time: a quantised model scales by the whole batch, so the other texts would change this one's vector.
    for (const text of texts) vectors.push(await encode(text));
    return { id, vectors };
  } catch (error) {
    return { id, failure: messageOf(error) };
  }
}
