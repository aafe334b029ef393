import { on } from 'node:events';
import { createInterface, type Interface } from 'node:readline';

const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const PROMPTS = { first: '> ', more: '. ' };

/** What the user types. A paste of several lines is one message, as are lines that end in a backslash. */
export class Typist {
  readonly isLive = process.stdin.isTTY === true && process.stderr.isTTY === true;
  private readonly lines: Interface;
  private isPasting = false;
  private held: string[] = [];
  private isClosed = false;

  /** `history` is for the arrow keys, the newest first. */
  constructor(history: readonly string[], words: readonly string[]) {
    this.lines = createInterface({
      input: process.stdin,
      output: this.isLive ? process.stderr : undefined,
      prompt: PROMPTS.first,
      history: [...history],
      historySize: 200,
      completer: (line: string) => [words.filter((word) => line !== '' && word.startsWith(line)), line],
    });
    this.lines.on('line', (line) => this.take(line)).once('close', () => this.leave());
    if (!this.isLive) return;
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

  /** Says whether there was anything to drop. */
  dropDraft(): boolean {
    const hadDraft = this.lines.line !== '' || this.held.length > 0;
    this.held = [];
    this.lines.write(null, { ctrl: true, name: 'e' });
    this.lines.write(null, { ctrl: true, name: 'u' });
    this.prompt(PROMPTS.first);
    return hadDraft;
  }

  close(): void {
    this.lines.close();
  }

  private take(line: string): void {
    const goesOn = this.isPasting || line.endsWith('\\');
    this.held.push(goesOn && !this.isPasting ? line.slice(0, -1) : line);
    if (goesOn) this.prompt(PROMPTS.more);
    else this.lines.emit('message', this.held.splice(0).join('\n'));
  }

  private prompt(text: string): void {
    if (!this.isLive || this.isClosed) return;
    this.lines.setPrompt(text);
    this.lines.prompt(true);
  }

  private leave(): void {
    this.isClosed = true;
    if (this.held.length > 0) this.lines.emit('message', this.held.splice(0).join('\n'));
    if (this.isLive) process.stderr.write(`${BRACKETED_PASTE.off}\n`);
  }
}
