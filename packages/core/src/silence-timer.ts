/** Aborts its signal once `ms` have passed without a `restart`, or when the caller's signal aborts. Stop it after use. */
export class SilenceTimer {
  readonly signal: AbortSignal;
  private readonly timer: NodeJS.Timeout;

  constructor(ms: number, error: Error, caller?: AbortSignal) {
    const timeout = new AbortController();
    this.timer = setTimeout(() => timeout.abort(error), ms);
    this.signal = AbortSignal.any([timeout.signal, ...(caller ? [caller] : [])]);
  }

  restart(): void {
    this.timer.refresh();
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
