import type { IndexProgress } from '@germane/engine';
import { Format, type GenericFormatter, Presets, SingleBar } from 'cli-progress';
import type { Reader } from '../reader.js';

/** Work on fewer items than this ends before anyone could read a bar. */
const MIN_TOTAL = 20;
const LABELS: Record<IndexProgress['phase'], string> = { parsing: 'Reading files', embedding: 'Embedding chunks' };

/** Draws a bar on stderr while there is progress to show, and erases it afterwards. */
export function showProgress(progress: Reader['progress']): { clear(): void } {
  const bar = new SingleBar(
    { format: barText, stream: process.stderr, clearOnComplete: true, etaBuffer: 50, linewrap: true, barsize: 30 },
    Presets.shades_classic,
  );
  progress.subscribe(({ phase, done, total }) => {
    if (total < MIN_TOTAL) return;
    if (done >= total) bar.stop();
    // The service may have begun the work before this command came.
    else if (done === 0 || !bar.isActive) bar.start(total, done, { label: LABELS[phase] });
    else bar.update(done);
  });
  return { clear: () => bar.stop() };
}

/** There is no estimate until something is done. */
const barText: GenericFormatter = (options, state, payload) => {
  const format = `{label} {bar} {value}/{total}${state.value > 0 ? ', {eta_formatted} left' : ''}`;
  return Format.Formatter({ ...options, format }, state, payload);
};
