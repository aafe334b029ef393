import type { Action } from './remedies.js';

export type ErrorCode =
  | 'usage'
  | 'invalid-setting'
  | 'file-not-found'
  | 'file-withheld'
  | 'file-unreadable'
  | 'range-out-of-bounds'
  | 'symbol-not-found'
  | 'ambiguous-symbol'
  | 'edit-refused'
  | 'not-a-repository'
  | 'unknown-revision'
  | 'git-failed'
  | 'empty-diff'
  | 'malformed-diff'
  | 'budget-too-small'
  | 'model-unavailable'
  | 'model-failed'
  | 'context-too-long'
  | 'tools-refused'
  | 'nothing-to-undo'
  | 'not-found'
  | 'limit-exceeded'
  | 'newer-data'
  | 'storage-failed'
  | 'service-failed'
  | 'watch-failed';

/** An error that the user can fix. The message names the cause and the remedy says what to do, each in a sentence. */
export class GermaneError extends Error {
  override readonly name = 'GermaneError';
  /** Set where the remedy names a command, flag or variable, so that another front end can give its own words. */
  readonly action?: Action;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly remedy: string,
    options?: ErrorOptions & { readonly action?: Action },
  ) {
    super(message, options);
    this.action = options?.action;
  }
}

/** The first line of whatever was thrown. It does not use `instanceof`, which fails across realms. */
export function messageOf(thrown: unknown): string {
  const message = typeof thrown === 'object' && thrown !== null && 'message' in thrown ? thrown.message : thrown;
  return String(message).trim().split('\n', 1)[0] ?? '';
}

/** The `code` of a system or SQLite error, such as `ENOENT`. */
export function codeOf(thrown: unknown): string | undefined {
  return typeof thrown === 'object' && thrown !== null && 'code' in thrown ? String(thrown.code) : undefined;
}
