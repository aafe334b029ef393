import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { abortable, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { type Command, type CommandResult, runToEnd } from './command.js';
import type { Order, Report } from './launcher-process.js';
import { platform } from './platform.js';

/** One command makes fewer runs than this, and would not earn back the start of a process. */
const RUNS_BEFORE_HELP = 16;

/**
 * Runs commands. On Linux, Node starts one by copying its own process, which holds up a resident host for longer than
 * git then runs. So a host that keeps asking gets a small process to do that for it, which ends when the host does.
 */
@injectable()
export class Launcher {
  private helper?: Helper;
  private runs = 0;

  constructor(private readonly logger: Logger) {}

  /** Commands only read, so one that the helper could not finish is run again here, which also names any trouble. */
  async run(command: Command, input: string | undefined, signal: AbortSignal): Promise<CommandResult> {
    if (++this.runs === RUNS_BEFORE_HELP && platform.startsProgramsByForking) this.hire();
    const ending = this.helper?.isReady ? await this.helper.run(command, input, signal) : undefined;
    return ending ?? runToEnd(command, input, signal);
  }

  async dispose(): Promise<void> {
    this.runs = Number.POSITIVE_INFINITY;
    await this.helper?.dismiss();
  }

  private hire(): void {
    try {
      this.helper = new Helper(() => {
        // Ctrl-C reaches it too, and a host may live on.
        if (this.helper?.isReady && Number.isFinite(this.runs)) this.runs = 0;
        this.helper = undefined;
      });
    } catch (error) {
      this.logger.debug(`Git is started directly: ${messageOf(error)}`);
    }
  }
}

/** It keeps this process alive only while a report is due. */
class Helper {
  isReady = false;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  private readonly waiting = new Map<number, (ending?: CommandResult) => void>();
  private lastId = 0;

  constructor(onEnd: () => void) {
    // By package name, which holds in the sources, in `dist` and in an app that bundles this code.
    this.child = fork(createRequire(import.meta.url).resolve('@germane/git/internal/launcher'), {
      cwd: '/',
      env: { ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    this.child.on('message', (report: Report | 'ready') => {
      if (report === 'ready') this.isReady = true;
      else this.waiting.get(report.id)?.(report.ending);
    });
    this.ended = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() => {
      onEnd();
      for (const answer of this.waiting.values()) answer();
    });
    this.holdProcess(false);
  }

  async run(command: Command, input: string | undefined, signal: AbortSignal): Promise<CommandResult | undefined> {
    const id = ++this.lastId;
    const report = new Promise<CommandResult | undefined>((resolve) => this.waiting.set(id, resolve));
    this.holdProcess(true);
    this.send({ id, command, input });
    try {
      return await abortable(report, signal);
    } finally {
      if (signal.aborted) this.send({ id });
      this.waiting.delete(id);
      if (this.waiting.size === 0 && this.child.connected) this.holdProcess(false);
    }
  }

  async dismiss(): Promise<void> {
    this.holdProcess(true);
    if (!this.isReady) this.child.kill();
    else if (this.child.connected) this.child.disconnect();
    await this.ended;
  }

  /** If it cannot be sent, the helper is ending, which answers all orders. */
  private send(order: Order): void {
    this.child.send(order, () => undefined);
  }

  private holdProcess(hold: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[hold ? 'ref' : 'unref']();
  }
}
