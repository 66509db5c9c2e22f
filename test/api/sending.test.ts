import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import WebSocket, { WebSocketServer } from 'ws';
import { sendOver } from '../../dist/src/platform/graphql/sending.js';
import { Inserts } from '../../dist/src/platform/workers/deferred-list.js';
import { until } from '../support/api.js';

test('a sender is made to wait for a WebSocket that is not read, which later gets every message', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(reader, 'open')]);
  try {
    const heard = [];
    reader.on('message', (data) => heard.push(parseInt(data))).pause();
    // Far more than the kernel holds for a connection.
    const [messages, padding] = [6000, ' '.repeat(4000)];
    let sent = 0;
    const sending = (async () => {
      while (sent < messages)
        await sendOver(socket, request.socket, new Inserts(), `${sent++}${padding}`);
    })();
    for (let before = -1; before !== sent; await setImmediate()) before = sent;
    expect(sent).toBeLessThan(messages);
    expect(socket.bufferedAmount).toBeLessThan(100_000);

    reader.resume();
    await sending;
    await until(() => heard.length === messages);
    expect(heard).toEqual(heard.map((_, index) => index));
  } finally {
    reader.terminate();
    server.close();
  }
});
