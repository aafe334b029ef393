// Replaces the embedder with one that counts runs of three letters. It needs no model, and forgives misspellings.
import { ContainerModule, Embedder, Engine } from '@germane/engine';

const DIMENSIONS = 1024;

class Trigrams extends Embedder {
  readonly id = `trigrams-${DIMENSIONS}`;
  readonly minScore = 0.15;
  readonly textsPerRequest = 10_000;

  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    return texts.map(vectorOf);
  }

  async dispose(): Promise<void> {
    // It holds nothing.
  }
}

function vectorOf(text: string): Float32Array {
  const counts = new Float32Array(DIMENSIONS);
  for (const [, trigram] of text.toLowerCase().matchAll(/(?=([a-z]{3}))/g))
    counts[Number.parseInt(trigram, 36) % DIMENSIONS]++;
  const length = Math.hypot(...counts) || 1;
  return counts.map((count) => count / length);
}

const trigrams = new ContainerModule(({ rebind }) => {
  rebind(Embedder)
    .toConstantValue(new Trigrams())
    .onDeactivation((embedder) => embedder.dispose());
});

await using engine = await Engine.open({ directory: '.', modules: [trigrams] });
const query = process.argv[2] ?? 'pasword strenth';
const { results } = await engine.search({ query, limit: 3 });
if (results.length === 0) console.log(`Nothing matches "${query}".`);
for (const { path, symbol } of results) console.log(path, symbol);
