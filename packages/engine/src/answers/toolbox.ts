import type { ToolSpec } from '@germane/core';

/** The tools with which a model may look things up. */
export interface Toolbox {
  readonly tools: readonly ToolSpec[];
  /** Called once for each prompt, so that the runner may remember what it has sent. */
  open(): ToolRunner;
}

/** Answers within `budget` tokens of o200k_base. The model gets the masked result, or the message of an error. */
export type ToolRunner = (
  call: { readonly name: string; readonly input: unknown },
  limits: { readonly budget: number; readonly signal: AbortSignal },
) => Promise<string>;

export interface LookupOptions {
  /** For how many rounds the model may call `toolbox`. With a toolbox, it defaults to the setting `model.lookups`. */
  readonly lookups?: number;
  readonly toolbox?: Toolbox;
}
