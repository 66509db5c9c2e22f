import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Caller, DUEL, playOn, register, seatTable, until } from '../support/api.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const [METRICS_TOKEN, ADMIN_TOKEN] = ['m'.repeat(32), 'a'.repeat(32)];
const service = useService({ METRICS_TOKEN, ADMIN_TOKEN }, { ownProcess: true });
const nobody = new Caller(service);

test('each request is one line of JSON in the log, under the id that its answer carries', async () => {
  const { headers } = await nobody.get('/v1/players/42');
  const given = await nobody.get('/health', { 'x-request-id': 'not "an" id' });
  await until(() => service.log.includes(headers['x-request-id']));
  const line = service.log.split('\n').find((it) => it.includes(headers['x-request-id']));
  expect(JSON.parse(line)).toMatchObject({ method: 'GET', route: '/v1/players/:id', status: 404 });
  expect(given.headers['x-request-id']).toMatch(/^[0-9a-f-]{36}$/);
});

test('metrics count entries, requests and errors', async () => {
  await playOn(await seatTable(service, { ruleset: DUEL }), 3);
  const { text } = await new Caller(service, METRICS_TOKEN).get('/metrics');
  expect(text).toContain('marbled_entries_total{by="player"} 5\n');
  expect(text).toContain(
    'marbled_request_seconds_count{method="POST",route="/v1/games/:id/moves",status="200"} 3\n',
  );
  expect(text).toContain('marbled_errors_total{code="NOT_FOUND"} 1\n');
  expect(text).toContain('marbled_errors_total{code="INTERNAL"} 0\n');
});

test('metrics need their own token or the admin’s, and their own opens nothing else', async () => {
  const statusFor = async (token, path = '/metrics') =>
    (await new Caller(service, token).get(path)).status;
  const tokens = [null, (await register(service)).token, METRICS_TOKEN, ADMIN_TOKEN];
  expect(await Promise.all(tokens.map((it) => statusFor(it)))).toEqual([401, 401, 200, 200]);
  for (const path of ['/v1/admin/players', '/v1/me'])
    expect(await statusFor(METRICS_TOKEN, path)).toBe(401);
});

test('answers carry security headers, and any origin may call', async () => {
  for (const path of ['/v1/decks', '/v1/me']) {
    expect((await nobody.get(path, { origin: 'https://example.com' })).headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'access-control-allow-origin': '*',
      'access-control-expose-headers': expect.stringContaining('Retry-After'),
    });
  }
  const asked = {
    origin: 'https://example.com',
    'access-control-request-method': 'PATCH',
    'access-control-request-headers': 'authorization,idempotency-key',
  };
  for (const path of ['/v1/games/1/seat', '/graphql']) {
    expect(await nobody.send('options', path, undefined, asked)).toMatchObject({
      status: 204,
      headers: {
        'access-control-allow-methods': expect.stringContaining('PATCH'),
        'access-control-allow-headers': 'authorization,idempotency-key',
      },
    });
  }
});

test('with CORS_ORIGINS only those origins may call, and they can read errors and streams too', async () => {
  const strict = await Service.start({ CORS_ORIGINS: 'https://a.example, https://b.example' });
  try {
    const { game, players } = await seatTable(strict, { ruleset: DUEL });
    for (const path of ['/v1/decks', '/v1/nothing', `/v1/games/${game.id}/stream`, '/']) {
      const allowedOf = async (origin) => {
        const headers = { origin, ...players[0].headers };
        const answer = await fetch(strict.url + path, { headers });
        await answer.body.cancel();
        expect(answer.headers.get('vary')).toContain('Origin');
        return answer.headers.get('access-control-allow-origin');
      };
      expect(await allowedOf('https://b.example')).toBe('https://b.example');
      expect(await allowedOf('https://c.example')).toBeNull();
    }
  } finally {
    await strict.stop();
  }
});

test('lines that were logged just before a crash are not lost', async () => {
  const program = `
    import { standardError } from './dist/src/platform/observability/log.js';
    const log = standardError();
    log.write('one\\n');
    log.write('two\\n');
    throw new Error('A crash');`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program]);
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(/^one\ntwo$/m);
});

describe('on SIGTERM', () => {
  let stream, subscription;

  beforeAll(async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    stream = await listen(players[0], `/v1/games/${game.id}/stream`);
    subscription = subscribe(
      players[0],
      `subscription { gameEvents(gameId: "${game.id}") { version } }`,
    );
    await subscription.waitFor(2);
  });

  test('new requests get 503, and one that is under way is still answered', async () => {
    const body = '{"name":"Latecomer"}';
    const socket = connect(new URL(service.url).port, '127.0.0.1');
    socket.write(
      `POST /v1/players HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await once(socket, 'data');

    const stopped = service.stop();
    await until(async () => (await nobody.get('/health')).status === 503);
    socket.write(body);
    expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 201/);
    expect(await stopped).toBe(0);
  });

  test('the service stops cleanly with streams open, and ends them', async () => {
    expect(await service.stop()).toBe(0);
    await Promise.all([stream.end(), subscription.end()]);
    expect(subscription.errors[0].code).toBe(1001);
  });
});
