import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { promptText } from '@germane/core';
import { scratchFolder } from '@germane/test-kit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { BIN } from './support.js';

const clients = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

/** Someone with a home of their own, who uses the built command. `prelude` is shell code that runs first. */
export function user({ root }, { env = {}, prelude = 'true' } = {}) {
  const { PATH, HOME, TMPDIR } = process.env;
  const fullEnv = { PATH, HOME, TMPDIR, GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: 'none', ...env };
  const viaShell = (args) => ['-c', `${prelude} && exec "$@"`, 'sh', process.execPath, BIN, ...args];
  const start = (...args) => spawn('/bin/sh', viaShell(args), { cwd: root, env: fullEnv });

  async function pipe(input, ...args) {
    const child = start(...args);
    // A command may refuse its input before it has read all of it.
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status };
  }

  const run = (...args) => pipe(undefined, ...args);

  async function json(...args) {
    const result = await run('--json', ...args);
    if (result.status !== 0) throw new Error(`germane ${args.join(' ')}: ${JSON.stringify(result)}`);
    return JSON.parse(result.stdout);
  }

  /** Connects a real MCP client, and returns its way to call a tool. */
  async function agent() {
    const client = new Client({ name: 'test', version: '0' });
    clients.push(client);
    const options = { command: '/bin/sh', args: viaShell(['mcp']), cwd: root, env: fullEnv, stderr: 'ignore' };
    await client.connect(new StdioClientTransport(options));
    return (name, input = {}) => client.callTool({ name, arguments: input }, undefined, { timeout: 120_000 });
  }

  return { home: fullEnv.GERMANE_HOME, env: fullEnv, start, pipe, run, json, agent };
}

export const promptOf = ({ prompt }) => promptText(prompt);
