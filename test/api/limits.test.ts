import { once } from 'node:events';
import { connect } from 'node:net';
import { Caller, DUEL, refusal, register, seatTable, until } from '../support/api.js';
import { everything } from '../support/selection.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import { openStreamsOf, rawSocket } from './connections.js';

// A service that let any of these tests fill its memory would die, and fail the suite.
const METRICS_TOKEN = 'm'.repeat(32);
const service = useService(
  {
    METRICS_TOKEN,
    RATE_LIMIT: 'on',
    MAX_STREAMS: '20',
    MAX_OPEN_GAMES: '3',
    NODE_OPTIONS: '--max-old-space-size=160',
  },
  { ownProcess: true },
);
const nobody = new Caller(service);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const openStreams = () => openStreamsOf(service, METRICS_TOKEN);

describe('rates', () => {
  let strict;
  afterEach(() => strict.stop());

  test('polling uses up the allowance for reads, in both APIs, but not the one for moves', async () => {
    strict = await Service.start({ RATE_LIMIT: 'on', RATE_READS: '5' });
    const { game, players } = await seatTable(strict, { ruleset: DUEL, dealer: 1 });
    const polls = await Promise.all(times(10, () => players[0].get('/v1/me')));
    const refused = polls.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(6);
    expect(refused[0].body).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfter: Number(refused[0].headers['retry-after']),
    });
    expect((await players[0].graphql('{ me { id } }')).errors[0].extensions).toMatchObject({
      code: 'RATE_LIMITED',
    });
    expect(
      (await players[0].post(`/v1/games/${game.id}/moves`, { move: game.legalMoves[0].move }))
        .status,
    ).toBe(200);
    expect((await players[1].get('/v1/me')).status).toBe(200);

    // Nor does a flood use up the allowance of others at the same address.
    for (let count = 0; count < 30; count++) await players[0].get('/v1/me');
    expect((await players[1].get('/v1/me')).status).toBe(200);
  });

  test('reading the GraphQL schema is heavy work for an address, over HTTP and WebSocket alike', async () => {
    strict = await Service.start({ RATE_LIMIT: 'on', RATE_HEAVY: '1', RATE_ADDRESS_FACTOR: '2' });
    const caller = new Caller(strict);
    const SCHEMA = '{ ...root } fragment root on Query { __schema { queryType { name } } }';
    const TYPE = '{ __type(name: "Game") { name } }';
    expect((await caller.graphql(SCHEMA)).data.__schema.queryType).toEqual({ name: 'Query' });
    expect(await subscribe(caller, TYPE).end()).toEqual([{ name: 'Game' }]);

    const errors = [{ extensions: { code: 'RATE_LIMITED', retryAfter: expect.any(Number) } }];
    for (const query of [SCHEMA, TYPE]) {
      expect(await caller.post('/graphql', { query })).toMatchObject({
        status: 200,
        body: { errors },
      });
      const overSocket = subscribe(caller, query);
      expect(await overSocket.end()).toEqual([]);
      expect(overSocket.errors).toMatchObject(errors);
    }
    expect(await caller.graphql('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  });

  test.each([
    [undefined, [200, 200, 429, 429]],
    ['127.0.0.1', [200, 200, 429, 200]],
  ])('with TRUST_PROXY %s, forwarded addresses get %j', async (TRUST_PROXY, statuses) => {
    strict = await Service.start({
      RATE_LIMIT: 'on',
      RATE_READS: '1',
      RATE_ADDRESS_FACTOR: '2',
      TRUST_PROXY,
    });
    const seen = [];
    for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8::3', '192.0.2.1']) {
      seen.push((await new Caller(strict).get('/v1/decks', { 'x-forwarded-for': address })).status);
    }
    expect(seen).toEqual(statuses);
  });
});

test('a player has only so many open games, even if they are asked for all at once', async () => {
  const player = await register(service);
  const answers = await Promise.all(times(8, () => player.post('/v1/games', { ruleset: DUEL })));
  expect(answers.map(refusal).sort()).toEqual([
    ...Array(3).fill('201 undefined'),
    ...Array(5).fill('409 LIMIT_REACHED'),
  ]);
  const { id } = await (await register(service)).create({ ruleset: DUEL, visibility: 'public' });
  expect(refusal(await player.post(`/v1/games/${id}/join`))).toBe('409 LIMIT_REACHED');

  const own = answers.find(({ status }) => status === 201).body;
  await player.act(await player.act(own, 'leave'), 'join');
  await player.act(own, 'cancel');
  expect((await player.post(`/v1/games/${id}/join`)).status).toBe(200);
});

test('a player has only so many streams, of both kinds together, and gets each back', async () => {
  const player = await register(service);
  const open = await Promise.all(times(19, () => listen(player, '/v1/me/stream')));
  open.push(subscribe(player, 'subscription { myTurns { id } }'));
  await until(async () => (await openStreams()) === 20);
  expect(refusal(await player.get('/v1/me/stream'))).toBe('429 TOO_MANY_STREAMS');
  const extra = subscribe(player, 'subscription { myTurns { id } }');
  await extra.end();
  expect(extra.errors[0].extensions.code).toBe('TOO_MANY_STREAMS');

  for (const stream of open) stream.close();
  await until(async () => (await openStreams()) === 0);
});

const doubling = times(30, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`).join(
  ' ',
);
const heavyPage = `gameLog(gameId: "x", first: 1000) { nodes { ...E } }`;

describe.each([
  ['aliases', `{ ${times(31, (n) => `a${n}: me { id }`).join(' ')} }`],
  ['repeated fields', `{ me { ${'id '.repeat(500)} } }`],
  ['depth', `{ ${'me { '.repeat(13)} id ${'} '.repeat(13)} }`],
  ['cost', `{ a: ${heavyPage} b: ${heavyPage} } fragment E on Entry ${everything('Entry')}`],
  ['fragments that double', `{ ...F0 } ${doubling} fragment F30 on Query { me { id } }`],
  ['nesting', `{ game(id: "x", at: ${'['.repeat(20_000)}) { id } }`],
  ['nested fields', `${'{ me '.repeat(990)}${'}'.repeat(990)}`],
  ['tokens', `{ game(id: "x", at: [${'1 '.repeat(20_000)}]) { id } }`],
])('too much of %s', (_name, query) => {
  test('is refused over HTTP', async () => {
    expect((await nobody.graphql(query)).errors).toMatchObject([
      { extensions: { code: 'QUERY_TOO_COMPLEX' } },
    ]);
  });

  test('is refused over a WebSocket', async () => {
    const answer = subscribe(nobody, query);
    await answer.end();
    expect(answer.errors).toMatchObject([{ extensions: { code: 'QUERY_TOO_COMPLEX' } }]);
  });
});

test('the largest page of everything is within the limit on cost', async () => {
  const { errors } = await nobody.graphql(
    `{ ${heavyPage} } fragment E on Entry ${everything('Entry')}`,
  );
  expect(errors[0].extensions.code).toBe('NOT_FOUND');
});

test('a large WebSocket message closes its socket', async () => {
  const socket = await rawSocket(nobody);
  socket.send('x'.repeat(70_000));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('a large body is refused on every route, unless it is a game record', async () => {
  const player = await register(service);
  const padding = 'x'.repeat(70_000);
  expect(
    refusal(
      await player.post('/graphql', {
        query: '{ me { id } }',
        variables: { padding, more: padding },
      }),
    ),
  ).toBe('413 PAYLOAD_TOO_LARGE');
  expect(
    refusal(await player.post('/graphql', { query: `{ me { id } } # importGame ${padding}` })),
  ).toBe('413 PAYLOAD_TOO_LARGE');
  expect(refusal(await player.post('/v1/games/import', { padding }))).toBe('422 INVALID_RECORD');

  const socket = connect(new URL(service.url).port, '127.0.0.1');
  socket.write(
    'POST /v1/games/import HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 1000000000\r\n\r\n',
  );
  expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 413.*PAYLOAD_TOO_LARGE/s);
  socket.destroy();
});

test('bodies that would be huge once parsed are refused before they are', async () => {
  const player = await register(service);
  const headers = { 'content-type': 'application/json' };
  const bombs = [
    `${'['.repeat(4_000_000)}${']'.repeat(4_000_000)}`,
    `{"a":[${'{},'.repeat(2_700_000)}{}]}`,
  ];
  for (const bomb of bombs) {
    const answers = await Promise.all(
      times(3, () => player.post('/v1/games/import', bomb, headers)),
    );
    expect(answers.map(refusal)).toEqual(Array(3).fill('413 PAYLOAD_TOO_LARGE'));
  }
});

test('only a few large uploads may be under way at once', async () => {
  // With no agent each request makes a connection, and so cannot overtake the stalled ones.
  const player = await register({ url: service.url });
  const head =
    'POST /graphql HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 8000000\r\n\r\n';
  const stalled = [];
  // One may be refused because the upload below has overtaken it. Another then takes its place.
  const stall = () => {
    const socket = connect(new URL(service.url).port, '127.0.0.1').on('error', () => undefined);
    stalled.push(socket.once('data', stall));
    return new Promise((sent) => socket.write(head + ' '.repeat(70_000), sent));
  };
  await Promise.all(times(8, stall));
  const upload = async () =>
    refusal(await player.post('/v1/games/import', { padding: 'x'.repeat(70_000) }));
  await player.read('/v1/me');
  expect(await until(upload, (it) => it !== '422 INVALID_RECORD')).toBe('503 UNAVAILABLE');
  await player.read('/v1/me');
  for (const socket of stalled) socket.destroy();
  expect(await until(upload, (it) => it !== '503 UNAVAILABLE')).toBe('422 INVALID_RECORD');
});
