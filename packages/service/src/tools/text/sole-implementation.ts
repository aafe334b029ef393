import { join } from 'node:path';
import { GermaneError, roleOf, uniqueBy } from '@germane/core';
import type { Engine } from '@germane/engine';
import { printable } from '../../printable.js';
import type { NamedAnswer } from '../../several-symbols.js';
import { type Block, remark } from './text-reply.js';

const MAX_INTERFACES = 8;
const ALL_RESULTS = 1000;

/** A call through an interface is only possible, so an agent goes to see what else implements it. Often nothing does. */
export async function soleImplementationNote(
  { name, resolved, results }: NamedAnswer,
  engine: Engine,
  signal?: AbortSignal,
): Promise<Block[]> {
  const calls = uniqueBy(
    results.filter(({ dispatch, path }) => dispatch && roleOf(path) !== 'test'),
    ({ dispatch }) => dispatch,
  );
  const sole: string[] = [];
  for (const { dispatch = '', path } of calls.slice(0, MAX_INTERFACES)) {
    const query = { name: dispatch, in: join(engine.root, path), lsp: false, limit: ALL_RESULTS, signal };
    const answer = await engine.symbol({ ...query, query: 'implementations' }).catch(unlessExpected);
    const [only, ...others] = answer?.results.filter((one) => roleOf(one.path) !== 'test') ?? [];
    if (only && others.length === 0 && only.path === resolved?.path && only.line === resolved.line) sole.push(dispatch);
  }
  if (sole.length === 0) return [];
  return [remark(printable(`Outside tests, only ${name} was found to implement ${sole.join(', ')}.`))];
}

/** The interface may be a library's, or have a namesake. Then nothing is said of it. */
function unlessExpected(error: unknown): undefined {
  if (!(error instanceof GermaneError)) throw error;
}
