import { type Choices, type HostMessage, type PageMessage, type RequestView, type Tab, viewAfter } from './protocol.js';

export type DiffLayout = 'split' | 'unified';

export interface PageState extends SavedState {
  readonly connected: boolean;
  readonly request?: RequestView;
}

/** What the editor keeps for the page while it is hidden. */
interface SavedState {
  /** The request that `tab` was chosen for. */
  readonly id?: string;
  readonly tab?: Tab;
  readonly layout?: DiffLayout;
  /** A follow-up that has been typed and not sent. */
  readonly draft?: string;
}

interface WebviewApi {
  postMessage(message: PageMessage): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
}

declare function acquireVsCodeApi(): WebviewApi;

/** Streamed text is buffered for this long, since each render parses the whole answer. */
const TEXT_PAUSE_MS = 50;

/** The page's connection to the editor, and the state that it has received. */
class Host {
  private state: PageState;
  private drawn: PageState;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly api: WebviewApi) {
    this.state = { ...api.getState(), connected: false };
    this.drawn = this.state;
    addEventListener('message', ({ data }: MessageEvent<HostMessage | undefined>) => {
      if (data?.kind === 'show' || data?.kind === 'update' || data?.kind === 'text') this.receive(data);
    });
  }

  readonly snapshot = (): PageState => this.drawn;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  post(message: PageMessage): void {
    this.api.postMessage(message);
  }

  /** Applies the choices locally at once, so that a second toggle does not undo one that the host has yet to confirm. */
  recompute(choices: Choices): void {
    const { request } = this.state;
    this.state = { ...this.state, request: request && { ...request, choices } };
    this.remember({ tab: 'context' });
    this.post({ kind: 'recompute', choices });
  }

  remember(changes: SavedState): void {
    this.state = { ...this.state, ...changes };
    const { id, tab, layout, draft } = this.state;
    this.api.setState({ id, tab, layout, draft });
    this.draw();
  }

  private receive(message: HostMessage): void {
    const request = viewAfter(this.state.request, message);
    this.state = { ...this.state, request, connected: true };
    if (message.kind === 'text') this.timer ??= setTimeout(() => this.draw(), TEXT_PAUSE_MS);
    else if (message.kind === 'update') this.draw();
    else {
      const kept = request?.id === this.state.id ? this.state.tab : undefined;
      this.remember({ id: request?.id, tab: message.tab ?? kept });
    }
  }

  private draw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.drawn = this.state;
    for (const listener of this.listeners) listener();
  }
}

export const host = new Host(acquireVsCodeApi());
