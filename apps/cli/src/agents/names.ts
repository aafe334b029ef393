export const CLIENT_IDS = ['claude', 'codex', 'cursor', 'gemini', 'copilot', 'opencode'] as const;

export type ClientId = (typeof CLIENT_IDS)[number];

/** The moments of an agent's turn at which the hook runs. */
export const MOMENTS = ['start', 'end'] as const;

export type Moment = (typeof MOMENTS)[number];

/** How long a client lets the hook run. The user's prompt waits for the start, so that gets less. */
export const HOOK_SECONDS: Readonly<Record<Moment, number>> = { start: 20, end: 60 };
