import { setImmediate } from 'node:timers/promises';
import { type Collection, type ContextSource, isBuiltIn, type Request } from '@germane/context-sources';
import { framed } from '@germane/context-sources/internal';
import { type Candidate, messageOf, type SourceOutcome } from '@germane/core';
import { isCorruption } from '@germane/sqlite';
import { maskText } from '@germane/workspace';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';
import { maskedCollection } from './masked-collection.js';

export interface SourceResult extends SourceOutcome {
  readonly candidates: readonly Candidate[];
  /** From its start to its answer, including time that other sources took on this thread. */
  readonly ms: number;
  /** For the user, if the source failed or was late. The model learns that from `status`. */
  readonly warning?: string;
}

/** Runs the sources that apply to the request, side by side. One that fails or is late never fails the request. */
export function gather(
  sources: readonly ContextSource[],
  request: Request,
  without: readonly string[] = [],
): Promise<SourceResult[]> {
  let turn: Promise<unknown> = Promise.resolve();
  const wanted = sources.filter((source) => source.tasks.includes(request.task) && source.isWanted(request));
  return Promise.all(
    wanted.map(async (source): Promise<SourceResult> => {
      // Each starts in a turn of its own, so that one which waits for git can take its next step while others compute.
      turn = turn.then(() => setImmediate());
      await turn;
      const started = performance.now();
      const outcome = without.includes(source.id) ? { status: 'disabled' as const } : await run(source, request);
      return { id: source.id, candidates: [], ...outcome, ms: Math.round(performance.now() - started) };
    }),
  );
}

type Outcome = Omit<SourceOutcome, 'id'> & Partial<Pick<SourceResult, 'candidates' | 'warning'>>;

async function run(source: ContextSource, request: Request): Promise<Outcome> {
  try {
    const collection = source.deadlineMs
      ? await withDeadline(source.deadlineMs, request.signal, (signal) => source.collect({ ...request, signal }))
      : await source.collect(request);
    if (collection === TIMED_OUT) return { status: 'timed-out', warning: `The ${source.id} source ran out of time.` };
    if (!isBuiltIn(source)) return outcomeOf(await maskedCollection(collection));
    return outcomeOf('length' in collection ? collection.map((one) => framed(request.code, one)) : collection);
  } catch (error) {
    request.signal?.throwIfAborted();
    if (isCorruption(error)) throw error;
    const reason = `it failed (${(await maskText(messageOf(error))).text})`;
    return { status: 'unavailable', reason, warning: `The ${source.id} source is unavailable: ${reason}.` };
  }
}

function outcomeOf(collection: Collection): Outcome {
  if ('none' in collection) return { status: 'empty', reason: collection.none };
  if ('unavailable' in collection) return { status: 'unavailable', reason: collection.unavailable };
  return { status: collection.length > 0 ? 'collected' : 'empty', candidates: collection };
}
