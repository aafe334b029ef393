import WebSocket from 'ws';

/** One connection to a page, over the Chrome DevTools Protocol. */
export class Session<Event> {
  readonly events: Event[] = [];
  private readonly socket: WebSocket;
  private readonly opened: Promise<void>;
  /** Rejects when no more replies can come. */
  private readonly lost: Promise<never>;
  private readonly waiting: ((result: unknown) => void)[] = [];

  constructor(address: string, signal?: AbortSignal) {
    this.socket = new WebSocket(address, { perMessageDeflate: false });
    this.opened = new Promise((resolve) => this.socket.once('open', resolve));
    this.lost = new Promise((_, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      this.socket.on('error', reject).on('close', () => reject(new Error('the page was closed')));
      this.socket.on('message', (data) => {
        try {
          const { id, result, ...event } = JSON.parse(String(data));
          if (id === undefined) this.events.push(event);
          else this.waiting[id]?.(result);
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** Resolves to `undefined` where the browser refuses the command. */
  async send<Result>(method: string, params: object = {}): Promise<Result | undefined> {
    await Promise.race([this.lost, this.opened]);
    const reply = new Promise((resolve) => {
      this.socket.send(JSON.stringify({ id: this.waiting.push(resolve) - 1, method, params }));
    });
    return Promise.race([this.lost, reply as Promise<Result | undefined>]);
  }

  close(): void {
    this.socket.terminate();
  }
}
