import type { Engine } from '@germane/engine';
import type * as z from 'zod';
import type { Reply } from './reply.js';

export interface Tool<Input extends z.ZodRawShape = z.ZodRawShape> {
  readonly name: string;
  /** For people, in an editor's list of tools. */
  readonly title: string;
  /** For the model. */
  readonly description: string;
  readonly input: Input;
  /** The fields of the reply's data, beside `warnings`. */
  readonly output: z.ZodRawShape;
  run(input: z.infer<z.ZodObject<Input>>, context: ToolContext): Promise<Reply>;
}

export interface ToolContext {
  readonly engine: Engine;
  /** The folder that the engine was opened in, which paths are relative to. */
  readonly directory: string;
  readonly signal: AbortSignal;
}

/** Lets TypeScript infer the input of `run` from the schema. */
export function tool<Input extends z.ZodRawShape>(definition: Tool<Input>): Tool {
  return definition;
}
