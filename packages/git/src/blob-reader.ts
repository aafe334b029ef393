import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { type Logger, messageOf } from '@germane/core';

/** A blob's bytes, its size if that is over the limit, or nothing if the repository lacks it. */
export type BlobAnswer = Buffer | number | undefined;

interface Request {
  readonly id: string;
  readonly limit: number;
  readonly resolve: (answer: BlobAnswer) => void;
}

/** Reads blobs through one `git cat-file --batch`, which keeps this process alive only while a read is waiting. */
export class BlobReader {
  private child?: ChildProcessWithoutNullStreams;
  private closed: Promise<void> = Promise.resolve();
  private disposed = false;
  private readonly waiting: Request[] = [];
  private header = '';
  private body?: { readonly size: number; readonly chunks: Buffer[]; remaining: number };

  constructor(
    private readonly spawn: () => ChildProcessWithoutNullStreams,
    private readonly logger: Logger,
  ) {}

  read(id: string, limit: number): Promise<BlobAnswer> {
    return new Promise((resolve) => {
      this.waiting.push({ id, limit, resolve });
      this.ask(id);
    });
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    this.keepAlive(true);
    this.child?.kill();
    await this.closed;
  }

  private ask(id: string): void {
    try {
      this.child ??= this.start();
    } catch (error) {
      this.logger.debug(`git cat-file: ${messageOf(error)}`);
      for (const { resolve } of this.waiting.splice(0)) resolve(undefined);
      return;
    }
    this.keepAlive(true);
    const { stdin } = this.child;
    // Each write wakes git, so the ids that are asked for together go in one.
    stdin.cork();
    stdin.write(`${id}\n`);
    process.nextTick(() => stdin.uncork());
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = this.spawn();
    const log = (error: unknown): void => this.logger.debug(`git cat-file: ${messageOf(error)}`);
    child.on('error', log);
    child.stdin.on('error', log);
    child.stderr.on('data', log);
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    this.closed = new Promise((resolve) => child.on('close', () => resolve(this.recover())));
    return child;
  }

  /** Git dies on a corrupt blob, or on one that a partial clone lacks. Only that read fails: a new git gets the rest. */
  private recover(): void {
    this.child = undefined;
    this.answer(undefined);
    if (this.disposed) for (const { resolve } of this.waiting.splice(0)) resolve(undefined);
    for (const { id } of this.waiting) this.ask(id);
  }

  private receive(chunk: Buffer): void {
    let rest = chunk;
    while (rest.length > 0) rest = rest.subarray(this.takeBody(rest) ?? this.takeHeader(rest));
  }

  private takeHeader(bytes: Buffer): number {
    const length = bytes.indexOf('\n') + 1 || bytes.length;
    this.header += bytes.toString('latin1', 0, length);
    if (!this.header.endsWith('\n')) return length;
    const size = Number(/^[\da-f]+ \w+ (\d+)\n/.exec(this.header)?.[1]);
    if (Number.isNaN(size)) this.answer(undefined);
    else this.body = { size, chunks: [], remaining: size + '\n'.length };
    return length;
  }

  private takeBody(bytes: Buffer): number | undefined {
    const { body } = this;
    if (!body) return undefined;
    const part = bytes.subarray(0, body.remaining);
    const wanted = body.size <= (this.waiting[0]?.limit ?? 0);
    if (wanted) body.chunks.push(part);
    body.remaining -= part.length;
    if (body.remaining === 0) this.answer(wanted ? Buffer.concat(body.chunks, body.size) : body.size);
    return part.length;
  }

  private answer(answer: BlobAnswer): void {
    this.header = '';
    this.body = undefined;
    this.waiting.shift()?.resolve(answer);
    if (this.waiting.length === 0 && !this.disposed) this.keepAlive(false);
  }

  private keepAlive(isBusy: boolean): void {
    if (!this.child) return;
    const pipes = [this.child.stdin, this.child.stdout, this.child.stderr] as Socket[];
    for (const handle of [this.child, ...pipes]) handle[isBusy ? 'ref' : 'unref']();
  }
}
