import { once } from 'node:events';
import { createServer } from 'node:http';
import { MarbledClient } from '../../src/client/index.js';
import { collectGarbage } from './collecting.native.js';

/** Sends one event on each connection, and then nothing more. */
const server = createServer((_request, response) => {
  const version = closings.push(once(response, 'close'));
  response.write(`data: ${JSON.stringify({ id: `n${version}`, version, events: [] })}\n\n`);
});
let closings;
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
beforeEach(() => (closings = []));
afterAll(() => server.close().closeAllConnections());

describe.each([
  ['Node’s fetch', undefined],
  ['a fetch that sends a copy of the request', (request) => fetch(new Request(request))],
])('after a garbage collection, with %s,', (_name, fetch) => {
  const clientWith = (options) =>
    new MarbledClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, fetch, ...options });

  test.each([
    ['myTurns', (options) => clientWith().myTurns(options)],
    ['gameEvents', (options) => clientWith().gameEvents('g', {}, options)],
  ])(
    'an abort ends %s and closes its connection',
    async (_stream, open) => {
      const stop = new AbortController();
      const items = open({ signal: stop.signal });
      await items.next();
      const waiting = items.next();
      await collectGarbage();
      stop.abort();
      expect(await waiting).toEqual({ done: true, value: undefined });
      await closings[0];
    },
    15_000,
  );

  test('a silent stream is closed and opened again', async () => {
    const entries = clientWith({ silenceMs: 50, backoffMs: 0 }).gameEvents('g');
    await entries.next();
    await collectGarbage();
    expect((await entries.next()).value.version).toBe(2);
    await entries.return();
    await Promise.all(closings);
  }, 15_000);

  test('an abort ends a call whose answer stops half way', async () => {
    const [stop, reason] = [new AbortController(), new Error('Enough')];
    const call = clientWith().me({ signal: stop.signal });
    await once(server, 'request');
    await collectGarbage();
    await collectGarbage();
    stop.abort(reason);
    await expect(call).rejects.toBe(reason);
  }, 15_000);
});
