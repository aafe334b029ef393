import type { Engine } from '@germane/engine';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { failureOf } from '../failure.js';
import type { Reply } from './budget.js';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

export interface Tool<Input extends z.ZodRawShape> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  readonly output: z.ZodRawShape;
  run(input: z.infer<z.ZodObject<Input>>, signal: AbortSignal): Promise<Reply>;
}

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const WORK = { parsing: 'Reading files', embedding: 'Embedding chunks' };

/** What all the tools share: hints, progress, cancellation and the form of an error. */
export class Toolbox {
  private readonly calls = new Set<Promise<unknown>>();

  constructor(
    private readonly server: McpServer,
    readonly engine: Engine,
    readonly directory: string,
  ) {}

  add<Input extends z.ZodRawShape>(tool: Tool<Input>): void {
    const inputSchema: z.ZodType = z.strictObject(tool.input);
    const outputSchema = z.looseObject({ ...tool.output, warnings: z.array(z.string()) });
    const config = { description: tool.description, inputSchema, outputSchema, annotations: READ_ONLY };
    this.server.registerTool(tool.name, config, (input, extra) => {
      const call = this.answer(() => tool.run(input as Parameters<typeof tool.run>[0], extra.signal), extra);
      this.calls.add(call);
      return call.finally(() => this.calls.delete(call));
    });
  }

  /** Resolves once no call is using the engine. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.calls);
  }

  private async answer(run: () => Promise<Reply>, extra: Extra): Promise<CallToolResult> {
    const reporting = this.reportProgress(extra);
    try {
      const { text, data } = await run();
      return { content: [{ type: 'text', text }], structuredContent: { ...data } };
    } catch (error) {
      const { message, remedy } = await failureOf(error);
      return { content: [{ type: 'text', text: `${message} ${remedy}` }], isError: true };
    } finally {
      reporting?.unsubscribe();
    }
  }

  /** The protocol wants a figure that only grows, which the counts of two phases are not. */
  private reportProgress({ _meta, sendNotification }: Extra): { unsubscribe(): void } | undefined {
    const progressToken = _meta?.progressToken;
    if (progressToken === undefined) return undefined;
    let progress = 0;
    return this.engine.progress.subscribe(({ phase, done, total }) => {
      if (total === 0) return;
      const params = { progressToken, progress: ++progress, message: `${WORK[phase]}: ${done} of ${total}` };
      // A client that has gone needs no news.
      sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
    });
  }
}
