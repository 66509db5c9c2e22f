import { MarbledClient } from '../../src/client/index.js';
import { Caller, DUEL, playOn, refusal, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, Key, newApplication, operatorOf } from '../support/applications.js';
import { useReceivers } from '../support/receivers.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useService({ ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: 'true' });
const operator = operatorOf(service);
const receiver = useReceivers();
const TURNS = 'subscription { myTurns { id } }';
let key, north, south;

beforeAll(async () => {
  key = await newApplication(service, 'Chat bot');
  [north, south] = [await key.player('north'), await key.player('south')];
});

describe('an application’s player', () => {
  test.each(['U024BE7LH', 'auth0|5f7c', '@a:b.example', 'a/b?c#d%e', '|'.repeat(100)])(
    'may be known as %s, in a path and in Act-As',
    async (externalId) => {
      const player = await key.player(externalId);
      expect((await player.read('/v1/me')).id).toBe(player.id);
      const found = await key.read(`/v1/app/players/${encodeURIComponent(externalId)}`);
      expect(found).toMatchObject({ id: player.id, externalId });
    },
  );

  test('is made once by requests that race, and keeps its metadata unless that is sent', async () => {
    const made = await Promise.all(
      [1, 2, 3].map(() => key.player('racer', { metadata: { a: 1 } })),
    );
    expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    const put = (body) => key.ok('put', '/v1/app/players/racer', body);
    expect(await put({ name: 'New', bot: false })).toMatchObject({
      name: 'New',
      metadata: { a: 1 },
    });
    expect((await put({ name: 'New', metadata: { b: 2 } })).metadata).toEqual({ b: 2 });
    expect(await north.read(`/v1/players/${made[0].id}`)).toEqual({
      id: made[0].id,
      name: 'New',
      bot: false,
    });
  });

  test('is listed page by page, through the SDK', async () => {
    const own = await newApplication(service);
    const client = new MarbledClient({ baseUrl: service.url, token: own.token });
    for (const id of ['c', 'a', 'b']) await client.putAppPlayer(id, { name: id.toUpperCase() });
    expect((await client.appPlayers({ limit: 2 }).all()).map(({ name }) => name)).toEqual([
      'A',
      'B',
      'C',
    ]);
    expect((await client.actingAs('b').me()).name).toBe('B');
    expect(() => client.actingAs(undefined)).toThrow(TypeError);
  });

  test('is deleted like any account: games go on, streams close, and the external id is free', async () => {
    const leaver = await key.player('leaver', { metadata: { email: 'a@example.com' } });
    const game = await key.seat([leaver, south]);
    const [stream, phone] = [await listen(leaver, '/v1/me/stream'), await key.tokenFor(leaver)];
    await key.ok('delete', '/v1/app/players/leaver');

    await stream.end();
    expect(refusal(await leaver.get('/v1/me'))).toBe('404 NOT_FOUND');
    expect(refusal(await phone.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect(await key.game(game)).toMatchObject({
      result: { winner: 1 },
      seats: [{ player: { name: 'Deleted player' } }, {}],
    });
    expect((await key.player('leaver')).id).not.toBe(leaver.id);
    expect((await key.read('/v1/app/players/leaver')).metadata).toEqual({});
  });

  test('has no login, which would outlast the application’s say', async () => {
    const credentials = { login: 'north', password: 'four marbles' };
    expect(refusal(await north.send('put', '/v1/me/credentials', credentials))).toBe(
      '403 FORBIDDEN',
    );
  });
});

describe('Act-As', () => {
  test('needs a key and a known id, over REST and WebSocket, and answers vary on it', async () => {
    const cases = [
      [null, 'north', '403 FORBIDDEN'],
      [(await register(service)).token, 'north', '403 FORBIDDEN'],
      [(await key.tokenFor(south)).token, 'north', '403 FORBIDDEN'],
      [key.token, 'North', '404 NOT_FOUND'],
      [key.token, '', '404 NOT_FOUND'],
    ];
    for (const [token, actAs, expected] of cases) {
      const caller = Object.assign(new Caller(service, token), { actAs });
      expect(refusal(await caller.get('/v1/games'))).toBe(expected);
      const socket = subscribe(caller, '{ me { id } }');
      await socket.end();
      expect(socket.errors[0].extensions.code).toBe(expected.slice(4));
    }
    expect(await subscribe(north, '{ me { id } }').end()).toEqual([{ id: north.id }]);
    expect((await north.get('/v1/me')).headers.vary).toContain('Act-As');
  });

  test('gives a ticket that is that player’s, and never the key’s own', async () => {
    const [own, others] = [
      await north.create({ ruleset: DUEL }),
      await south.create({ ruleset: DUEL }),
    ];
    const { ticket } = await north.ok('post', '/v1/tickets');
    const statusOf = async ({ id }, sent) => {
      const stream = await listen(new Caller(service), `/v1/games/${id}/stream?ticket=${sent}`);
      stream.close();
      return stream.status;
    };
    expect([await statusOf(own, ticket), await statusOf(others, ticket)]).toEqual([200, 404]);
    expect(await statusOf(others, ticket.replace(`.${north.id}`, ''))).toBe(401);
    expect(await statusOf(others, ticket.replace(north.id, south.id))).toBe(401);
  });
});

describe('a key by itself', () => {
  test('seats its players, hosts under its name, and neither plays nor sees a hand', async () => {
    const game = await key.seat([north, south]);
    expect(game).toMatchObject({
      status: 'playing',
      host: { id: key.id, name: 'Chat bot' },
      you: null,
      seats: [
        { player: { id: north.id }, externalId: 'north', hand: null },
        { player: { id: south.id }, hand: null },
      ],
    });
    expect((await south.game(game)).seats.map(({ externalId }) => externalId)).toEqual([
      null,
      null,
    ]);
    expect(refusal(await key.get(`/v1/games/${game.id}?view=0`))).toBe('403 FORBIDDEN');
    expect(refusal(await key.post(`/v1/games/${game.id}/moves`, { move: 'pass' }))).toBe(
      '403 FORBIDDEN',
    );
    expect((await playOn({ game, players: [north, south] }, 2)).version).toBe(3);
  });

  test.each([
    [{ players: [{ seat: 0, externalId: 'nobody' }] }, 'players[0].externalId'],
    [{ players: [0, 1].map((seat) => ({ seat, externalId: 'north' })) }, 'players[1].externalId'],
    [
      { players: ['north', 'south'].map((externalId) => ({ seat: 0, externalId })) },
      'players[1].seat',
    ],
    [{ players: [{ seat: 2, externalId: 'north' }] }, 'players[0].seat'],
    [{ seat: 0 }, 'seat'],
  ])('is refused %j', async (input, field) => {
    const { body } = await key.post('/v1/games', { ruleset: DUEL, ...input });
    expect(body).toMatchObject({ code: 'INVALID_INPUT', field });
  });

  test('alone may seat others', async () => {
    const input = { ruleset: DUEL, players: [{ seat: 1, externalId: 'south' }] };
    expect(refusal(await north.post('/v1/games', input))).toBe('403 FORBIDDEN');
  });

  test('is a host of the games that its players make', async () => {
    const game = await north.create({ ruleset: TOCK });
    const { items } = await key.read('/v1/me/games?status=waiting');
    expect(items.map(({ id }) => id)).toContain(game.id);
    expect((await key.act(game, 'cancel')).result.reason).toBe('cancelled');
  });

  test('is rotated with no gap, and the old one’s streams close', async () => {
    const old = await newApplication(service);
    const player = await old.player('p');
    const path = `/v1/admin/applications/${old.id}`;
    const fresh = new Key(
      service,
      (await operator.ok('post', `${path}/keys`, { label: 'new' })).key,
    );
    const streams = [await listen(old, '/v1/me/stream'), await listen(player, '/v1/me/stream')];
    const { keys } = await operator.read(path);
    await operator.ok('delete', `${path}/keys/${keys[0].id}`);

    await Promise.all(streams.map((it) => it.end()));
    expect(refusal(await player.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect((await fresh.read('/v1/app/players/p')).id).toBe(player.id);
  });
});

describe('a short-lived token', () => {
  test('plays, but cannot make itself last', async () => {
    const phone = await key.tokenFor(north);
    const game = await key.seat([north, south], { dealer: 1 });
    expect((await phone.move(game)).entry.seat).toBe(0);
    for (const [method, path, body] of [
      ['put', '/v1/me/credentials', { login: 'north', password: 'four marbles' }],
      ['post', '/v1/me/webhooks', { url: (await receiver()).url }],
      ['get', '/v1/me/webhooks'],
      ['get', '/v1/me/tokens'],
      ['delete', '/v1/me/tokens'],
      ['post', '/v1/app/players/north/tokens', {}],
      ['delete', '/v1/me'],
    ])
      expect([path, refusal(await phone.send(method, path, body))]).toEqual([
        path,
        '403 FORBIDDEN',
      ]);
  });

  test('expires along with its streams and its tickets', async () => {
    const phone = await key.tokenFor(south, 2);
    const { ticket } = await phone.ok('post', '/v1/tickets');
    const [nobody, path] = [new Caller(service), `/v1/me/stream?ticket=${ticket}`];
    const socket = subscribe(phone, TURNS);
    const streams = [await listen(phone, '/v1/me/stream'), await listen(nobody, path)];
    expect(streams.map(({ status }) => status)).toEqual([200, 200]);

    await Promise.all([socket, ...streams].map((it) => it.end()));
    await until(async () => (await phone.get('/v1/me')).status === 401);
    expect(refusal(await nobody.get(path))).toBe('401 UNAUTHENTICATED');
  });
});

test('a watch code lets an outsider read its game, and nothing else', async () => {
  const game = await key.seat([north, south], { visibility: 'public' });
  await playOn({ game, players: [north, south] }, 2);
  await north.act(game, 'resign');
  const other = await newApplication(service);
  for (const outsider of [await register(service), other, await other.player('north')]) {
    const seen = await outsider.game(game, `?watch=${game.watch}`);
    expect(seen).toMatchObject({ invite: null, seats: [{ player: { id: north.id } }, {}] });
    expect(JSON.stringify(seen)).not.toContain('"north"');
    const fork = await outsider.post(`/v1/games/${game.id}/fork`, { at: 2, watch: game.watch });
    expect(refusal(fork)).toBe('403 FORBIDDEN');
    expect(refusal(await outsider.get(`/v1/players/${north.id}/stats`))).toBe('404 NOT_FOUND');
  }
  expect((await south.act(game, 'fork', { at: 2 })).forkOf).toBe(game.id);
  expect((await south.read(`/v1/players/${north.id}/stats`)).games).toBeGreaterThan(0);
});
