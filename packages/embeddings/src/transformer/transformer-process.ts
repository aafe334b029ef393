import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { abortable } from '@germane/core';
import { cannotRun } from '../model.js';
import type { ModelFiles } from '../model-files.js';
import type { EmbedReply, EmbedRequest } from './messages.js';

/** One child that runs the model. It keeps this process alive only while a request is pending. */
export class TransformerProcess {
  isAlive = true;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private readonly waiting = new Map<number, (reply: EmbedReply) => void>();
  private nextId = 0;
  private stderr = '';

  constructor(private readonly files: ModelFiles) {
    this.child = startChild(files);
    this.child.stderr?.on('data', (bytes) => {
      this.stderr = (this.stderr + bytes).slice(-4096);
    });
    this.child.on('message', (reply: EmbedReply) => this.waiting.get(reply.id)?.(reply));
    this.child.on('error', (error) => this.fail(error.message));
    this.child.on('close', (code, signal) => this.fail(this.describeExit(signal ?? `status ${code}`)));
    this.closed = new Promise((resolve) => this.child.on('close', () => resolve()));
    this.keepParentAlive(false);
  }

  async embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]> {
    const id = this.nextId++;
    try {
      const reply = await abortable(this.send({ id, texts }), signal);
      if ('failure' in reply) throw cannotRun(this.files.folder, reply.failure);
      // Each vector arrives as a view into the whole message's buffer, so it is copied.
      return reply.vectors.map((vector) => new Float32Array(vector));
    } finally {
      this.waiting.delete(id);
      this.keepParentAlive(this.waiting.size > 0 || this.child.killed);
    }
  }

  async dispose(): Promise<void> {
    if (!this.isAlive) return;
    this.keepParentAlive(true);
    this.child.kill('SIGKILL');
    await this.closed;
  }

  private send(request: EmbedRequest): Promise<EmbedReply> {
    return new Promise((resolve) => {
      this.waiting.set(request.id, resolve);
      this.keepParentAlive(true);
      // A child that cannot be reached is ended, and its `close` event tells the waiters why.
      this.child.send(request, (error) => error && this.child.kill('SIGKILL'));
    });
  }

  private keepParentAlive(isNeeded: boolean): void {
    for (const handle of [this.child, this.child.channel, this.child.stderr as Socket | null]) {
      if (isNeeded) handle?.ref();
      else handle?.unref();
    }
  }

  private describeExit(how: string): string {
    const complaint = /^\w*Error\b.*/m.exec(this.stderr)?.[0];
    return `its process ended with ${how}${complaint ? ` (${complaint})` : ''}`;
  }

  private fail(failure: string): void {
    this.isAlive = false;
    for (const [id, resolve] of this.waiting) resolve({ id, failure });
  }
}

function startChild({ folder, weights }: ModelFiles): ChildProcess {
  const script = createRequire(import.meta.url).resolve('@germane/embeddings/transformer-child');
  // The child uses no network, and Node would parse every certificate before it starts.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  return fork(script, [folder, weights], {
    // Without this, the runtime refuses a model that lists a newer operator set, even one that it never uses.
    env: { ...env, ALLOW_RELEASED_ONNX_OPSET_ONLY: '0' },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
}
