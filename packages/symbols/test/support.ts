import { join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import { qualifiedName } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { parseMarked, scratchFolder } from '@germane/test-kit';
import { findSymbol, NameResolver } from '../src/index.js';

export const ALL = { offset: 0, limit: 1000 };
const NO_SERVERS = { areOn: false, use: async () => ({ trouble: 'language servers are off' }) };

/** Indexes a fixture, and calls `read` with what a query needs and with the fixture's «marks». */
export async function withIndex(fixture, read) {
  const { files, marks } = parseMarked(fixture);
  const index = new CodeIndex(join(scratchFolder(), 'index.db'), 'test');
  for (const [path, text] of Object.entries(files)) {
    const { id: language, kind } = languageOf(path, text);
    index.writer.put([
      { path, hash: path, language, kind, text, masks: [], syntax: await parseSource(text, language) },
    ]);
  }
  const view = index.view();
  try {
    return await read({ view, names: new NameResolver(view), servers: NO_SERVERS }, marks);
  } finally {
    view.close();
    index.close();
  }
}

/** What the marked name more likely than not means, as `path Qualified.name`. */
export const meaningIn = (fixture) =>
  withIndex(fixture, ({ names, view }, [{ path, startLine, text }]) => {
    const use = view.syntax(path).references.find(({ name, line }) => name === text && line === startLine);
    const likely = names.resolve(view.file(path), use).filter(({ chance }) => chance > 0.5);
    return likely.map(({ symbol }) => `${symbol.file.path} ${qualifiedName(symbol)}`).join();
  });

export const ask = (query, { path, startLine, text }, where) =>
  findSymbol(query, { name: text, file: path, line: startLine }, ALL, where);

/** The answer to a `symbol` query about the first mark. */
export const answerIn = (query, fixture) => withIndex(fixture, (where, [subject]) => ask(query, subject, where));

/**
 * The first mark is a definition, and the others are all that the query must find: `«save»` as likely, `«?save»` as
 * name-only, and `«Store.save>save»` as likely by dispatch from `Store.save`. It must find no other line.
 */
export async function checkUses(fixture, query = 'callers') {
  const labelled = /«(\?|[^«»>]+>)([^»]*)»/g;
  const expected = parseMarked(fixture)
    .marks.slice(1)
    .map(({ path, startLine, text }) => `${path}:${startLine} ${/^(?:\?|[^>]+>)?/.exec(text)[0]}`);
  const { results } = await answerIn(query, fixture.replace(labelled, '$2'));
  const found = results.map(
    ({ path, line, confidence, dispatch }) =>
      `${path}:${line} ${dispatch ? `${dispatch}>` : confidence === 'name-only' ? '?' : ''}`,
  );
  expect(found.sort()).toEqual(expected.sort());
}
