import { randomBytes } from 'node:crypto';
import { GermaneError, type Pack } from '@germane/core';
import type { Engine, PackOptions } from '@germane/engine';
import { printAnswer } from '../commands/sending.js';
import { reportFailure } from '../failure.js';
import type { Session } from '../session.js';
import { colours, printable, printToStderr } from '../terminal.js';
import { isSlashCommand, runSlashCommand, SLASH_NAMES } from './slash-commands.js';
import { Typist } from './typist.js';

export interface ChatOptions extends PackOptions {
  readonly conversation?: string;
  readonly explain?: boolean;
}

/** A conversation at the terminal. A failed turn is reported, and the chat goes on. */
export class Chat {
  readonly engine: Engine;
  private conversation: string;
  private attachments: string[];
  private pack?: Pack;
  private turn?: AbortController;
  private isOver = false;

  constructor(
    private readonly session: Session,
    private readonly options: ChatOptions,
  ) {
    this.engine = session.engine;
    this.conversation = options.conversation ?? freshName();
    this.attachments = [...(options.attach ?? [])];
  }

  async run(): Promise<void> {
    const earlier = await this.engine.memory.list({ conversation: this.conversation });
    const questions = earlier.flatMap(({ role, text }) =>
      role === 'user' && !text.includes('\n') ? printable(text) : [],
    );
    const typist = new Typist(questions.reverse(), SLASH_NAMES);
    typist.onInterrupt(() => {
      if (this.turn) this.turn.abort();
      else if (!typist.dropDraft()) typist.close();
    });
    this.announce(earlier.length);
    try {
      for await (const message of typist.messages(this.session.signal)) {
        await this.take(message.trim()).catch((error: unknown) => this.report(error, typist.isLive));
        if (this.isOver) break;
      }
    } finally {
      typist.close();
      if (typist.isLive) process.exitCode = 0;
    }
  }

  get lastPack(): Pack {
    if (this.pack) return this.pack;
    throw new GermaneError('usage', 'There is no prompt yet.', 'Ask a question first.');
  }

  async attach(file: string): Promise<void> {
    await this.engine.checkAttachment(file);
    this.attachments.push(file);
  }

  async showTurns(): Promise<void> {
    const turns = await this.engine.memory.list({ conversation: this.conversation });
    for (const { role, text } of turns) printToStderr(text, colours.cyan(`${role}:`));
  }

  startOver(): void {
    this.conversation = freshName();
    this.announce(0);
  }

  leave(): void {
    this.isOver = true;
  }

  private async take(message: string): Promise<void> {
    if (isSlashCommand(message)) return runSlashCommand(message, this);
    if (!message) return;
    this.turn = new AbortController();
    const { conversation, attachments: attach, options, session } = this;
    const signal = AbortSignal.any([this.turn.signal, session.signal]);
    const request = { ...options, task: 'ask', question: message, conversation, attach, signal } as const;
    try {
      [this.pack] = (await printAnswer(request, options.explain, session)).packs;
      this.attachments = [];
    } finally {
      this.turn = undefined;
    }
  }

  private async report(error: unknown, isLive: boolean): Promise<void> {
    this.session.signal.throwIfAborted();
    if (isLive && error instanceof Error && error.name === 'AbortError') printToStderr('Stopped.');
    else process.exitCode = await reportFailure(error, { json: this.session.json, verbose: false });
  }

  private announce(turns: number): void {
    const past = turns > 0 ? `, with ${turns} earlier turns` : '';
    process.stderr.write(
      `${colours.dim(printable(`Conversation ${this.conversation}${past}. /help lists the commands.`))}\n`,
    );
  }
}

function freshName(): string {
  return `chat-${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
}
