/** A resource that calls share. It is closed once it has been retired and the last of them has ended. */
export class InUse<T> {
  private readonly calls = new Set<Promise<unknown>>();
  private readonly retiring = new AbortController();

  constructor(
    readonly value: T,
    private readonly close: (value: T) => Promise<void> | void,
  ) {}

  /** Aborted by `retire`, to end work that would otherwise go on for ever. */
  get retired(): AbortSignal {
    return this.retiring.signal;
  }

  use<Result>(work: (value: T) => Promise<Result>): Promise<Result> {
    const call = work(this.value);
    this.calls.add(call);
    return call.finally(() => this.calls.delete(call));
  }

  async retire(): Promise<void> {
    this.retiring.abort();
    await Promise.allSettled(this.calls);
    await this.close(this.value);
  }
}
