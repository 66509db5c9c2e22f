import { MarbledClient } from '../../src/client/index.js';
import { Caller, DUEL, refusal, register, seatTable, TOCK } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const LIMITS = { RATE_LIMIT: 'on', RATE_MESSAGES: '5' };
const service = useService({ ADMIN_TOKEN, RATE_SIGN_INS: '1000', ...LIMITS });
const pathOf = ({ id }) => `/v1/games/${id}/messages`;
const say = (player, game, text, headers?) => player.post(pathOf(game), { text }, headers);
const heardBy = async (player, game) =>
  (await player.read(pathOf(game))).items.map((it) => it.text);
const remove = (player, game, number) => player.send('delete', `${pathOf(game)}/${number}`);
const unreadBy = async (player) => (await player.read('/v1/me/games')).items[0].unreadMessages;
const duel = (more = {}) => seatTable(service, { ruleset: DUEL, ...more });

test('with nothing configured, email and push are off and say so', async () => {
  const player = await register(service);
  const features = { email: false, push: false };
  expect(await new Caller(service).read('/v1/service')).toMatchObject({
    features,
    pushPublicKey: null,
  });
  expect((await player.graphql('{ service { features { email push } } }')).data).toEqual({
    service: { features },
  });
  const [address, keys] = ['ann@example.com', { p256dh: 'x', auth: 'x' }];
  const answers = [
    await player.send('put', '/v1/me/email', { address }),
    await player.post('/v1/password-resets', { address }),
    await player.post('/v1/me/push-subscriptions', { endpoint: service.url, keys }),
  ];
  expect(answers.map(refusal)).toEqual(answers.map(() => '404 NOT_FOUND'));
});

test('talk stays as typed, goes on after the end, and is in no log or record', async () => {
  const { game, players } = await duel();
  const text = `<b>'); DROP TABLE messages; --\n👩‍👩‍👧 مرحبا`;
  const { status, body } = await say(players[0], game, `  ${text.replace('\n', '\r\n')} `);
  expect([status, body]).toMatchObject([201, { number: 1, text, author: { name: 'Seat 0' } }]);
  expect((await players[1].game(game)).version).toBe(game.version);
  await players[0].act(game, 'resign');
  await players[1].graphql(
    'mutation ($input: SendMessageInput!) { sendMessage(input: $input) { number } }',
    {
      input: { gameId: game.id, text: 'Good game' },
    },
  );
  expect(await heardBy(players[0], game)).toEqual([text, 'Good game']);
  const first = await players[0].read(`${pathOf(game)}?limit=1`);
  const { data } = await players[0].graphql(
    `{ messages(gameId: "${game.id}", after: "${first.next}") { nodes { text } } }`,
  );
  expect(data.messages.nodes).toEqual([{ text: 'Good game' }]);
  const record = await players[0].read(`/v1/games/${game.id}/export`);
  expect(JSON.stringify([record, await players[0].log(game)])).not.toMatch(/DROP|Good game/);
  const copy = await players[0].ok('post', '/v1/games/import', record);
  expect(refusal(await say(players[0], copy, 'Hello?'))).toBe('403 FORBIDDEN');
});

test('talk is tidied of what would disturb the page round it, and ordinary text is left alone', async () => {
  const host = await register(service);
  const outcomeOf = async (text) => {
    const { body } = await say(host, await host.create({ ruleset: DUEL }), text);
    return body.text ?? body.detail;
  };
  const ordinary = [
    '👩🏽‍🚀 ❤️ 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿',
    'می\u200cخواهم\u200f ه\u200d',
    'क्\u200dष e\u0301',
    'One\n\n  two\tthree',
    '\uf8ff',
  ];
  for (const text of ordinary) expect(await outcomeOf(text)).toBe(text);
  expect(await outcomeOf('Pay \u202egro.elpmaxe\u202c \u2067now')).toBe('Pay gro.elpmaxe now');
  for (const gap of ['\n', '\u2028', '\n\u200b'])
    expect(await outcomeOf(`a${gap.repeat(498)}b`.replace('\u200bb', 'b'))).toBe('a\n\nb');
  expect(await outcomeOf('a\n'.repeat(21))).toBe('text: must have at most 20 lines.');
  for (const text of [' ', '\u200b\u200d', '\u3164', '\u2800\n\ufe0f', '\u202e'])
    expect(await outcomeOf(text)).toBe('text: must have something to see.');
});

test('it is for the players and the host, and stops for one who leaves', async () => {
  const [host, leaver, invited, stranger] = await Promise.all(
    [0, 1, 2, 3].map(() => register(service)),
  );
  const game = await host.create({
    ruleset: TOCK,
    seat: null,
    visibility: 'public',
    invite: [invited.id],
  });
  await leaver.act(game, 'join');
  const stream = await listen(leaver, `${pathOf(game)}/stream`);
  await say(host, game, 'Welcome');
  await stream.waitFor(1);
  await leaver.act(game, 'leave');
  await say(host, game, 'A pity');
  expect((await stream.end()).flatMap(({ text }) => text ?? [])).toEqual(['Welcome']);
  for (const other of [leaver, invited, stranger]) {
    const answers = [
      await say(other, game, 'Hi'),
      await other.get(pathOf(game)),
      await other.get(`${pathOf(game)}/stream`),
      await remove(other, game, 1),
    ];
    expect(answers.map(refusal)).toEqual(answers.map(() => '403 FORBIDDEN'));
  }
  expect(await unreadBy(invited)).toBeUndefined();
  expect(refusal(await stranger.get(pathOf((await duel()).game)))).toBe('404 NOT_FOUND');
});

test('an application’s key and its players’ short-lived tokens may talk', async () => {
  const key = await newApplication(service, 'Club');
  const players = [await key.player('a'), await key.player('b')];
  const game = await key.seat(players);
  await say(key, game, 'Round one');
  await say(await key.tokenFor(players[0]), game, 'Ready');
  const { items } = await players[1].read(pathOf(game));
  expect(items.map(({ author }) => author.name)).toEqual(['Club', 'Name of a']);
});

test('length and rate are limited, and a repeat is said once', async () => {
  const { game, players } = await duel();
  for (const text of ['', ' \n ', 'x'.repeat(501), 'a\u0000', 'a\u001b[2J', 7])
    expect(refusal(await say(players[0], game, text))).toBe('400 INVALID_INPUT');
  const keyed = (text) => say(players[0], game, text, { 'Idempotency-Key': 'once' });
  const [first, repeat] = await Promise.all([keyed('😀'.repeat(500)), keyed('😀'.repeat(500))]);
  expect([first.status, repeat.body]).toEqual([201, first.body]);
  expect((await keyed('Other')).body.code).toBe('IDEMPOTENCY_KEY_REUSED');
  await remove(players[0], game, 1);
  const raced = await Promise.all([1, 2, 3, 4, 5].map(() => say(players[0], game, 'Hurry')));
  expect(raced.filter(({ status }) => status !== 201).map(refusal)).toEqual(['429 RATE_LIMITED']);
  expect((await say(players[1], game, 'Patience')).status).toBe(201);
});

test('the inbox counts what others have said since I last read, but for those I block', async () => {
  const { game, players } = await seatTable(service);
  const [me, ann, bo] = players;
  const stream = await listen(me, `${pathOf(game)}/stream`);
  for (const [seat, player] of [me, ann, bo, ann].entries())
    await say(player, game, `Said ${seat}`);
  expect(await unreadBy(me)).toBe(3);
  await me.act(game, 'messages/read', { through: 2 });
  await me.act(game, 'messages/read', { through: 1 });
  const { data } = await me.graphql('{ myGames { nodes { unreadMessages } } }');
  expect(data.myGames.nodes).toEqual([{ unreadMessages: 2 }]);
  const flags = async (player) => (await player.read(pathOf(game))).items.map((it) => it.unread);
  expect(await flags(me)).toEqual([false, false, true, true]);
  expect((await me.read('/v1/me/data')).readMarks).toEqual([{ gameId: game.id, through: 2 }]);

  await stream.waitFor(4);
  await me.ok('put', `/v1/me/blocks/${bo.id}`);
  await say(bo, game, 'Unheard');
  await say(ann, game, 'Heard');
  expect((await stream.waitFor(5))[4].text).toBe('Heard');
  stream.close();
  expect(await heardBy(me, game)).toEqual(['Said 0', 'Said 1', 'Said 3', 'Heard']);
  expect([await unreadBy(me), await unreadBy(ann)]).toEqual([2, 3]);
  await me.act(game, 'messages/read', { through: 999 });
  expect(await unreadBy(me)).toBeUndefined();
  await say(ann, game, 'More');
  expect(await unreadBy(me)).toBe(1);
});

test('a message is removed by its author, the host, the operator or deleting the account', async () => {
  const { game, players } = await seatTable(service);
  const [host, ann, bo] = players;
  const socket = subscribe(
    bo,
    `subscription { messageEvents(gameId: "${game.id}") { text removes } }`,
  );
  for (const number of [1, 2, 3, 4, 5]) await say(ann, game, `Said ${number}`);
  await say(bo, game, 'Stays');
  await socket.waitFor(6);
  expect([await remove(bo, game, 1), await remove(host, game, 99)].map(refusal)).toEqual([
    '403 FORBIDDEN',
    '404 NOT_FOUND',
  ]);
  for (const [player, number] of [
    [ann, 1],
    [host, 2],
    [host, 2],
  ])
    expect((await remove(player, game, number)).status).toBe(204);
  const settings = { ADMIN_TOKEN, MARBLED_URL: service.url };
  expect((await marbled(['admin', 'messages', 'remove', game.id, '3'], settings)).code).toBe(0);
  const operator = operatorOf(service);
  expect((await operator.read(`/v1/admin/audit?targetId=${game.id}`)).items).toMatchObject([
    { action: 'message-removed', details: { number: 3 } },
  ]);
  expect((await ann.read('/v1/me/data')).messages.map(({ number }) => number)).toEqual([4, 5]);
  await ann.ok('delete', '/v1/me');

  const removals = (await socket.waitFor(11)).slice(6);
  socket.close();
  expect(removals).toEqual([1, 2, 3, 4, 5].map((removes) => ({ text: null, removes })));
  const { items } = await operator.read(`/v1/admin/games/${game.id}/messages`);
  expect([await heardBy(host, game), items.length, await unreadBy(host)]).toEqual([
    ['Stays'],
    1,
    1,
  ]);
});

test('a stream resumes where it broke off, by header and in the SDK', async () => {
  const { game, players } = await duel();
  const client = new MarbledClient({ baseUrl: service.url, token: players[1].token });
  for (const text of ['One', 'Two']) await client.sendMessage(game.id, { text });
  const stream = await listen(players[0], `${pathOf(game)}/stream`, { 'Last-Event-ID': '1' });
  const followed = client.messageEvents(game.id, { after: 2 });
  await say(players[0], game, 'Three');
  expect((await followed.next()).value).toMatchObject({ number: 3, text: 'Three' });
  await followed.return();
  await stream.waitFor(2);
  stream.close();
  expect(stream.ids).toEqual(['2', '3']);
  expect(refusal(await players[0].get(`${pathOf(game)}/stream?after=4`))).toBe('400 INVALID_INPUT');
});

withPostgres('with a second instance', () => {
  test('talk is heard on both with no gap, up to each player’s share, and is all in their data', async () => {
    const other = await Service.start({ ...service.database, MAX_MESSAGES: '1001' });
    try {
      const { game, players } = await duel();
      const stream = await listen(players[1], `${pathOf(game)}/stream`);
      const there = players[0].on(other);
      await Promise.all(
        [0, 1, 2, 3].flatMap(() => [say(there, game, 'Hi'), say(players[1], game, 'Ho')]),
      );
      expect((await stream.waitFor(8)).map(({ number }) => number)).toEqual([
        1, 2, 3, 4, 5, 6, 7, 8,
      ]);
      stream.close();

      await sql(
        service.database,
        `INSERT INTO messages (game_id, number, author_id, sent_at, text)
         SELECT $1, number, $2, now(), 'Hi' FROM generate_series(9, 1005) AS number`,
        [game.id, there.id],
      );
      expect(refusal(await say(there, game, 'More'))).toBe('409 LIMIT_REACHED');
      expect((await there.read('/v1/me/data')).messages).toHaveLength(1001);
      const page = async (after) => {
        const query =
          'query ($after: String) { myData(after: $after) { messages { number } games { format } next } }';
        return (await there.graphql(query, { after })).data.myData;
      };
      const first = await page(null);
      const pages = [first, await page(first.next)];
      expect(pages.map((it) => [it.messages.length, it.games.length])).toEqual([
        [1000, 0],
        [1, 1],
      ]);
    } finally {
      await other.stop();
    }
  });
});
