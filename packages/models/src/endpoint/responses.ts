// OpenAI's Responses API, which is the only one that some of its models take.
import type { Message, ReplyPart, ToolTurn, ToolUse } from '@germane/core';
import type { Endpoint } from './endpoint.js';
import { DONE, eventsIn } from './events.js';
import { streamedFailure } from './failures.js';
import { finishOf } from './finish.js';

export interface ResponsesRequest {
  readonly model: string;
  readonly input: readonly Message[];
  readonly stream: boolean;
  readonly toolUse?: ToolUse;
}

/** A message, a piece of reasoning or a call. */
interface OutputItem {
  readonly type?: string;
  readonly content?: readonly { type?: string; text?: string }[] | null;
  readonly call_id?: string;
  readonly name?: string;
  readonly arguments?: string;
}

interface ResponseObject {
  readonly status?: string;
  readonly error?: object | null;
  readonly incomplete_details?: { readonly reason?: string } | null;
  readonly output?: readonly OutputItem[];
  readonly usage?: { readonly input_tokens?: number; readonly output_tokens?: number } | null;
}

/** An event of a stream, or the whole response where nothing is streamed. */
interface ResponseEvent extends ResponseObject {
  readonly type?: string;
  readonly delta?: string;
  readonly response?: ResponseObject;
}

const LAST_EVENT = /^response\.(completed|incomplete|failed)$/;

export async function* responseParts(
  endpoint: Endpoint,
  { toolUse, ...request }: ResponsesRequest,
  signal: AbortSignal,
): AsyncGenerator<ReplyPart> {
  // Unless told otherwise, OpenAI keeps each response, and the code in its prompt, for later retrieval.
  const body = {
    ...request,
    ...(toolUse && toolFields(request.input, toolUse)),
    store: false,
    max_output_tokens: endpoint.settings.maxOutputTokens,
  };
  let hasStreamed = false;
  for await (const event of eventsIn(await endpoint.call('responses', body, signal), endpoint)) {
    if (event === DONE) return;
    const { type = '', delta: text, response = event as ResponseObject }: ResponseEvent = event;
    if (response.error) throw streamedFailure(endpoint, JSON.stringify(response));
    if (text && type.startsWith('response.reasoning')) yield { kind: 'reasoning', text };
    else if (text && type === 'response.output_text.delta') {
      hasStreamed = true;
      yield { kind: 'text', text };
    } else if (LAST_EVENT.test(type) || (!type && response.status)) {
      const content = response.output?.flatMap((item) => item.content ?? []) ?? [];
      for (const { type: kind, text: whole } of hasStreamed ? [] : content)
        if (kind === 'output_text' && whole) yield { kind: 'text', text: whole };
      const status = content.some((part) => part.type === 'refusal') ? 'refusal' : response.status;
      const reason = endpoint.quote(response.incomplete_details?.reason ?? status ?? type.replace('response.', ''));
      const usage = { promptTokens: response.usage?.input_tokens, replyTokens: response.usage?.output_tokens };
      const turn = toolUse && turnOf(response.output ?? []);
      yield { kind: 'end', finish: finishOf({ unified: 'other', raw: reason }), reason, usage, ...(turn && { turn }) };
    }
  }
}

function toolFields(messages: readonly Message[], { tools, rounds, mayCall }: ToolUse): object {
  const later = rounds.flatMap(({ original, calls, results }) => [
    ...(original as OutputItem[]),
    ...calls.map(({ id }, i) => ({ type: 'function_call_output', call_id: id, output: results[i] })),
  ]);
  return {
    input: [...messages, ...later],
    // In strict mode, which is the default here, every argument would be required.
    tools: tools.map(({ schema, ...tool }) => ({ type: 'function', ...tool, parameters: schema, strict: false })),
    tool_choice: mayCall ? undefined : 'none',
    // Nothing is stored, so the reasoning behind a call has to travel with the next request.
    include: ['reasoning.encrypted_content'],
  };
}

function turnOf(output: readonly OutputItem[]): ToolTurn | undefined {
  const calls = output
    .filter(({ type }) => type === 'function_call')
    .map(({ call_id: id = '', name = '', arguments: input = '' }) => ({ id, name, input }));
  return calls.length > 0 ? { calls, original: output } : undefined;
}
