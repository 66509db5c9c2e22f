import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { Caller, DUEL, register, until } from '../support/api.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { openStreamsOf, rawSocket } from './connections.js';

// A service that let any of these tests fill its memory would die, and fail the suite.
const METRICS_TOKEN = 'm'.repeat(32);
const service = useService(
  { METRICS_TOKEN, RATE_LIMIT: 'on', NODE_OPTIONS: '--max-old-space-size=160' },
  { ownProcess: true },
);
const nobody = new Caller(service);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const openStreams = () => openStreamsOf(service, METRICS_TOKEN);

describe('a reader that never reads', () => {
  let host, game;

  // A game whose stream is far more than the kernel buffers for a connection.
  beforeAll(async () => {
    host = await register(service);
    const short = await host.act(
      await host.create({ ruleset: DUEL, metadata: { padding: 'x'.repeat(2000) } }),
      'cancel',
    );
    const record = await host.read(`/v1/games/${short.id}/export`);
    const [first, last] = record.entries;
    const filler = times(4000, (n) => ({
      ...last,
      events: [{ type: 'AutoPlayChanged', seat: 0, autoPlay: n % 2 === 0 }],
    }));
    const entries = [first, ...filler, last].map((entry, index) => ({
      ...entry,
      version: index + 1,
    }));
    game = await host.ok('post', '/v1/games/import', { ...record, entries });
  });

  test('is sent only what its connection holds, over SSE', async () => {
    const path = `/v1/games/${game.id}/stream?include=game&watch=${game.watch}`;
    const deaf = times(25, () => connect(new URL(service.url).port, '127.0.0.1').pause());
    for (const socket of deaf) socket.write(`GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`);
    // Each deaf reader had the same chance to run as this one, which is sent the whole game.
    const entries = await (await listen(host, path)).end();
    expect(JSON.stringify(entries).length).toBeGreaterThan(10e6);
    expect(await openStreams()).toBe(deaf.length);
    for (const socket of deaf) socket.destroy();
    await until(async () => (await openStreams()) === 0);
  }, 180_000);

  test('gets every entry once it does read, even on a stream queued behind another request', async () => {
    const socket = connect(new URL(service.url).port, '127.0.0.1').pause();
    const paths = ['/health', `/v1/games/${game.id}/stream?include=game&watch=${game.watch}`];
    socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`).join(''));
    await (await listen(host, paths[1])).end();
    expect(await openStreams()).toBe(1);

    const sent = await text(socket);
    expect(sent.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 200']);
    expect(sent.match(/^id: .*/gm)).toEqual(times(game.version, (index) => `id: ${index + 1}`));
  });

  test('leaves no stream open if it hangs up as it subscribes', async () => {
    const socket = await rawSocket(host);
    const query = `subscription { myTurns { id } }`;
    for (const id of ['1', '2'])
      socket.send(JSON.stringify({ type: 'subscribe', id, payload: { query } }));
    socket.close();
    await once(socket, 'close');
    await host.read('/v1/me');
    await until(async () => (await openStreams()) === 0);
  });

  test('is dropped if it keeps asking over a WebSocket', async () => {
    const socket = await rawSocket(host);
    const query = `{ gameLog(gameId: "${game.id}", first: 200) { nodes { game { metadata } } } }`;
    socket.pause();
    let id = 0;
    await until(() => {
      for (const last = id + 5; id < last; id++)
        socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query } }));
      return socket.readyState !== WebSocket.OPEN;
    });
    expect((await nobody.get('/health')).status).toBe(200);
  });
});
