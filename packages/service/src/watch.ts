import type { Engine, IndexReport } from '@germane/engine';
import { EMPTY, fromEvent, type Observable, takeUntil, tap } from 'rxjs';

/** Keeps a resident engine's index current until the signal aborts, and warms the engine up after the first report. */
export function watchAndWarmUp(engine: Engine, signal: AbortSignal): Observable<IndexReport> {
  if (signal.aborted) return EMPTY;
  return engine.watch().pipe(
    // Whatever makes the warm-up fail will fail a request too, which reports it.
    tap(() => void Promise.allSettled([engine.warmUp({ signal })])),
    takeUntil(fromEvent(signal, 'abort')),
  );
}
