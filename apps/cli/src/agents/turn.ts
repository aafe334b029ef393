import { counted, GermaneError, type Place, shortened } from '@germane/core';
import type { Reader } from '../reader.js';
import { type ClientId, HOOK_SECONDS, type Moment } from './names.js';

/** The fields of a client's hook input that matter here. Cursor has names of its own. */
interface TurnEvent {
  readonly cwd?: string | null;
  readonly workspace_roots?: readonly string[] | null;
  readonly session_id?: string | null;
  readonly conversation_id?: string | null;
  /** The agent is already answering a hook. */
  readonly stop_hook_active?: boolean | null;
  readonly loop_count?: number | null;
  readonly status?: string | null;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** A schema library would take longer to load than the service takes to answer. */
const FIELD_TESTS: Record<keyof TurnEvent, (value: unknown) => boolean> = {
  cwd: isText,
  workspace_roots: (value) => Array.isArray(value) && value.every(isText),
  session_id: isText,
  conversation_id: isText,
  stop_hook_active: (value) => typeof value === 'boolean',
  loop_count: (value) => typeof value === 'number',
  status: isText,
};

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
  open: (directory: string | undefined) => Promise<Reader>,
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

function eventIn(input: string): TurnEvent {
  try {
    const event = JSON.parse(input);
    if (typeof event !== 'object' || event === null || Array.isArray(event)) throw new Error('It is not an object.');
    const wrong = Object.entries(FIELD_TESTS).find(
      ([name, test]) => (event[name] ?? null) !== null && !test(event[name]),
    );
    if (wrong) throw new Error(`Its ${wrong[0]} has the wrong type.`);
    return event;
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
