import { on } from 'node:events';
import { createInterface, type Interface } from 'node:readline';

const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const PROMPTS = { first: '> ', more: '. ' };

/** Reads the user's messages. A paste of several lines is one message, as are lines that end in a backslash. */
export class MessageReader {
  readonly isInteractive = process.stdin.isTTY === true && process.stderr.isTTY === true;
  private readonly lines: Interface;
  private isPasting = false;
  private unsentLines: string[] = [];
  private isClosed = false;

  /** `history` is for the arrow keys, the newest first. */
  constructor(history: readonly string[], completions: readonly string[]) {
    this.lines = createInterface({
      input: process.stdin,
      output: this.isInteractive ? process.stderr : undefined,
      prompt: PROMPTS.first,
      history: [...history],
      historySize: 200,
      completer: (line: string) => [completions.filter((word) => line !== '' && word.startsWith(line)), line],
    });
    this.lines.on('line', (line) => this.addLine(line)).once('close', () => this.onClose());
    if (!this.isInteractive) return;
    process.stderr.write(BRACKETED_PASTE.on);
    process.stdin.on('keypress', (_, key?: { name?: string }) => {
      if (key?.name?.startsWith('paste-')) this.isPasting = key.name === 'paste-start';
    });
  }

  async *messages(signal: AbortSignal): AsyncIterable<string> {
    const messages = on(this.lines, 'message', { close: ['close'], signal });
    this.prompt(PROMPTS.first);
    for await (const [message] of messages) {
      yield message;
      this.prompt(PROMPTS.first);
    }
  }

  /** On a terminal, Ctrl-C is a key and not a signal. */
  onInterrupt(listener: () => void): void {
    this.lines.on('SIGINT', listener);
  }

  /** Discards what has been typed, and returns whether there was anything. */
  clearDraft(): boolean {
    const hadDraft = this.lines.line !== '' || this.unsentLines.length > 0;
    this.unsentLines = [];
    this.lines.write(null, { ctrl: true, name: 'e' });
    this.lines.write(null, { ctrl: true, name: 'u' });
    this.prompt(PROMPTS.first);
    return hadDraft;
  }

  close(): void {
    this.lines.close();
  }

  private addLine(line: string): void {
    const continues = this.isPasting || line.endsWith('\\');
    this.unsentLines.push(continues && !this.isPasting ? line.slice(0, -1) : line);
    if (continues) this.prompt(PROMPTS.more);
    else this.lines.emit('message', this.unsentLines.splice(0).join('\n'));
  }

  private prompt(text: string): void {
    if (!this.isInteractive || this.isClosed) return;
    this.lines.setPrompt(text);
    this.lines.prompt(true);
  }

  private onClose(): void {
    this.isClosed = true;
    if (this.unsentLines.length > 0) this.lines.emit('message', this.unsentLines.splice(0).join('\n'));
    if (this.isInteractive) process.stderr.write(`${BRACKETED_PASTE.off}\n`);
  }
}
