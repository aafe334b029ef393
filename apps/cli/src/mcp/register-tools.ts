import type { Engine } from '@germane/engine';
import { textWithWarnings } from '@germane/service/internal/tools/reply';
import type { Tool } from '@germane/service/internal/tools/tool';
import { TOOLS } from '@germane/service/internal/tools/tools';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { failureOf } from '../failure.js';
import type { Session } from '../session.js';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const PHASES = { parsing: 'Reading files', embedding: 'Embedding chunks' };

/** Offers every tool on the server. The set that it returns always holds the calls that are still running. */
export function registerTools(server: McpServer, session: Session): ReadonlySet<Promise<unknown>> {
  const running = new Set<Promise<unknown>>();
  for (const tool of TOOLS) {
    const inputSchema = z.strictObject(tool.input);
    const outputSchema = z.looseObject({ ...tool.output, warnings: z.array(z.string()) });
    const config = { description: tool.description, inputSchema, outputSchema, annotations: READ_ONLY };
    server.registerTool(tool.name, config, (input, extra) => {
      const call = answer(tool, input, session, extra);
      running.add(call);
      return call.finally(() => running.delete(call));
    });
  }
  return running;
}

async function answer(
  tool: Tool,
  input: Record<string, unknown>,
  { engine, directory }: Session,
  extra: Extra,
): Promise<CallToolResult> {
  const reporting = reportProgress(engine, extra);
  try {
    const reply = await tool.run(input, { engine, directory, signal: extra.signal });
    return { content: [{ type: 'text', text: textWithWarnings(reply) }], structuredContent: { ...reply.data } };
  } catch (error) {
    const { message, remedy } = await failureOf(error);
    return { content: [{ type: 'text', text: `${message} ${remedy}` }], isError: true };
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
