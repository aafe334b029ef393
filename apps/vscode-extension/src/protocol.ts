import type { ChangeSpec, ChatModel, FileDiff, Message, Pack } from '@germane/core';
import type { Settings } from '@germane/core/settings';
import type {
  Answer,
  AnswerEvent,
  AnswerRequest,
  Diagnostic,
  Engine,
  Extent,
  IndexOptions,
  IndexProgress,
  IndexReport,
  PlaceQuestion,
  Point,
} from '@germane/engine';

/** Every call carries all of this, so an engine that has just restarted has nothing to catch up on. */
export interface EditorState {
  readonly setup: Setup;
  readonly isTrusted: boolean;
  /** Unsaved text, by path from the root. */
  readonly buffers: readonly (readonly [path: string, text: string])[];
}

/** What an engine is opened with. */
export interface Setup {
  readonly settings: Partial<Settings>;
  /** API keys, by the name of their environment variable. */
  readonly keys: Readonly<Record<string, string>>;
}

type Plain<Options> = Options extends object ? Omit<Options, 'signal' | 'model'> : undefined;
type Mirror<F extends (options: never) => unknown> = Call<Plain<Parameters<F>[0]>, Awaited<ReturnType<F>>>;
type Call<Input, Output, Event = never> = { input: Input; output: Output; event: Event };

export type Request = Plain<AnswerRequest>;
export type IndexEvent = IndexProgress | { readonly phase: 'done'; readonly report: IndexReport };

/** What the extension asks of the engine. */
export interface Calls {
  pack: Call<Request, Pack>;
  answer: Call<Request, Answer, Exclude<AnswerEvent, { kind: 'done' }>>;
  diff: Call<ChangeSpec | undefined, readonly FileDiff[]>;
  propose: Mirror<Engine['propose']>;
  endpoint: Mirror<Engine['model']>;
  search: Mirror<Engine['search']>;
  symbol: Mirror<Engine['symbol']>;
  outline: Mirror<Engine['outline']>;
  index: Call<Plain<IndexOptions>, IndexReport, IndexEvent>;
  /** Lasts until it is cancelled, or until other settings replace its engine. */
  watch: Call<undefined, void, IndexEvent>;
  stats: Call<undefined, IndexReport>;
  doctor: Call<string | undefined, Awaited<ReturnType<Engine['doctor']>>>;
  pin: Call<string, Awaited<ReturnType<Engine['canvas']['add']>>>;
  pins: Mirror<Engine['canvas']['list']>;
  unpin: Call<number, unknown>;
  learn: Call<string, Awaited<ReturnType<Engine['knowledge']['add']>>>;
  documents: Mirror<Engine['knowledge']['list']>;
  forget: Call<number, unknown>;
  logged: Mirror<Engine['log']['list']>;
  logEntry: Call<number, Awaited<ReturnType<Engine['log']['get']>>>;
  unlog: Call<number, unknown>;
  clearLog: Call<undefined, unknown>;
}

export type Method = keyof Calls;
export type Input<M extends Method> = Calls[M]['input'];
export type Output<M extends Method> = Calls[M]['output'];
export type EventOf<M extends Method> = Calls[M]['event'];

export const CALL = 'germane/call';
export interface CallParams<M extends Method = Method> {
  /** The progress token of its events, and the name by which the engine asks for its model. */
  readonly id: string;
  readonly method: M;
  readonly input: Input<M>;
  readonly state: EditorState;
  readonly model?: Pick<ChatModel, 'id' | 'window'>;
}

/** What the engine asks of the extension. JSON has no undefined, so null stands for it. */
export interface Questions {
  'germane/places': Call<{ question: PlaceQuestion; at: Point }, Extent[] | null>;
  'germane/hover': Call<{ at: Point }, string | null>;
  'germane/diagnostics': Call<{ path: string }, Diagnostic[] | null>;
  'germane/countTokens': Call<{ call: string; messages: readonly Message[] }, number>;
  /** The parts of the reply come as progress, under `token`. */
  'germane/stream': Call<{ call: string; token: string; messages: readonly Message[] }, null>;
}

export type Question = keyof Questions;
