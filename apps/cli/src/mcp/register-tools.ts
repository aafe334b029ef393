import { GermaneError } from '@germane/core';
import type { Engine } from '@germane/engine';
import { textWithWarnings } from '@germane/service/internal/tools/reply';
import { checkedInput, inputSchemaOf, outputSchemaOf, type ReplyForm } from '@germane/service/internal/tools/schemas';
import { TOOLS } from '@germane/service/internal/tools/tools';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  type CallToolRequest,
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { failureOf } from '../failure.js';
import type { OpenWorkspace, ServedWorkspace } from './served-workspace.js';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
/** Without this, Claude Code hides a tool until the model searches for it. */
const ALWAYS_LOAD = { 'anthropic/alwaysLoad': true };
const PHASES = { parsing: 'Reading files', embedding: 'Embedding chunks' };

/** The SDK's own `registerTool` stamps each schema as draft-07, which some clients refuse. */
export function registerTools(server: Server, workspace: ServedWorkspace, form: ReplyForm): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: TOOLS.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchemaOf(tool, form),
      outputSchema: form === 'structured' ? outputSchemaOf(tool) : undefined,
      annotations: READ_ONLY,
      _meta: ALWAYS_LOAD,
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    try {
      return await workspace.use((open) => answer(params, form, open, extra));
    } catch (error) {
      const { message, remedy } = await failureOf(error);
      return { content: [{ type: 'text', text: `${message} ${remedy}` }], isError: true };
    }
  });
}

async function answer(
  call: CallToolRequest['params'],
  form: ReplyForm,
  { engine, directory, asText }: OpenWorkspace,
  extra: Extra,
): Promise<CallToolResult> {
  const tool = TOOLS.find(({ name }) => name === call.name);
  if (!tool) throw new GermaneError('usage', `There is no tool named ${call.name}.`, 'List the tools again.');
  const input = checkedInput(tool, form, call.arguments);
  const context = { engine, directory, signal: extra.signal };
  const reporting = reportProgress(engine, extra);
  try {
    if (form === 'text') return { content: [{ type: 'text', text: await asText.answer(tool, input, context) }] };
    const reply = await tool.run(input, context);
    return { content: [{ type: 'text', text: textWithWarnings(reply) }], structuredContent: { ...reply.data } };
  } finally {
    reporting?.unsubscribe();
  }
}

/** MCP's `progress` must only grow, and the engine's count starts again with each phase. So it counts the reports. */
function reportProgress(engine: Engine, { _meta, sendNotification }: Extra): { unsubscribe(): void } | undefined {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return engine.progress.subscribe(({ phase, done, total }) => {
    if (total === 0) return;
    const params = { progressToken, progress: ++progress, message: `${PHASES[phase]}: ${done} of ${total}` };
    // Sending fails only if the client has gone.
    sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
  });
}
