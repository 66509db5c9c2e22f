import { ApiError, ConnectionError, MarbledClient, randomKey } from '../../src/client/index.js';
import { lost, never, ok, problem, scriptedClient } from './support.js';

const GAME = { id: 'g', version: 7 };
const keysOf = (requests) => requests.map(({ headers }) => headers.get('idempotency-key'));

test('every attempt at a move has one key and the version, and the next move a new key', async () => {
  const { client, requests } = scriptedClient([lost, problem(503, 'UNAVAILABLE'), ok({})]);
  await client.makeMove(GAME, 'pass');
  await client.makeMove(GAME, { move: 'pass' });
  const [first, second, third, next] = keysOf(requests);
  expect(first).toMatch(/^[0-9a-f]{32}$/);
  expect([second, third]).toEqual([first, first]);
  expect(next).not.toBe(first);
  for (const request of requests)
    expect(await request.json()).toEqual({ move: 'pass', version: 7 });
});

test('a move with no version is not sent', async () => {
  const { client, requests } = scriptedClient([ok({})]);
  await expect(client.makeMove('g', 'pass')).rejects.toThrow('id and version');
  expect(requests).toEqual([]);
});

test('a caller’s own key is used', async () => {
  const { client, requests } = scriptedClient([ok({})]);
  await client.resignGame('g', { idempotencyKey: 'mine' });
  expect(keysOf(requests)).toEqual(['mine']);
});

test('keys are made without crypto.randomUUID', () => {
  Object.defineProperty(crypto, 'randomUUID', { value: undefined, configurable: true });
  try {
    expect(new Set(Array.from({ length: 100 }, randomKey)).size).toBe(100);
  } finally {
    delete crypto.randomUUID;
  }
});

test('waits double, and the last error is thrown when the retries are spent', async () => {
  const { client, requests, waits } = scriptedClient([lost], { retries: 3, backoffMs: 100 });
  await expect(client.me()).rejects.toBeInstanceOf(ConnectionError);
  expect(requests).toHaveLength(4);
  expect(waits.map((ms) => Math.floor(Math.log2(ms / 50)))).toEqual([0, 1, 2]);
});

test('Retry-After is waited for, by calls and by streams', async () => {
  const busy = problem(429, 'RATE_LIMITED', { 'retry-after': '7' });
  const ended = () => new Response(null, { status: 204 });
  const { client, waits } = scriptedClient([busy, ok({}), busy, ended], { backoffMs: 0 });
  await client.me();
  await client.gameEvents('g').next();
  expect(waits).toEqual([7000, 7000]);
});

test.each(['900', 'Fri, 01 Jan 2100 00:00:00 GMT'])(
  'Retry-After: %s is too long to wait for',
  async (value) => {
    const { client, waits } = scriptedClient([
      problem(429, 'RATE_LIMITED', { 'retry-after': value }),
    ]);
    const error = await client.me().catch((thrown) => thrown);
    expect(error.retryAfter).toBeGreaterThanOrEqual(900);
    expect(waits).toEqual([]);
  },
);

test('a refusal is not retried', async () => {
  const { client, requests } = scriptedClient([problem(409, 'STALE_VERSION')]);
  await expect(client.makeMove(GAME, 'pass')).rejects.toMatchObject({ code: 'STALE_VERSION' });
  expect(requests).toHaveLength(1);
});

describe.each([
  ['deleteWebhook', 'id'],
  ['revokeToken', 'id'],
  ['revokeOtherTokens', undefined],
  ['deleteMe', undefined],
])('%s, which takes no key,', (method, input) => {
  test('is not sent again when it may have been carried out', async () => {
    for (const answer of [lost, problem(500, 'INTERNAL'), problem(503, 'UNAVAILABLE')]) {
      const { client, requests } = scriptedClient([answer, ok({})]);
      await expect(client[method](input)).rejects.toThrow();
      expect(requests).toHaveLength(1);
    }
  });

  test('is sent again when it was turned away', async () => {
    const { client, requests } = scriptedClient([problem(429, 'RATE_LIMITED'), ok({})]);
    await client[method](input);
    expect(requests).toHaveLength(2);
  });
});

test('each attempt has a timeout of its own', async () => {
  const { client, requests } = scriptedClient([never], { timeoutMs: 1, retries: 2 });
  await expect(client.me()).rejects.toMatchObject({ code: 'TIMEOUT' });
  expect(requests).toHaveLength(3);
});

test('an abort ends a call with its reason, during an attempt or a wait', async () => {
  for (const answer of [never, problem(429, 'RATE_LIMITED', { 'retry-after': '60' })]) {
    const [stop, reason] = [new AbortController(), new Error('Enough')];
    const { client, requests } = scriptedClient([answer], { sleep: undefined });
    const call = client.me({ signal: stop.signal });
    setImmediate(() => stop.abort(reason));
    await expect(call).rejects.toBe(reason);
    expect(requests).toHaveLength(1);
  }
});

test('a refusal that is not the service’s own is still an ApiError', async () => {
  const { client } = scriptedClient([() => new Response('<h1>No</h1>', { status: 404 })]);
  const error = await client.me().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ status: 404, code: 'UNEXPECTED_RESPONSE' });
});

test('an address with no scheme is refused at once', () => {
  expect(() => new MarbledClient({ baseUrl: 'localhost:3000' })).toThrow('http or https URL');
});
