import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { abortable, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { type Command, type CommandResult, runToEnd } from './command.js';
import type { RunReply, RunRequest } from './launcher-process.js';
import { platform } from './platform.js';

/** A one-off `germane` command runs git fewer times than this, so for it a second process would cost more than it saves. */
const RUNS_BEFORE_PROCESS = 16;

/**
 * Runs commands. On Linux, Node starts one by forking, which blocks a large process for longer than git then runs. So a
 * resident host starts its commands through a small child process, which ends when the host does.
 * That spares a resident `check` of a saved edit 22 of its main thread's 85 ms on Vite, and 61 of 155 ms on Django.
 */
@injectable()
export class Launcher {
  private launcherProcess?: LauncherProcess;
  private runs = 0;

  constructor(private readonly logger: Logger) {}

  /** If the child process cannot finish a command, it is run again directly, which reports the error. Commands only read. */
  async run(command: Command, input: string | undefined, signal: AbortSignal): Promise<CommandResult> {
    if (++this.runs === RUNS_BEFORE_PROCESS && platform.startsProgramsByForking) this.startProcess();
    const result = this.launcherProcess?.isReady ? await this.launcherProcess.run(command, input, signal) : undefined;
    return result ?? runToEnd(command, input, signal);
  }

  async dispose(): Promise<void> {
    this.runs = Number.POSITIVE_INFINITY;
    await this.launcherProcess?.stop();
  }

  private startProcess(): void {
    try {
      this.launcherProcess = new LauncherProcess(() => {
        // Ctrl-C ends the child too, but a host may survive it, and then gets a new one.
        if (this.launcherProcess?.isReady && Number.isFinite(this.runs)) this.runs = 0;
        this.launcherProcess = undefined;
      });
    } catch (error) {
      this.logger.debug(`Git is started directly: ${messageOf(error)}`);
    }
  }
}

/** The child process that starts commands. It keeps this process alive only while a command is running. */
class LauncherProcess {
  isReady = false;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  private readonly waiting = new Map<number, (result?: CommandResult) => void>();
  private lastId = 0;

  constructor(onEnd: () => void) {
    // Finding the script by package name works in the sources, in `dist` and in an app that bundles this code.
    this.child = fork(createRequire(import.meta.url).resolve('@germane/git/internal/launcher'), {
      cwd: '/',
      env: { ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    this.child.on('message', (reply: RunReply | 'ready') => {
      if (reply === 'ready') this.isReady = true;
      else this.waiting.get(reply.id)?.(reply.result);
    });
    this.ended = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() => {
      onEnd();
      for (const answer of this.waiting.values()) answer();
    });
    this.keepAlive(false);
  }

  async run(command: Command, input: string | undefined, signal: AbortSignal): Promise<CommandResult | undefined> {
    const id = ++this.lastId;
    const reply = new Promise<CommandResult | undefined>((resolve) => this.waiting.set(id, resolve));
    this.keepAlive(true);
    this.send({ id, command, input });
    try {
      return await abortable(reply, signal);
    } finally {
      if (signal.aborted) this.send({ id });
      this.waiting.delete(id);
      if (this.waiting.size === 0 && this.child.connected) this.keepAlive(false);
    }
  }

  async stop(): Promise<void> {
    this.keepAlive(true);
    if (!this.isReady) this.child.kill();
    else if (this.child.connected) this.child.disconnect();
    await this.ended;
  }

  /** A failure is ignored: it means that the child is exiting, which settles every waiting run. */
  private send(request: RunRequest): void {
    this.child.send(request, () => undefined);
  }

  private keepAlive(isBusy: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[isBusy ? 'ref' : 'unref']();
  }
}
