import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { botsAt, DUEL, refusal, register, until } from '../support/api.js';
import { useService } from '../support/service.js';

// These tests mostly wait for retries, so they wait together. Those that restart have their own service.
const SETTINGS = { WEBHOOK_ALLOW_PRIVATE: 'true', MAX_WEBHOOKS: '2' };
const service = useService(SETTINGS);
const killed = useService(SETTINGS, { ownProcess: true });
const tightened = useService(SETTINGS);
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

async function hooked(url, types, where = service) {
  const player = await register(where);
  const hook = await player.ok('post', '/v1/me/webhooks', { url, types });
  const deliveries = async () => (await player.read(`/v1/me/webhooks/${hook.id}/deliveries`)).items;
  const verified = ({ body, headers }) => new Webhook(hook.secret).verify(body, headers);
  return { player, hook, deliveries, verified };
}

let failed, interrupted;

// One kill serves two tests: it finds a notice waiting for its retry, and another under way.
beforeAll(async () => {
  const [failing, silent] = [await receiver(500), await receiver(null)];
  failed = { ...failing, ...(await hooked(failing.url, ['your-turn'], killed)) };
  failed.game = await failed.player.create(AGAINST_BOT);
  [failed.waiting] = await until(failed.deliveries, ([it]) => it?.attempts >= 1);

  interrupted = { ...silent, ...(await hooked(silent.url, ['game-started'], killed)) };
  await interrupted.player.create(AGAINST_BOT);
  await until(() => silent.calls.length);

  await killed.stop('SIGKILL');
  failing.status = silent.status = 200;
  await killed.start({ ownProcess: false });
});

test.concurrent(
  'a receiver that fails at first gets its notice later, after a kill -9 too',
  async () => {
    const { waiting, deliveries, verified, calls, game } = failed;
    expect(waiting).toMatchObject({ status: 'pending', responseStatus: 500 });
    await until(deliveries, ([it]) => it?.status === 'delivered');
    expect(verified(calls.at(-1))).toMatchObject({ type: 'your-turn', gameId: game.id });
    expect(new Set(calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  },
);

test.concurrent(
  'a notice that was under way when the service was killed is sent again',
  async () => {
    await until(interrupted.deliveries, ([it]) => it?.status === 'delivered');
    expect(interrupted.calls.map(({ status }) => status)).toEqual([null, 200]);
  },
);

test.concurrent('each kind of notice arrives signed, with no stream open', async () => {
  const { url, calls } = await receiver();
  const { player, verified } = await hooked(url);
  const game = await player.create({ ...AGAINST_BOT, turnSeconds: 4, onTimeout: 'resign' });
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
    text: expect.stringMatching(/ It is Player’s turn\.$/),
    playerId: player.id,
    timestamp: expect.any(String),
  });
  expect(() => verified({ ...calls[0], body: `${calls[0].body} ` })).toThrow();
});

test.concurrent('410 disables the hook', async () => {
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
      enabled: false,
      createdAt: expect.any(String),
    },
  ]);
});

test.concurrent('a redirect is not followed', async () => {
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

test.concurrent(
  'a player has only so many hooks, and nobody else can see or delete them',
  async () => {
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
  },
);

test.concurrent(
  'unless allowed, loopback is refused: as an address at once, and as a name when connecting',
  async () => {
    const { url, calls } = await receiver();
    const earlier = await hooked(url, ['game-started'], tightened);
    tightened.settings.WEBHOOK_ALLOW_PRIVATE = 'false';
    await tightened.restart();

    expect((await earlier.player.post('/v1/me/webhooks', { url })).body).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'url',
    });
    const byName = await hooked(url.replace('127.0.0.1', 'localhost'), ['game-started'], tightened);
    for (const { player, deliveries } of [earlier, byName]) {
      await player.create(AGAINST_BOT);
      expect(await until(deliveries, ([it]) => it?.attempts > 0)).toMatchObject([
        { error: 'The address is not a public one.' },
      ]);
    }
    expect(calls).toEqual([]);
  },
);
