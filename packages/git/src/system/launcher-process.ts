// The program that `Launcher` forks. It runs the commands that its parent sends.
import { type Command, type CommandResult, runToEnd } from './command.js';

/** A request without a command cancels the run with that id. */
export interface RunRequest {
  readonly id: number;
  readonly command?: Command;
  readonly input?: string;
}

/** `result` is absent if the command did not start or was cancelled. */
export interface RunReply {
  readonly id: number;
  readonly result?: CommandResult;
}

const running = new Map<number, AbortController>();

process.on('message', async ({ id, command, input }: RunRequest) => {
  if (!command) return running.get(id)?.abort();
  const stop = new AbortController();
  running.set(id, stop);
  const result = await runToEnd(command, input, stop.signal).catch(() => undefined);
  running.delete(id);
  // The parent may be gone by now.
  process.send?.({ id, result } satisfies RunReply, () => undefined);
});

process.on('disconnect', () => {
  for (const stop of running.values()) stop.abort();
});

process.send?.('ready', () => undefined);
