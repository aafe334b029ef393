import { GermaneError } from '@germane/core';
import * as z from 'zod';
import type { Reply } from './reply.js';
import type { ToolContext } from './tool.js';
import { TOOLS } from './tools.js';

export interface ToolCall {
  readonly name: string;
  /** As the model wrote it. Keys that the tool does not declare are dropped. */
  readonly input: unknown;
}

export async function callTool({ name, input }: ToolCall, context: ToolContext): Promise<Omit<Reply, 'data'>> {
  const tool = TOOLS.find((one) => one.name === name);
  if (!tool) throw new GermaneError('usage', `There is no tool named ${name}.`, 'Use a client of the same version.');
  const { data, error } = z.object(tool.input).safeParse(input);
  if (error) {
    const keys = error.issues.map(({ path }) => path.join('.') || 'the input').join(', ');
    throw new GermaneError('usage', `Missing or invalid: ${keys}.`, "Follow the tool's input schema.");
  }
  const { text, warnings, remedies } = await tool.run(data, context);
  return { text, warnings, remedies };
}
