import type { Settings } from '@germane/core/settings';

/** The extension sends this with every call, so an engine that has just restarted has nothing to catch up on. */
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
