import { Scratch, seededRandom } from '@germane/test-kit';
import { model2vec } from '../../../packages/embeddings/test/model2vec.js';

const WORDS = 'price tax cart order stock refund invoice parcel coupon ledger basket receipt'.split(' ');

/** Python modules that call one another. */
export function library(count, seed = 1) {
  const random = seededRandom(seed);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const module = (i) =>
    `from lib.m${i >> 1} import step${i >> 1}\n\n\ndef step${i}(${word()}):\n` +
    `    """The ${word()} of a ${word()} with its ${word()}."""\n    return step${i >> 1}(${i})\n`;
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [`lib/m${i}.py`, module(i)]));
}

/** The folder of a static model that knows the library's words. */
export function tinyModel(dimension = 8, seed = 1) {
  const random = seededRandom(seed);
  const rows = ['', ...WORDS].map(() => Array.from({ length: dimension }, () => random() - 0.5));
  return Scratch.folder(model2vec(WORDS, { embeddings: ['F32', rows] })).root;
}

/** What a user can see of an index over the library: its counts, and rankings that depend on all of it. */
export async function answersOf({ json }) {
  const { results, warnings } = await json('search', 'the refund of a parcel with its coupon', '--limit', '40');
  const { updated, parsed, removed, ...counts } = await json('index');
  return { results, warnings, counts };
}
