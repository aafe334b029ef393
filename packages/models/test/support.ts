export const KEY = 'made-up-key-0123456789';

export const accessTo = ({ url }, more = {}) => ({
  openai: { baseUrl: url, apiKey: KEY },
  anthropic: { baseUrl: url, apiKey: KEY },
  timeoutMs: 60_000,
  ...more,
});

export const MESSAGES = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Why?' },
];

/** A stream of parts, gathered by kind. */
export async function collect(parts) {
  const reply = { text: '', reasoning: '', notices: [] };
  for await (const { kind, ...part } of parts) {
    if (kind === 'end') Object.assign(reply, part);
    else if (kind === 'notice') reply.notices.push(part.text);
    else reply[kind] += part.text;
  }
  return reply;
}
