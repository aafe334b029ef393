/** A tool, as a model is told of it. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  /** The JSON Schema of its arguments. */
  readonly schema: object;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** The arguments as the model wrote them, which may not be valid JSON. */
  readonly input: string;
}

/** A reply that ends by calling tools. */
export interface ToolTurn {
  readonly calls: readonly ToolCall[];
  /** The reply in its model's own format. It is sent back unchanged, since providers sign the reasoning in it. */
  readonly original: unknown;
}

export interface ToolRound extends ToolTurn {
  /** One for each call, in order. */
  readonly results: readonly string[];
}

/** The tools that a request offers, and what has followed its prompt so far. */
export interface ToolUse {
  readonly tools: readonly ToolSpec[];
  readonly rounds: readonly ToolRound[];
  /** If false, the model must answer. The tools are still listed, since the earlier rounds refer to them. */
  readonly mayCall: boolean;
}

/** The receipt for what a model looked up after it got a prompt. */
export interface Lookups {
  /** The size of the last request: the prompt, the list of tools and every round. Never more than `budget`. */
  readonly tokens: number;
  readonly budget: number;
  readonly calls: readonly Lookup[];
}

export interface Lookup {
  /** From 1. */
  readonly round: number;
  readonly tool: string;
  readonly input: string;
  /** `failed`: the result is an error's message. `dropped`: no round or no room was left for it. */
  readonly status: 'answered' | 'failed' | 'dropped';
  /** Exactly what the model was sent. */
  readonly result: string;
  readonly tokens: number;
}
