// Replaces the vector store with one in memory. A client for a vector database has the same shape.
import { ContainerModule, Engine, type Neighbour, type VectorEntry, VectorStore, VectorStores } from '@germane/engine';

class MemoryStore extends VectorStore {
  private readonly entries = new Map<string, VectorEntry>();

  async keys(): Promise<ReadonlySet<string>> {
    return new Set(this.entries.keys());
  }

  async get(keys: readonly string[]): Promise<VectorEntry[]> {
    return keys.flatMap((key) => this.entries.get(key) ?? []);
  }

  async put(entries: readonly VectorEntry[]): Promise<void> {
    for (const entry of entries) this.entries.set(entry.key, entry);
  }

  async remove(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.entries.delete(key);
  }

  async nearest(query: Float32Array, limit: number): Promise<Neighbour[]> {
    return [...this.entries.values()]
      .map(({ key, vector }) => ({ key, score: vector.reduce((sum, value, i) => sum + value * query[i], 0) }))
      .sort((a, b) => b.score - a.score || (a.key < b.key ? -1 : 1))
      .slice(0, limit);
  }

  async optimize(): Promise<void> {
    // A scan has nothing to prepare.
  }

  async dispose(): Promise<void> {
    this.entries.clear();
  }
}

const inMemory = new ContainerModule(({ rebind }) => {
  rebind(VectorStores).toConstantValue({ open: () => new MemoryStore() });
});

await using engine = await Engine.open({ directory: '.', modules: [inMemory] });
await engine.index();
const query = process.argv[2] ?? 'login credentials security';
const { results } = await engine.search({ query, limit: 3 });
if (results.length === 0) console.log(`Nothing matches "${query}".`);
for (const { path, symbol } of results) console.log(path, symbol);
