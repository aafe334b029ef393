// Each call of a trial is a process of its own, so a relay keeps one MCP connection open for them all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

interface Result {
  readonly instructions?: string;
  readonly tools?: readonly { name: string; description: string; inputSchema: object }[];
  readonly content?: readonly { text: string }[];
}

const RELAY = fileURLToPath(new URL('relay.js', import.meta.url));

export async function askServer(
  { socket, tree, home }: { socket: string; tree: string; home: string },
  method: string,
  params: object,
): Promise<Result> {
  if (!existsSync(socket)) {
    const env = { ...process.env, GERMANE_HOME: home, GERMANE_EMBEDDER: 'none' };
    const relay = spawn(process.execPath, [RELAY, socket], {
      cwd: tree,
      env,
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    await once(relay, 'disconnect');
    relay.unref();
  }
  return JSON.parse(await text(connect(socket).end(JSON.stringify({ method, params })))).result;
}

export async function stopServer(socket: string): Promise<void> {
  if (existsSync(socket)) await text(connect(socket).end());
}
