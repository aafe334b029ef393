import type { Engine } from '@germane/engine';
import type * as z from 'zod';
import type { Reply } from './reply.js';
import type { TextReply } from './text/text-reply.js';

export interface Tool<Input extends z.ZodRawShape = z.ZodRawShape> {
  readonly name: string;
  /** For people, in an editor's list of tools. */
  readonly title: string;
  /** For the model. */
  readonly description: string;
  readonly input: Input;
  /** The fields of the reply's data, beside `warnings`. */
  readonly output: z.ZodRawShape;
  /** Arguments that are seldom needed. A model reads the list of tools at every turn, so the list for text omits them. */
  readonly unlisted?: readonly string[];
  /** Arguments that only its compact text takes, or takes differently. */
  readonly textInput?: z.ZodRawShape;
  run(input: z.infer<z.ZodObject<Input>>, context: ToolContext): Promise<Reply>;
  runAsText(input: Omit<z.infer<z.ZodObject<Input>>, 'budget'> & TextInput, context: ToolContext): Promise<TextReply>;
}

/** What a call for compact text may add to a tool's input. */
export type TextInput = {
  /** The most tokens on a page. */
  readonly budget?: number;
  readonly page?: number;
  readonly again?: boolean;
  readonly code?: boolean;
  readonly read?: readonly string[];
  readonly find?: readonly string[];
  readonly in?: string;
};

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
