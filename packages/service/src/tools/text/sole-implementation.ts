import { join } from 'node:path';
import { GermaneError, namesIn, roleOf, uniqueBy } from '@germane/core';
import type { Engine, SourceContext } from '@germane/engine';
import { printable } from '../../printable.js';
import type { NamedAnswer } from '../../several-symbols.js';
import { type Block, remark } from './text-reply.js';

const MAX_INTERFACES = 8;
const MAX_NAMESAKES = 3;
const ALL_RESULTS = 1000;

/** A call through an interface is only possible, so an agent goes to see what else implements it. Often nothing does. */
export async function soleImplementationNote(
  { name, resolved, results }: NamedAnswer,
  engine: Engine,
  signal?: AbortSignal,
): Promise<Block[]> {
  const calls = uniqueBy(
    results.filter((one) => one.dispatch && isOutsideTests(one)),
    ({ dispatch }) => dispatch,
  );
  const isIt = ({ path, line }: SourceContext): boolean => path === resolved?.path && line === resolved.line;
  const sole: string[] = [];
  for (const { dispatch = '', path } of calls.slice(0, MAX_INTERFACES)) {
    const query = { name: dispatch, in: join(engine.root, path), lsp: false, limit: ALL_RESULTS, signal };
    const answer = await engine.symbol({ ...query, query: 'implementations' }).catch(unlessExpected);
    const [only, ...others] = answer?.results.filter(isOutsideTests) ?? [];
    if (only && others.length === 0 && isIt(only)) sole.push(dispatch);
  }
  if (sole.length === 0) return [];
  // In many languages, a type fits an interface by its shape and never says so.
  const member = { query: 'definition', name: namesIn(name).at(-1) ?? name, lsp: false, limit: ALL_RESULTS } as const;
  const definitions = await engine.symbol({ ...member, signal }).catch(unlessExpected);
  const namesakes = definitions?.results.filter(
    (one) => isOutsideTests(one) && !isIt(one) && !results.some(({ dispatch }) => dispatch === one.symbol),
  );
  if (!namesakes || namesakes.length > MAX_NAMESAKES) return [];
  const doubt =
    namesakes.length > 0 ? ` By name alone, so might ${namesakes.map((one) => one.symbol).join(', ')}.` : '';
  return [remark(printable(`Outside tests, only ${name} is known to implement ${sole.join(', ')}.${doubt}`))];
}

function isOutsideTests({ path }: SourceContext): boolean {
  return roleOf(path) !== 'test';
}

/** A name may be a library's, or have too many meanings. Then nothing is said of it. */
function unlessExpected(error: unknown): undefined {
  if (!(error instanceof GermaneError)) throw error;
}
