// What the resident service adds to the protocol. `HELLO` and `STOP` must stay readable by every version.
import type { EngineOptions, Environment } from '@germane/engine';
import type { UserFolders } from '@germane/engine/internal/user-folders';

/** Answered with a `Greeting`. A client sends nothing else until it has checked the token. */
export const HELLO = 'germane/hello';
/** Takes a `Caller`, and is answered with an `Admission`. */
export const ADMIT = 'germane/admit';
/** It has no answer. The connection closes when the service and its children have ended. */
export const STOP = 'germane/stop';

/** What a process would have opened its own engine with. It comes with each call. */
export interface Caller extends Pick<EngineOptions, 'directory' | 'with' | 'resident'> {
  readonly env: Environment;
  readonly folders: UserFolders;
}

export interface Admission {
  /** Why the caller must work alone, as a clause. */
  readonly refusal?: string;
}

export interface Build {
  readonly version: string;
  /** Differs between installations, and changes when one is built or installed again. */
  readonly id: string;
}

export interface ServiceStatus {
  readonly pid: number;
  readonly version: string;
  readonly startedAt: string;
  /** Those that are connected now, such as MCP servers. */
  readonly clients: number;
  readonly calls: number;
  /** In seconds. */
  readonly idleTimeout: number;
  readonly memoryBytes: number;
}

export interface Greeting {
  /** The secret of the address, which proves that this is the process that wrote it. */
  readonly token: string;
  readonly buildId: string;
  readonly status: ServiceStatus;
}
