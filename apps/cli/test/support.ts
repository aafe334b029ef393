import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promptText } from '@germane/core';
import { eventually, faultyServer, Scratch } from '@germane/test-kit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export const BIN = fileURLToPath(new URL('../bin/germane.js', import.meta.url));

export const SHOP = `
  --- tax.ts
  export function vat(net: number): number {
    return net * 0.2;
  }
  --- cart.ts
  import { vat } from './tax';
  export const due = vat(40);
`;

const clients = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

/**
 * Someone who runs the built command in a folder, with a home of their own and no embedding model.
 * `settings` go into that home, and `prelude` is shell code that runs before each command.
 */
export function user({ root }, { env = {}, settings = undefined, prelude = undefined } = {}) {
  const { PATH, HOME, TMPDIR } = process.env;
  const home = Scratch.folder(settings ? { 'settings.json': JSON.stringify(settings) } : {});
  const options = { cwd: root, env: { PATH, HOME, TMPDIR, GERMANE_HOME: home.root, GERMANE_EMBEDDER: 'none', ...env } };
  const shell = prelude ? ['/bin/sh', '-c', `${prelude} && exec "$@"`, 'sh'] : [];
  const [command, ...launch] = [...shell, process.execPath, BIN];
  const start = (...args) => spawn(command, [...launch, ...args], options);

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

  /** Connects a real MCP client. Returns a function that calls a tool, and whose `tools` lists them. */
  async function agent(args = [], client = new Client({ name: 'test', version: '0' })) {
    clients.push(client);
    await client.connect(
      new StdioClientTransport({ command, args: [...launch, 'mcp', ...args], ...options, stderr: 'ignore' }),
    );
    // Once it has the tools, the client checks each reply against its schema.
    const { tools } = await client.listTools();
    const call = (name, input = {}, how = {}) =>
      client.callTool({ name, arguments: input }, undefined, { timeout: 120_000, ...how });
    return Object.assign(call, { tools });
  }

  return { home: options.env.GERMANE_HOME, env: options.env, start, pipe, run, json, agent };
}

/** Settings for a TypeScript server that never answers. `ids` waits for it to start, and gives its process ids. */
export function stuckServer(fault) {
  const idFile = Scratch.folder().path('ids');
  const ids = () => eventually(() => existsSync(idFile)).then(() => JSON.parse(readFileSync(idFile, 'utf8')));
  return { settings: { 'servers.typescript': faultyServer(fault, idFile), 'servers.timeout': 3600 }, ids };
}

export const promptOf = ({ prompt }) => promptText(prompt);
