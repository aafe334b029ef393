/** Something that a remedy asks the user to do, and that is done differently in each front end. */
export type Action =
  | 'update-index'
  | 'inspect-index'
  | 'stop-watching'
  | 'view-outline'
  | 'view-stored'
  | 'remove-pin'
  | 'embed-knowledge'
  | 'trust-workspace'
  | 'force-edit'
  | 'choose-model'
  | 'set-api-key'
  | 'set-api-key-or-server'
  | 'shrink-prompt'
  | 'choose-embedder'
  | 'delete-embedder'
  | 'allow-downloads'
  | 'check-network';

/** What the user can do about an error or a warning. */
export interface Advice {
  /** In the words of the command line. */
  readonly remedy?: string;
  /** Set where `remedy` names a command, flag or variable, so that another front end can give its own words. */
  readonly action?: Action;
}

/** A problem that does not stop the request. */
export type Warning = string | (Advice & { readonly message: string });

/** A result that may come with warnings. */
export interface Warned {
  /** Each is a message and then its remedy, if it has one. */
  readonly warnings: readonly string[];
  /** The remedies in `warnings` that have an action. Absent if there are none. */
  readonly remedies?: readonly Required<Advice>[];
}
