import type { ChatModel } from '@germane/core';
import type { Engine, IndexProgress } from '@germane/engine';
import { distinctUntilChanged, filter, fromEvent, lastValueFrom, type Observable, takeUntil, tap } from 'rxjs';
import type { EventOf, IndexEvent, Input, Method, Output } from '../protocol.js';

interface Context<Event> {
  readonly signal: AbortSignal;
  readonly retired: AbortSignal;
  /** Without one, the user's endpoint answers. */
  readonly model?: ChatModel;
  emit(event: Event): void;
}

type Handlers = {
  readonly [M in Method]: (engine: Engine, input: Input<M>, context: Context<EventOf<M>>) => Promise<Output<M>>;
};

export const CALLS: Handlers = {
  pack: (engine, request, { model, signal }) => engine.pack({ ...request, model, signal }),
  answer: async (engine, request, { model, signal, emit }) => {
    const events = engine.answer({ ...request, model, signal }).pipe(
      tap((event) => event.kind !== 'done' && emit(event)),
      filter((event) => event.kind === 'done'),
    );
    return (await lastValueFrom(events)).answer;
  },
  diff: async (engine, change, { signal }) => (await engine.diff({ change, signal })).files,
  propose: (engine, options) => engine.propose(options),
  endpoint: (engine) => engine.model(),

  search: (engine, options, { signal }) => engine.search({ ...options, signal }),
  symbol: (engine, options, { signal }) => engine.symbol({ ...options, signal }),
  outline: (engine, options, { signal }) => engine.outline({ ...options, signal }),

  index: (engine, options, { signal, emit }) => withProgress(engine, emit, () => engine.index({ ...options, signal })),
  watch: (engine, _, { signal, retired, emit }) =>
    withProgress(engine, emit, () => {
      const ending = AbortSignal.any([signal, retired]);
      return until(ending, engine.watch()).forEach((report) => {
        emit({ phase: 'done', report });
        // Whatever stops this will stop a request too, which then says why.
        void Promise.allSettled([engine.warmUp({ signal: ending })]);
      });
    }),
  stats: (engine, _, { signal }) => engine.stats({ signal }),
  doctor: (engine, path) => engine.doctor(path),

  pin: ({ canvas }, target) => canvas.add(target),
  pins: ({ canvas }) => canvas.list(),
  unpin: ({ canvas }, id) => canvas.remove(id),
  learn: ({ knowledge }, file, { signal }) => knowledge.add(file, { signal }),
  documents: ({ knowledge }) => knowledge.list(),
  forget: ({ knowledge }, id) => knowledge.remove(id),
  logged: ({ log }, options) => log.list(options),
  logEntry: ({ log }, id) => log.get(id),
  unlog: ({ log }, id) => log.remove(id),
  clearLog: ({ log }) => log.clear(),
};

async function withProgress<T>(engine: Engine, emit: (event: IndexEvent) => void, work: () => Promise<T>): Promise<T> {
  const step = ({ phase, done, total }: IndexProgress): string => `${phase} ${Math.floor((100 * done) / total)}`;
  const reporting = engine.progress.pipe(distinctUntilChanged((a, b) => step(a) === step(b))).subscribe(emit);
  try {
    return await work();
  } finally {
    reporting.unsubscribe();
  }
}

function until<T>(signal: AbortSignal, events: Observable<T>): Observable<T> {
  return events.pipe(takeUntil(signal.aborted ? [true] : fromEvent(signal, 'abort')));
}
