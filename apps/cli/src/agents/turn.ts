import { counted, GermaneError, type Place, shortened } from '@germane/core';
import type { Engine } from '@germane/engine';
import { z } from 'zod';
import { type ClientId, HOOK_SECONDS, type Moment } from './names.js';

/** The fields of a client's hook input that matter here. Cursor has names of its own. */
const TURN_EVENT = z.object({
  cwd: z.string().nullish(),
  workspace_roots: z.array(z.string()).nullish(),
  session_id: z.string().nullish(),
  conversation_id: z.string().nullish(),
  /** The agent is already answering a hook. */
  stop_hook_active: z.boolean().nullish(),
  loop_count: z.number().nullish(),
  status: z.string().nullish(),
});

const SECONDS_TO_CLOSE = 5;
/** Together they keep the text under the 10,000 characters that clients accept. */
const MAX_PLACES = 20;
const MAX_LINE_LENGTH = 400;

/** How each client is told to go on with a text. VS Code looks for the decision one level down. */
const REPLIES: Record<ClientId, (reason: string) => object> = {
  claude: (reason) => ({ decision: 'block', reason }),
  codex: (reason) => ({ decision: 'block', reason }),
  cursor: (reason) => ({ followup_message: reason }),
  gemini: (reason) => ({ decision: 'deny', reason }),
  copilot: (reason) => ({
    decision: 'block',
    reason,
    hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason },
  }),
  opencode: (reason) => ({ decision: 'block', reason }),
};

/** The reply to a client's hook, which is nothing unless the turn has broken something. `open` gets the agent's folder. */
export async function answerHook(
  client: ClientId,
  moment: Moment,
  input: string,
  open: (directory: string | undefined) => Promise<Engine>,
): Promise<object | undefined> {
  const event = eventIn(input);
  const mustEnd = event.stop_hook_active || event.loop_count || event.status === 'aborted' || event.status === 'error';
  if (moment === 'end' && mustEnd) return undefined;
  const id = `${client} ${event.conversation_id ?? event.session_id}`;
  const signal = AbortSignal.timeout((HOOK_SECONDS[moment] - SECONDS_TO_CLOSE) * 1000);
  const engine = await open(event.cwd || event.workspace_roots?.[0]);
  try {
    if (moment === 'start') await engine.newBreaks.begin(id, { signal });
    const places = moment === 'end' ? await engine.newBreaks.take(id, { signal }) : [];
    return places.length > 0 ? REPLIES[client](breaksText(places)) : undefined;
  } finally {
    await engine.dispose();
  }
}

function eventIn(input: string): z.infer<typeof TURN_EVENT> {
  try {
    return TURN_EVENT.parse(JSON.parse(input));
  } catch (cause) {
    const message = 'Stdin does not hold the JSON object that a client gives its hooks.';
    throw new GermaneError('usage', message, 'Let the client run this command.', { cause });
  }
}

/** It states facts alone, since a model may take an order from a hook for an injection. */
function breaksText(places: readonly Place[]): string {
  const lines = places
    .slice(0, MAX_PLACES)
    .map(({ path, line, reason }) => shortened(`${path}:${line}: ${reason}`, MAX_LINE_LENGTH));
  const rest = places.length > lines.length ? [`and ${counted(places.length - lines.length, 'more place')}`] : [];
  return [`germane check: this turn's changes break ${counted(places.length, 'place')}.`, ...lines, ...rest].join('\n');
}
