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
    async forked(files) {
      const fork = index.fork();
      await indexer.update(fork.writer, snapshotOf(files));
      return fork;
    },
    update: (files, signal?) => indexer.update(index.writer, snapshotOf(files), signal),
  };
}

/** All that a request can read, without ids. */
export function contentOf(index, terms = []) {
  const view = index.view();
  const place = (id) => `${view.fileHolding(id).path}#${id % 65_536}`;
  const postings = (table, term) =>
    table
      .postings(term)
      .map(([id, strength]) => `${place(id)} ${strength.toPrecision(10)}`)
      .sort();
  const content = {
    stats: view.stats(),
    files: view.files.map((file) => ({
      ...file,
      id: 0,
      text: view.lines(file.path),
      syntax: view.syntax(file.path),
      chunks: view.chunksOf(file).map(({ startLine, endLine }) => [startLine, endLine]),
      symbols: view.symbolsOf(file).map(({ name }) => name),
    })),
    vectorKeys: view.vectorKeys().sort(),
    symbolNames: view.symbolNames(),
    terms: terms.map((term) => ({
      rarity: view.chunkTerms.rarity(term),
      chunks: postings(view.chunkTerms, term),
      symbols: postings(view.symbolTerms, term),
      phrase: view.chunkTerms.rowsWithPhrase(`def ${term}`, 100).map(place).sort(),
      named: view.symbolsNamed(term).map(({ id }) => place(id)),
      users: view.filesUsing(term).map(({ path }) => path),
    })),
  };
  view.close();
  return content;
}

export const modules = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`m${i}.py`, `def step${i}():\n    return tax(${i})\n`]));
