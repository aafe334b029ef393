import { counted, groupBy, roleOf, wordsOf } from '@germane/core';
import type { SearchAnswer, SearchResult } from '@germane/engine';
import { searchHits } from '../../hit-lines.js';
import { printable } from '../../printable.js';
import type { ToolContext } from '../tool.js';
import { asRemark, type Block, codeBlock, joined, remark, type TextReply } from './text-reply.js';

const ALL_LINES = 100_000;
/** With this few lines outside tests, each comes with the code around it. */
const MAX_WITH_CODE = 3;
/** A longer one is minified code or data. */
const MAX_SNIPPET_LENGTH = 1000;
/** With more lines than this outside tests, the files are only counted. */
const MAX_LINES = 40;
const MAX_FILES = { counted: 15, tests: 4 };
const MAX_TERMS = 3;

/** Every line that holds each text in any of its spellings, or that matches it as a regular expression. */
export async function findText(
  texts: readonly string[],
  path: string | undefined,
  context: ToolContext,
): Promise<TextReply> {
  const replies: TextReply[] = [];
  const findOne = async (text: string): Promise<TextReply> => {
    const { results, warnings } = await linesWith(text, context, path);
    return { blocks: blocksOf(text, results), warnings };
  };
  for (const text of new Set(texts)) replies.push(await findOne(text).catch(asRemark));
  return joined(replies);
}

/** The same for the names of code in a task, since an agent greps for those next. A common name is passed over. */
export async function findTermsText(task: string, context: ToolContext): Promise<TextReply> {
  const blocks: Block[] = [];
  for (const term of termsOf(task).slice(0, MAX_TERMS)) {
    const { results } = await linesWith(term, context);
    const listed = results.filter(isOutsideTests).length;
    if (listed > 0 && listed <= MAX_LINES) blocks.push(...blocksOf(term, results));
  }
  return { blocks, warnings: [] };
}

/** Words that are joined as no sentence joins them: a flag, the end of a dotted key, snake case or camel case. */
function termsOf(task: string): string[] {
  const terms = (task.match(/[\w.-]*\w/g) ?? []).flatMap((word) => {
    const last = word.slice(word.lastIndexOf('.') + 1);
    const isCode = /^--|_|[a-z][A-Z]/.test(last) || last !== word;
    return isCode && wordsOf(last).length > 1 ? last.replace(/^--/, '') : [];
  });
  return [...new Set(terms)];
}

function linesWith(text: string, { engine, signal }: ToolContext, path?: string): Promise<SearchAnswer> {
  return engine.search({
    query: spellingsOf(text).join('\n'),
    exact: true,
    regex: true,
    path,
    limit: ALL_LINES,
    signal,
  });
}

/** One thing is `max-age` as a flag, `MAX_AGE` in the environment, and `max_age`, `maxAge` or `MaxAge` in code. */
function spellingsOf(text: string): string[] {
  const words = /^[\w-]+$/.test(text) ? wordsOf(text) : [];
  if (words.length < 2) return [text];
  const [first, ...capitalised] = [words[0], ...words.map((word) => word.charAt(0).toUpperCase() + word.slice(1))];
  const snake = words.join('_');
  return [
    text,
    words.join('-'),
    snake,
    snake.toUpperCase(),
    capitalised.join(''),
    first + capitalised.slice(1).join(''),
  ];
}

function blocksOf(text: string, results: readonly SearchResult[]): Block[] {
  const quoted = printable(JSON.stringify(text));
  if (results.length === 0) return [remark(`No line holds ${quoted}.`)];
  const outside = results.filter(isOutsideTests);
  const [listed, inTests] =
    outside.length > 0 ? [outside, results.filter((one) => !isOutsideTests(one))] : [results, []];
  const tests = inTests.length > 0 ? [remark(`In tests: ${countsByFile(inTests, MAX_FILES.tests)}`)] : [];
  return [remark(`## All ${counted(results.length, 'line')} with ${quoted}`), ...hitsOf(listed), ...tests];
}

function hitsOf(results: readonly SearchResult[]): Block[] {
  if (results.length > MAX_LINES && results.some(({ path }) => path !== results[0]?.path))
    return [remark(`Too many to list without "in". ${countsByFile(results, MAX_FILES.counted)}`)];
  if (results.length > MAX_WITH_CODE || results.some(({ snippet }) => snippet.length > MAX_SNIPPET_LENGTH))
    return searchHits(results, { exact: true });
  return results.map((result) => codeBlock(result, `:${result.line}${result.symbol ? ` [${result.symbol}]` : ''}`));
}

function countsByFile(results: readonly SearchResult[], most: number): string {
  const files = [...groupBy(results, ({ path }) => path)].sort(([, a], [, b]) => b.length - a.length);
  const named = files.slice(0, most).map(([path, { length }]) => `${path} (${length})`);
  const rest = files.length > most ? [`and ${counted(files.length - most, 'more file')}`] : [];
  return printable([...named, ...rest].join(', '));
}

function isOutsideTests({ path }: SearchResult): boolean {
  return roleOf(path) !== 'test';
}
