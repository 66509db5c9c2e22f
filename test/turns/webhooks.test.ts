import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { botsAt, DUEL, refusal, register, until } from '../support/api.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService({ WEBHOOK_ALLOW_PRIVATE: 'true', MAX_WEBHOOKS: '2' });
const AGAINST_BOT = { ruleset: DUEL, dealer: 1, bots: botsAt([1]) };
const servers = [];

afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** A receiver on loopback. With the status null it never answers. */
async function receiver(status = 204, headers = {}) {
  const it = { status, calls: [], url: '' };
  const server = createServer(async (request, response) => {
    it.calls.push({ headers: request.headers, body: await text(request), status: it.status });
    if (it.status) response.writeHead(it.status, headers).end();
  });
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  it.url = `http://127.0.0.1:${server.address().port}/hook`;
  return it;
}

async function hooked(url, types) {
  const player = await register(service);
  const hook = await player.ok('post', '/v1/me/webhooks', { url, types });
  const deliveries = async () => (await player.read(`/v1/me/webhooks/${hook.id}/deliveries`)).items;
  const verified = ({ body, headers }) => new Webhook(hook.secret).verify(body, headers);
  return { player, hook, deliveries, verified };
}

test('after a kill -9, a notice that waited for its retry and one that was under way both arrive', async () => {
  await service.restart({ ownProcess: true, imports: undefined });
  const [failing, silent] = [await receiver(500), await receiver(null)];
  const [failed, interrupted] = [
    await hooked(failing.url, ['your-turn']),
    await hooked(silent.url, ['game-started']),
  ];
  const game = await failed.player.create(AGAINST_BOT);
  await interrupted.player.create(AGAINST_BOT);
  const [waiting] = await until(failed.deliveries, ([it]) => it?.attempts >= 1);
  expect(waiting).toMatchObject({ status: 'pending', responseStatus: 500 });
  await until(() => silent.calls.length);

  await service.stop('SIGKILL');
  failing.status = silent.status = 200;
  await service.start();
  await travelTo(now() + 8000);
  for (const { deliveries } of [failed, interrupted])
    await until(deliveries, ([it]) => it?.status === 'delivered');
  expect(failed.verified(failing.calls.at(-1))).toMatchObject({
    type: 'your-turn',
    gameId: game.id,
  });
  expect(new Set(failing.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(silent.calls.map(({ status }) => status)).toEqual([null, 200]);
});

test('each kind of notice arrives signed, with no stream open', async () => {
  const { url, calls } = await receiver();
  const { player, verified } = await hooked(url);
  const game = await player.create({ ...AGAINST_BOT, turnSeconds: 60, onTimeout: 'resign' });
  await travelTo(now() + 46_000);
  await until(() => calls.length >= 3);
  await travelTo(now() + 15_000);
  await until(() => calls.length >= 4);
  const notices = calls.map(verified);
  expect(notices.map(({ type }) => type).sort()).toEqual([
    'deadline-near',
    'game-ended',
    'game-started',
    'your-turn',
  ]);
  expect(notices.find(({ type }) => type === 'your-turn')).toEqual({
    id: `${game.id}_1_your-turn`,
    type: 'your-turn',
    gameId: game.id,
    version: 1,
    deadline: game.waitingFor[0].deadline,
    ...{ seat: 0, waitingPlayerId: player.id, externalId: null, metadata: {}, result: null },
    tags: [],
    tournamentId: null,
    text: expect.stringMatching(/ It is Player’s turn\.$/),
    playerId: player.id,
    timestamp: expect.any(String),
  });
  expect(() => verified({ ...calls[0], body: `${calls[0].body} ` })).toThrow();
});

test('410 disables the hook', async () => {
  const gone = await receiver(410);
  const { player, deliveries } = await hooked(gone.url, ['game-started']);
  await player.create(AGAINST_BOT);
  await until(deliveries, ([it]) => it?.status === 'failed');
  await player.create(AGAINST_BOT);
  expect(await deliveries()).toHaveLength(1);
  expect((await player.read('/v1/me/webhooks')).items).toEqual([
    {
      id: expect.any(String),
      url: gone.url,
      types: ['game-started'],
      locale: null,
      enabled: false,
      createdAt: expect.any(String),
    },
  ]);
});

test('a redirect is not followed', async () => {
  const target = await receiver();
  const { player, hook, deliveries } = await hooked(
    (await receiver(307, { location: target.url })).url,
    ['game-started'],
  );
  await player.create(AGAINST_BOT);
  expect(await until(deliveries, ([it]) => it?.attempts > 0)).toMatchObject([
    { status: 'pending', responseStatus: 307 },
  ]);
  expect(target.calls).toEqual([]);
  await player.ok('delete', `/v1/me/webhooks/${hook.id}`);
});

test('a player has only so many hooks, and nobody else can see or delete them', async () => {
  const { url } = await receiver();
  const { player, hook } = await hooked(url);
  const answers = await Promise.all([1, 2, 3].map(() => player.post('/v1/me/webhooks', { url })));
  expect(answers.map(refusal).sort()).toEqual([
    '201 undefined',
    '409 LIMIT_REACHED',
    '409 LIMIT_REACHED',
  ]);
  const stranger = await register(service);
  expect(refusal(await stranger.get(`/v1/me/webhooks/${hook.id}/deliveries`))).toBe(
    '404 NOT_FOUND',
  );
  expect(refusal(await stranger.send('delete', `/v1/me/webhooks/${hook.id}`))).toBe(
    '404 NOT_FOUND',
  );
});

test('unless allowed, loopback is refused: as an address at once, and as a name when connecting', async () => {
  const { url, calls } = await receiver();
  const earlier = await hooked(url, ['game-started']);
  service.settings.WEBHOOK_ALLOW_PRIVATE = 'false';
  await service.restart();

  expect((await earlier.player.post('/v1/me/webhooks', { url })).body).toMatchObject({
    code: 'INVALID_INPUT',
    field: 'url',
  });
  const byName = await hooked(url.replace('127.0.0.1', 'localhost'), ['game-started']);
  for (const { player, deliveries } of [earlier, byName]) {
    await player.create(AGAINST_BOT);
    expect(await until(deliveries, ([it]) => it?.attempts > 0)).toMatchObject([
      { error: 'The address is not a public one.' },
    ]);
  }
  expect(calls).toEqual([]);
});
