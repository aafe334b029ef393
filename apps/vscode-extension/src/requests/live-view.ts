import { type HostMessage, type RequestView, viewAfter } from '@germane/panel/protocol';

export type Changes = Partial<Omit<RequestView, 'id'>>;

/** What the page shows of a request, and the messages that keep a page in step with it. */
export class LiveView {
  private readonly listeners = new Set<(message: HostMessage) => void>();

  constructor(public view: RequestView) {}

  listen(listener: (message: HostMessage) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** It does nothing once `signal` is aborted. */
  protected update(changes: Changes, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    // JSON has no `undefined`, so only the whole view can take a field away.
    const removes = Object.entries(changes).some(([key, value]) => value === undefined && Reflect.get(this.view, key));
    this.post(
      removes ? { kind: 'show', request: { ...this.view, ...changes } } : { kind: 'update', id: this.view.id, changes },
    );
  }

  protected post(message: HostMessage): void {
    this.view = viewAfter(this.view, message) ?? this.view;
    for (const listener of this.listeners) listener(message);
  }
}
