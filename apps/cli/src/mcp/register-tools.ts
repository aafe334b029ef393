import { inputSchemaOf, outputSchemaOf, type ReplyForm } from '@germane/service/internal/tools/schemas';
import { TOOLS } from '@germane/service/internal/tools/tools';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { failureOf } from '../failure.js';
import type { ServedWorkspace } from './served-workspace.js';
import type { CallContext } from './tool-host.js';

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
      const call = { name: params.name, input: params.arguments, form };
      const context = { signal: extra.signal, onProgress: progressReporter(extra) };
      const { text, data } = await workspace.use((host) => host.answer(call, context));
      return { content: [{ type: 'text', text }], ...(data && { structuredContent: { ...data } }) };
    } catch (error) {
      const { message, remedy } = await failureOf(error);
      return { content: [{ type: 'text', text: `${message} ${remedy}` }], isError: true };
    }
  });
}

/** MCP's `progress` must only grow, and the engine's count starts again with each phase. So it counts the reports. */
function progressReporter({ _meta, sendNotification }: Extra): CallContext['onProgress'] {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return ({ phase, done, total }) => {
    if (total === 0) return;
    const params = { progressToken, progress: ++progress, message: `${PHASES[phase]}: ${done} of ${total}` };
    // Sending fails only if the client has gone.
    sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}
