import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import {
  abortable,
  type ChatModel,
  GermaneError,
  type Message,
  promptText,
  type ReplyPart,
  shortened,
} from '@germane/core';
import { SilenceTimer } from '@germane/core/internal';
import { isProgram, liesUnder, maskText, platform } from '@germane/workspace';
import { ProcessGroup } from '@germane/workspace/internal';
import type { Environment } from '../options.js';

export interface ModelCommand {
  /** A program and its arguments. */
  readonly command: readonly string[];
  /** The workspace, from which the program is kept away. */
  readonly root: string;
  readonly env: Environment;
  readonly timeoutMs: number;
  readonly window?: number;
}

/** No model writes this many characters, so a program that does is cut off. */
const MAX_REPLY_LENGTH = 4_000_000;
const STDERR_KEPT = 16_000;
const MAX_QUOTE = 400;

/** A program that takes a prompt on stdin and answers on stdout. It runs once for each prompt. */
export class CommandModel implements ChatModel {
  readonly id: string;
  readonly window?: number;

  constructor(private readonly options: ModelCommand) {
    this.id = basename(options.command[0] ?? '');
    this.window = options.window;
  }

  /** The file that would run. A bare name is never found in the workspace, even if PATH leads there. */
  findProgram(): string {
    const { command, env, root } = this.options;
    const [name = ''] = command;
    const onPath = name === this.id ? platform.placesOf(name, env).filter((file) => !liesUnder(root, file)) : [];
    const program = (isAbsolute(name) ? [name] : onPath).find(isProgram);
    if (program) return program;
    throw new GermaneError(
      'model-unavailable',
      `model.command names "${name}", which is neither a program on PATH nor the absolute path of one.`,
      'Set it to a list of a program and its arguments, such as ["claude", "-p"].',
    );
  }

  async *stream(messages: readonly Message[], signal?: AbortSignal): AsyncIterable<ReplyPart> {
    signal?.throwIfAborted();
    const { command, env, root, timeoutMs } = this.options;
    const program = this.findProgram();
    // An agent runs the hooks and reads the instructions of the folder that it starts in, so it gets an empty one.
    const folder = await mkdtemp(join(liesUnder(root, tmpdir()) ? homedir() : tmpdir(), 'germane-model-'));
    const PATH = platform.programFolders(env).filter((one) => !liesUnder(root, one));
    const ownEnv = { ...env, PATH: PATH.join(delimiter), PWD: folder };
    const group = new ProcessGroup({ program, args: command.slice(1), env: ownEnv }, folder);
    const silence = `${this.id} kept silent for ${timeoutMs / 1000} seconds.`;
    const timeout = new GermaneError('model-failed', silence, 'Try again, or raise the setting model.timeout.');
    const timer = new SilenceTimer(timeoutMs, timeout, signal);
    let hasAnswered = false;
    try {
      for await (const part of this.replyOf(group, promptText({ messages }), timer)) {
        hasAnswered = true;
        yield part;
      }
    } catch (error) {
      signal?.throwIfAborted();
      const failure = timer.signal.aborted ? timeout : error;
      if (!hasAnswered || !(failure instanceof GermaneError)) throw failure;
      yield { kind: 'notice', text: failure.message };
      yield { kind: 'end', finish: 'broken' };
    } finally {
      timer.stop();
      group.kill();
      group.child.stderr.destroy();
      await group.ended;
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private async *replyOf(group: ProcessGroup, prompt: string, timer: SilenceTimer): AsyncIterable<ReplyPart> {
    const { child } = group;
    let [stderr, length] = ['', 0];
    child.stderr.on('data', (text: string) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // A program that ends without reading its input causes a write error, but its exit status says more.
    child.stdin.on('error', () => undefined).end(`${prompt}\n`);
    for await (const text of addAbortSignal(timer.signal, child.stdout.setEncoding('utf8'))) {
      timer.restart();
      yield { kind: 'text', text };
      length += text.length;
      if (length > MAX_REPLY_LENGTH) return yield { kind: 'end', finish: 'length' };
    }
    await abortable(group.ended, timer.signal);
    if (child.exitCode === 0) return yield { kind: 'end', finish: 'stop' };
    const lastWords = (await maskText(stderr)).text.trim().split('\n').slice(-3).join(' ');
    const ending = child.pid
      ? `stopped with ${child.signalCode ?? `status ${child.exitCode}`}`
      : 'could not be started';
    const message = `${this.id} ${ending}${lastWords && ` (${shortened(lastWords, MAX_QUOTE)})`}.`;
    throw new GermaneError('model-failed', message, 'Check model.command by running it in a terminal.');
  }
}
