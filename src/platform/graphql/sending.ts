import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Inserts } from '../workers/deferred-list.js';

/**
 * Sends a message with its deferred lists put in. What one turn of the event loop sends to a reader
 * goes in one write, as Node does for HTTP. Where the reader lags, it gives a promise to wait for.
 */
export function sendOver(
  socket: WebSocket,
  stream: Duplex,
  inserts: Inserts,
  message: string,
): Promise<void> | void {
  if (stream.writableCorked === 0) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  const pieces = inserts.isEmpty ? [message] : (inserts.piecesOf(message) as Uint8Array[]);
  const last = pieces.pop() ?? '';
  for (const piece of pieces) socket.send(piece, { binary: false, fin: false });
  const hasRoom = socket.bufferedAmount + last.length < stream.writableHighWaterMark;
  if (hasRoom) return socket.send(last, { binary: false });
  return new Promise((resolve) => socket.send(last, { binary: false }, () => resolve()));
}
