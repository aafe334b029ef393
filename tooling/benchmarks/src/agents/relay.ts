// Runs `germane mcp --text`, and passes it the requests that arrive on a socket. An empty request ends both.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const GERMANE = fileURLToPath(new URL('../../../../apps/cli/bin/germane.js', import.meta.url));
const LIFETIME_MS = 20 * 60_000;

const germane = spawn(process.execPath, [GERMANE, 'mcp', '--text'], { stdio: ['pipe', 'pipe', 'ignore'] });
const replies = new EventEmitter();
createInterface(germane.stdout).on('line', (line) => replies.emit(String(JSON.parse(line).id), line));
let lastId = 0;

function send(message: object): void {
  germane.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
}

async function request(message: object): Promise<string> {
  send({ ...message, id: ++lastId });
  return (await once(replies, String(lastId)))[0];
}

const clientInfo = { name: 'trial', version: '0' };
const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
const greeting = await request({ method: 'initialize', params });
send({ method: 'notifications/initialized' });

/** A connection is initialized once, so a later wish for the server's instructions gets the first reply. */
async function answer(message: { method: string }): Promise<string> {
  return message.method === 'initialize' ? greeting : request(message);
}

const server = createServer({ allowHalfOpen: true }, async (socket) => {
  const chunks: Buffer[] = [];
  await once(
    socket.on('data', (chunk: Buffer) => chunks.push(chunk)),
    'end',
  );
  if (chunks.length === 0) germane.stdin.end();
  socket.end(chunks.length > 0 ? await answer(JSON.parse(Buffer.concat(chunks).toString())) : '');
}).listen(process.argv[2], () => process.disconnect?.());
germane.once('exit', () => server.close());
setTimeout(() => germane.stdin.end(), LIFETIME_MS).unref();
