// The engine's calls as plain data. Each is named after a method of `Engine`, and takes its types from that method.
import type { ChatModel } from '@germane/core';
import type { Engine, IndexProgress } from '@germane/engine';
import type { Observable } from 'rxjs';
import type { AgentConnection } from './agent-connection.js';
import type { DetachedBytes } from './bytes.js';
import type { RemoteModel } from './remote-model.js';
import type { callTool } from './tools/call-tool.js';

/** Methods that take one object of options, to which the server adds the call's `signal` and `model`. */
export const CALLS_WITH_OPTIONS = [
  ...['pack', 'answer', 'model', 'diff', 'check'],
  ...['search', 'symbol', 'rename', 'outline', 'index', 'stats'],
] as const;

/** Methods that take one value or none. The server passes `{ signal }` after it. */
export const CALLS_WITH_VALUE = [
  ...['propose', 'apply', 'undo', 'checkAttachment', 'watch', 'trust', 'doctor'],
  ...['canvas.add', 'canvas.addAll', 'canvas.list', 'canvas.remove', 'canvas.clear'],
  ...['knowledge.add', 'knowledge.addAll', 'knowledge.list', 'knowledge.remove'],
  ...['memory.add', 'memory.list', 'memory.conversations', 'memory.remove'],
  ...['log.list', 'log.get', 'log.remove', 'log.clear'],
  ...['newBreaks.begin', 'newBreaks.take'],
] as const;

type EngineCall = (typeof CALLS_WITH_OPTIONS | typeof CALLS_WITH_VALUE)[number];

type Member<Owner, Path> = Path extends `${infer Key extends keyof Owner & string}.${infer Rest}`
  ? Member<Owner[Key], Rest>
  : Owner[Path & keyof Owner];

type Methods = { [Name in EngineCall]: Member<Engine, Name> } & {
  /** Runs one of the agents' tools. */
  tool: typeof callTool;
  /** Runs one as an MCP server does. What has been sent is remembered for each connection. */
  agent: AgentConnection['answer'];
};

/** A type without the members that a connection cannot carry. */
export type Plain<T> = T extends AbortSignal | ChatModel | ReadonlyMap<unknown, unknown>
  ? never
  : T extends Uint8Array
    ? T
    : { [Key in keyof T]: Plain<T[Key]> };

export type CallName = keyof Methods;
export type Params<Name extends CallName> = Plain<Parameters<Methods[Name]>[0]>;

/** A method that returns an observable sends its values as events, and has no result. */
export type EventOf<Name extends CallName> = ReturnType<Methods[Name]> extends Observable<infer Event> ? Event : never;
export type Result<Name extends CallName> = Exclude<Awaited<ReturnType<Methods[Name]>>, Observable<unknown>>;

/** The JSON-RPC method that carries every call. */
export const CALL = 'germane/call';

export interface CallMessage<State = unknown> {
  readonly name: CallName;
  readonly params: unknown;
  readonly bytes?: readonly DetachedBytes[];
  readonly wantsProgress: boolean;
  /** A model that the client runs, in place of the user's endpoint. */
  readonly model?: RemoteModel;
  /** What the server needs to know of this client, such as an editor's unsaved text. */
  readonly state: State;
}

/** What the server sends while a call runs. */
export type CallUpdate<Event = unknown> = { readonly event: Event } | { readonly progress: IndexProgress };

export interface CallOptions<Name extends CallName> {
  readonly signal?: AbortSignal;
  /** The engine may use it until the call ends. */
  readonly model?: ChatModel;
  readonly onEvent?: (event: EventOf<Name>) => void;
  /** Gets the progress of parsing and embedding while the call runs, at most once for each percent. */
  readonly onProgress?: (progress: IndexProgress) => void;
}

export interface Caller {
  call<Name extends CallName>(name: Name, params: Params<Name>, options?: CallOptions<Name>): Promise<Result<Name>>;
}
