import type { Socket } from 'node:net';
import {
  createMessageConnection,
  type MessageConnection,
  SocketMessageReader,
  SocketMessageWriter,
} from 'vscode-jsonrpc/node';

/** JSON-RPC over a socket. When that closes, for whatever cause, `closed` aborts and every request that waits rejects. */
export function connectionOver(socket: Socket): { connection: MessageConnection; closed: AbortSignal } {
  const reader = new SocketMessageReader(socket);
  // Its timer for half a message would otherwise keep the process alive after the other end has died.
  reader.partialMessageTimeout = 0;
  const connection = createMessageConnection(reader, new QuietWriter(socket));
  const closing = new AbortController();
  connection.onError(() => socket.destroy());
  socket.on('error', () => socket.destroy());
  socket.once('close', () => {
    closing.abort();
    connection.dispose();
  });
  return { connection, closed: closing.signal };
}

/** The library turns a request that it cannot write into an unhandled rejection. The socket's closing reports it. */
class QuietWriter extends SocketMessageWriter {
  override write(...message: Parameters<SocketMessageWriter['write']>): Promise<void> {
    return super.write(...message).catch(() => undefined);
  }
}
