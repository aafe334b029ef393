import { type Command, type CommandResult, runToEnd } from './command.js';

/** Without a command, it stops the run of that id. */
export interface Order {
  readonly id: number;
  readonly command?: Command;
  readonly input?: string;
}

/** Without an ending, the command did not start or was stopped. */
export interface Report {
  readonly id: number;
  readonly ending?: CommandResult;
}

const running = new Map<number, AbortController>();

process.on('message', async ({ id, command, input }: Order) => {
  if (!command) return running.get(id)?.abort();
  const stop = new AbortController();
  running.set(id, stop);
  const ending = await runToEnd(command, input, stop.signal).catch(() => undefined);
  running.delete(id);
  // The parent may be gone by now.
  process.send?.({ id, ending } satisfies Report, () => undefined);
});

process.on('disconnect', () => {
  for (const stop of running.values()) stop.abort();
});

process.send?.('ready', () => undefined);
