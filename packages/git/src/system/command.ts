import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';

/** A program to run, as plain data that can be sent to another process. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface CommandResult {
  /** Null if a signal ended it. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function start({ program, args, cwd, env }: Command, signal?: AbortSignal): ChildProcessWithoutNullStreams {
  const child = spawn(program, args, { cwd, env, signal, windowsHide: true });
  if (child.stdout) return child;
  // Node gives a child no pipes when it has no file handles left.
  child.on('error', () => undefined);
  throw Object.assign(new Error('too many open files'), { code: 'EMFILE' });
}

/** Rejects if the program does not start, or if the signal aborts, which also kills it. */
export async function runToEnd(
  command: Command,
  input: string | undefined,
  signal: AbortSignal,
): Promise<CommandResult> {
  signal.throwIfAborted();
  const child = start(command, signal);
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
  child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
  // A program that ends without reading its input causes a write error, but its exit status says more.
  child.stdin.on('error', () => undefined);
  child.stdin.end(input);
  const [status] = await once(child, 'close');
  return { status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}
