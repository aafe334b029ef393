import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { codeOf, messageOf } from '@germane/core';
import { platform } from './platform.js';

interface Launch {
  readonly program: string;
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

const STDERR_KEPT = 4000;

/** A program and its children. The whole group ends when the program does, or when Germane does. */
export class ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves to a clause that says how it ended. */
  readonly ended: Promise<string>;
  private stderr = '';
  private hasExited = false;

  constructor({ program, args = [], env }: Launch, cwd: string) {
    const child = spawn(program, args, { cwd, env, detached: platform.hasProcessGroups, windowsHide: true });
    const guard = platform.hasProcessGroups && child.pid ? guardGroup(child.pid) : undefined;
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(0, STDERR_KEPT);
    });
    child.once('exit', () => {
      this.kill();
      this.hasExited = true;
      guard?.kill();
    });
    this.child = child;
    this.ended = new Promise((resolve) => {
      child.once('error', (error) => resolve(`could not be started (${messageOf(error)})`));
      child.once('close', (status, signal) =>
        resolve(`stopped with ${signal ?? `status ${status}`}${this.complaint()}`),
      );
    });
  }

  kill(): void {
    const { pid } = this.child;
    if (pid === undefined || this.hasExited) return;
    try {
      process.kill(platform.hasProcessGroups ? -pid : pid, 'SIGKILL');
    } catch (error) {
      // macOS gives EPERM for a group whose processes have all exited.
      if (codeOf(error) !== 'ESRCH' && codeOf(error) !== 'EPERM') throw error;
    }
  }

  private complaint(): string {
    const line = this.stderr.split('\n').find((text) => /error|panic|fatal|exception|requires|not found/i.test(text));
    return line ? ` (${line.trim()})` : '';
  }
}

/**
 * A program that hangs does not notice that we are gone, and no handler of ours runs after SIGKILL. This shell waits on a
 * pipe that the system closes when we end, however we end.
 */
function guardGroup(group: number): { kill(): void } {
  const script = `read line; kill -s KILL -- -${group}`;
  const guard = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  // Without a shell there is no guard, and a healthy program still exits at the end of its input.
  return guard.on('error', () => undefined);
}
