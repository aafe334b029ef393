// Tool calls in the AI SDK's terms, from which it writes both chat completions and Anthropic's messages.
import type {
  JSONSchema7,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  LanguageModelV3StreamPart,
} from '@ai-sdk/provider';
import type { ToolCall, ToolRound, ToolTurn, ToolUse } from '@germane/core';

type Content = Extract<LanguageModelV3Message, { role: 'assistant' }>['content'];
type Prose = Extract<Content[number], { type: 'text' | 'reasoning' }>;

export function toolOptions({ tools, mayCall }: ToolUse): Partial<LanguageModelV3CallOptions> {
  return {
    tools: tools.map(({ schema, ...tool }) => ({ type: 'function', ...tool, inputSchema: schema as JSONSchema7 })),
    toolChoice: mayCall ? undefined : { type: 'none' },
    // Short arguments gain nothing from eager streaming, and a gateway may not know its field.
    providerOptions: { anthropic: { toolStreaming: false } },
  };
}

export function roundMessages({ original, calls, results }: ToolRound): LanguageModelV3Message[] {
  return [
    { role: 'assistant', content: original as Content },
    {
      role: 'tool',
      content: calls.map(({ id, name }, i) => ({
        type: 'tool-result',
        toolCallId: id,
        toolName: name,
        output: { type: 'text', value: results[i] ?? '' },
      })),
    },
  ];
}

/** Puts a streamed reply together again, so that it can be sent back with the results of its calls. */
export class TurnRecorder {
  private readonly content: Content = [];
  private readonly calls: ToolCall[] = [];
  private readonly open = new Map<string, Prose>();

  take(part: LanguageModelV3StreamPart): void {
    if (part.type === 'text-start' || part.type === 'reasoning-start') {
      const type = part.type === 'text-start' ? 'text' : 'reasoning';
      const prose: Prose = { type, text: '', providerOptions: part.providerMetadata };
      this.open.set(part.id, prose);
      this.content.push(prose);
    } else if (part.type === 'text-delta' || part.type === 'reasoning-delta') {
      const prose = this.open.get(part.id);
      if (!prose) return;
      prose.text += part.delta;
      prose.providerOptions = part.providerMetadata ?? prose.providerOptions;
    } else if (part.type === 'tool-call') {
      const { toolCallId, toolName, input, providerMetadata } = part;
      this.calls.push({ id: toolCallId, name: toolName, input });
      // The SDK reports Gemini's signature under our provider's name, but sends it back only from `google`.
      const providerOptions = providerMetadata?.openai ? { google: providerMetadata.openai } : providerMetadata;
      this.content.push({ type: 'tool-call', toolCallId, toolName, input: objectIn(input), providerOptions });
    }
  }

  /** Undefined if the reply called no tool. Blank text is left out, since Anthropic refuses it. */
  get turn(): ToolTurn | undefined {
    const original = this.content.filter((part) => part.type !== 'text' || part.text.trim());
    return this.calls.length > 0 ? { calls: this.calls, original } : undefined;
  }
}

/** Servers refuse a past call whose arguments are no object. Its result tells the model what was wrong. */
function objectIn(json: string): object {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}
