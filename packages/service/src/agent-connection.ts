import { GermaneError } from '@germane/core';
import { textWithWarnings } from './tools/reply.js';
import { checkedInput, type ReplyForm } from './tools/schemas.js';
import { TextConnection } from './tools/text/text-connection.js';
import type { ToolContext } from './tools/tool.js';
import { TOOLS } from './tools/tools.js';

export interface AgentCall {
  readonly name: string;
  /** As the model wrote it. */
  readonly input: unknown;
  readonly form: ReplyForm;
}

export interface AgentReply {
  readonly text: string;
  /** Only in the structured form. */
  readonly data?: object;
}

/** Answers the tool calls of one MCP client, and remembers which code that client has been sent. */
export class AgentConnection {
  private readonly asText = new TextConnection();

  async answer({ name, input: written, form }: AgentCall, context: ToolContext): Promise<AgentReply> {
    const tool = TOOLS.find((one) => one.name === name);
    if (!tool) throw new GermaneError('usage', `There is no tool named ${name}.`, 'List the tools again.');
    const input = checkedInput(tool, form, written);
    if (form === 'text') return { text: await this.asText.answer(tool, input, context) };
    const reply = await tool.run(input, context);
    return { text: textWithWarnings(reply), data: reply.data };
  }
}
