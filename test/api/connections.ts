import { once } from 'node:events';
import WebSocket from 'ws';
import { Caller } from '../support/api.js';
import { socketUrl } from '../support/streams.js';

export async function openStreamsOf(service, metricsToken) {
  const { text } = await new Caller(service, metricsToken).get('/metrics');
  return Number(/^marbled_open_streams (.*)/m.exec(text)[1]);
}

export async function rawSocket(caller) {
  const socket = new WebSocket(socketUrl(caller.service), 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: caller.headers }));
  await once(socket, 'message');
  return socket.on('error', () => undefined);
}
