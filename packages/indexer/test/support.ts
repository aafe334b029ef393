import { join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import { scratchFolder } from '@germane/test-kit';
import { Indexer, ParseCache, Progress } from '../src/index.js';

const opened = [];
afterEach(async () => {
  for (const resource of opened.splice(0)) await resource.close();
});

/** Each file is its text, which also serves as its hash, or the gate's reason for not reading it. */
export function snapshotOf(files) {
  return {
    kind: 'work-tree',
    files: new Map(Object.entries(files).map(([path, content]) => [path, JSON.stringify(content)])),
    skipped: [],
    warnings: [],
    read: async (path) =>
      typeof files[path] === 'string' ? { path, text: files[path], masks: [] } : { path, ...files[path] },
  };
}

export function openIndex(choice = undefined) {
  const folder = scratchFolder();
  const [index, parses] = [new CodeIndex(join(folder, 'index.db'), 'test'), new ParseCache({ sharedCache: folder })];
  const progress = new Progress();
  const indexer = new Indexer(parses, progress, { debug: () => undefined }, choice);
  opened.push(indexer, index, parses);
  return {
    index,
    progress: progress.events,
    /** A fork, brought up to these files. */
    async forked(files, earlier?) {
      const fork = index.fork();
      if (earlier) fork.reuse(earlier, snapshotOf(files).files);
      await indexer.update(fork, snapshotOf(files));
      return fork;
    },
    update: (files, signal?) => indexer.update(index.writer, snapshotOf(files), signal),
  };
}

/** All that a request can read. */
export function contentOf(index, terms = []) {
  const view = index.view();
  const matches = (table, term) => {
    const { ids, strengths } = table.matches(term);
    return Array.from(ids, (id, i) => `${id} ${strengths[i]}`).sort();
  };
  const content = {
    stats: view.stats(),
    files: view.files.map((file) => ({
      ...file,
      text: view.lines(file.path),
      syntax: view.syntax(file.path).packed,
      chunks: view.chunksOf(file),
      symbols: view.symbolsOf(file).map((symbol) => [symbol, view.countUsingElsewhere(symbol)]),
    })),
    vectors: view.vectorKeys().map((key) => [key, view.chunkIdsWithVector(key)]),
    symbolNames: view.symbolNames(),
    terms: terms.map((term) => ({
      rarity: view.chunkTerms.rarity(term),
      chunks: matches(view.chunkTerms, term),
      symbols: matches(view.symbolTerms, term),
      phrase: view.chunkTerms.rowsWithPhrase(['def', term], 1000).sort(),
      named: view.symbolsNamed(term).map(({ id }) => id),
      users: view.filesUsing(term).map(({ path }) => path),
      counts: [view.countNamed(term), view.countUsing(term), view.countImplementing(term)],
    })),
  };
  view.close();
  return content;
}

export const modules = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`m${i}.py`, `def step${i}():\n    return tax(${i})\n`]));
