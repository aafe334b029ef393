import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

const running: Server[] = [];

/** Starts an HTTP server on a free loopback port. It runs until the test file ends. */
export async function serve(respond: RequestListener): Promise<{ server: Server; port: number; url: string }> {
  const server = createServer(respond);
  running.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}` };
}

export function closeServers(): void {
  for (const server of running.splice(0)) server.close().closeAllConnections();
}
