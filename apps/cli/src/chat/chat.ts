import { randomBytes } from 'node:crypto';
import { GermaneError, type Pack } from '@germane/core';
import type { Engine, LookupOptions, PackOptions } from '@germane/engine';
import { printAnswer } from '../commands/sending.js';
import { reportFailure } from '../failure.js';
import type { Session } from '../session.js';
import { colours, printable, printToStderr } from '../terminal.js';
import { MessageReader } from './message-reader.js';
import { isSlashCommand, runSlashCommand, SLASH_NAMES } from './slash-commands.js';

export interface ChatOptions extends PackOptions, LookupOptions {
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
    this.conversation = options.conversation ?? newConversationName();
    this.attachments = [...(options.attach ?? [])];
  }

  async run(): Promise<void> {
    const earlier = await this.engine.memory.list({ conversation: this.conversation });
    const questions = earlier.flatMap(({ role, text }) =>
      role === 'user' && !text.includes('\n') ? printable(text) : [],
    );
    const reader = new MessageReader(questions.reverse(), SLASH_NAMES);
    reader.onInterrupt(() => {
      if (this.turn) this.turn.abort();
      else if (!reader.clearDraft()) reader.close();
    });
    this.printHeading(earlier.length);
    try {
      for await (const message of reader.messages(this.session.signal)) {
        await this.handle(message.trim()).catch((error: unknown) => this.report(error, reader.isInteractive));
        if (this.isOver) break;
      }
    } finally {
      reader.close();
      if (reader.isInteractive) process.exitCode = 0;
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
    this.conversation = newConversationName();
    this.printHeading(0);
  }

  leave(): void {
    this.isOver = true;
  }

  private async handle(message: string): Promise<void> {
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

  private async report(error: unknown, isInteractive: boolean): Promise<void> {
    this.session.signal.throwIfAborted();
    if (isInteractive && error instanceof Error && error.name === 'AbortError') printToStderr('Stopped.');
    else process.exitCode = await reportFailure(error, { json: this.session.json, verbose: false });
  }

  private printHeading(turns: number): void {
    const past = turns > 0 ? `, with ${turns} earlier turns` : '';
    process.stderr.write(
      `${colours.dim(printable(`Conversation ${this.conversation}${past}. /help lists the commands.`))}\n`,
    );
  }
}

function newConversationName(): string {
  return `chat-${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
}
