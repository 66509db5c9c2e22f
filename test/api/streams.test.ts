import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import {
  timeless,
  botGame,
  botsAt,
  Caller,
  DUEL,
  eventsOf,
  playOn,
  refusal,
  register,
  seatTable,
  TOCK,
} from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useSharedService();
const VERSIONS =
  'subscription ($id: ID!, $after: Int) { gameEvents(gameId: $id, after: $after) { version } }';
const versionsOf = (entries) => entries.map(({ version }) => version);
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test('a stream resumed at any version has no gap and no repeat', async () => {
  const { host, game } = await botGame(service, { ruleset: DUEL, seed: 'short' });
  const log = await host.log(game);
  for (let after = 0; after < game.version; after++) {
    const stream = await listen(host, `/v1/games/${game.id}/stream?after=0`, {
      'last-event-id': after,
    });
    expect(await stream.end()).toEqual(log.slice(after));
    expect(stream.ids).toEqual(from(after + 1, game.version).map(String));
  }
  for (const after of [0, 1, 49, 50, 51, game.version - 1, game.version]) {
    const entries = await subscribe(host, VERSIONS, { id: game.id, after }).end();
    expect(versionsOf(entries)).toEqual(from(after + 1, game.version));
  }
  expect((await host.get(`/v1/games/${game.id}/stream?after=${game.version}`)).status).toBe(204);
});

test('streams that open while moves are flying miss none of them', async () => {
  const host = await register(service);
  const game = await host.create({
    ruleset: TOCK,
    seat: null,
    bots: botsAt([0, 1, 2, 3], 'random'),
  });
  const opened = [];
  for (let count = 0; count < 10; count++) {
    const after = (await host.game(game)).version - 1;
    opened.push([after, await listen(host, `/v1/games/${game.id}/stream?after=${after}`)]);
    opened.push([after, subscribe(host, VERSIONS, { id: game.id, after })]);
  }
  for (const [after, stream] of opened) {
    const entries = await stream.end();
    expect(versionsOf(entries)).toEqual(from(after + 1, (await host.game(game)).version));
  }
});

test('each entry can carry the game as of that entry, in both APIs and in the log', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  const [game, player] = [table.game, table.players[1]];
  const stream = await listen(player, `/v1/games/${game.id}/stream?include=game`);
  const socket = subscribe(
    player,
    `subscription { gameEvents(gameId: "${game.id}") { game { version position { hand } } } }`,
  );
  const { version } = await playOn(table, 6);
  const sent = await stream.waitFor(version);
  expect(versionsOf(sent.map((entry) => entry.game))).toEqual(from(1, version));
  expect(timeless(await player.log(game, '&include=game'))).toEqual(timeless(sent));
  expect(sent).toMatchObject(await socket.waitFor(version));
  stream.close();
  socket.close();
});

test('subscribers who send the same document are each sent their own view, and their own fields', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  const { game, players } = table;
  const documents = [
    'gameEvents(gameId: $id, after: 2) { events { type ... on CardsDealt { cards } } }',
    'gameEvents(gameId: $id, after: 2) { game { position { hand } } }',
  ].map((field) => `subscription ($id: ID!) { ${field} }`);
  const optional =
    'subscription ($id: ID!, $all: Boolean!) { gameEvents(gameId: $id, after: 2) { version move @include(if: $all) } }';
  const open = (player, all) =>
    [...documents, optional].map((query) => subscribe(player, query, { id: game.id, all }));
  const streams = players.map((player, seat) => open(player, seat === 0));
  await playOn(table, 1);
  await Promise.all(streams.flat().map((stream) => stream.waitFor(1)));
  await playOn(table, 12);
  await players[0].act(game, 'resign');

  for (const [seat, player] of players.entries()) {
    const log = (await player.log(game, '&include=game')).slice(2);
    const [events, games, chosen] = await Promise.all(streams[seat].map((stream) => stream.end()));
    expect(log).toMatchObject(events);
    expect(log).toMatchObject(games);
    expect(chosen).toEqual(
      log.map(({ version, move }) => (seat === 0 ? { version, move } : { version })),
    );
  }
});

test('a ticket opens a stream through the player’s own eyes', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  const { ticket } = await players[1].ok('post', '/v1/tickets');
  const stream = await listen(new Caller(service), `/v1/games/${game.id}/stream?ticket=${ticket}`);
  const seen = eventsOf(await stream.waitFor(2), 'CardsDealt').filter(({ cards }) => cards);
  expect(seen.map(({ seat }) => seat)).toEqual([1]);
  stream.close();
});

test('a stream cannot resume from a version that is yet to come', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  expect(refusal(await players[0].get(`/v1/games/${game.id}/stream?after=3`))).toBe(
    '400 INVALID_INPUT',
  );
});

describe('a stream follows the reader’s rights as they change', () => {
  test('one who leaves a seat does not see the cards of whoever takes it', async () => {
    const [host, leaver] = [await register(service), await register(service)];
    const game = await host.create({ ruleset: TOCK, visibility: 'public' });
    await leaver.act(game, 'join');
    const usual = await listen(leaver, `/v1/games/${game.id}/stream`);
    const pinned = await listen(leaver, `/v1/games/${game.id}/stream?view=1`);
    await leaver.act(game, 'leave');
    await host.act(game, 'bots');
    expect(eventsOf(await usual.waitFor(4), 'CardsDealt').map(({ cards }) => cards)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(eventsOf(await pinned.end(), 'CardsDealt')).toEqual([]);
    usual.close();
  });

  test('one who watches and then sits down sees their own cards', async () => {
    const [host, guest] = [await register(service), await register(service)];
    const game = await host.create({ ruleset: DUEL, visibility: 'public' });
    const stream = await listen(guest, `/v1/games/${game.id}/stream`);
    const { position } = await guest.act(game, 'join');
    expect(eventsOf(await stream.waitFor(2), 'CardsDealt')).toContainEqual({
      type: 'CardsDealt',
      seat: 1,
      count: 5,
      cards: position.hand,
    });
    stream.close();
  });

  test('one with an invite code follows the table only until it starts without them', async () => {
    const host = await register(service);
    const game = await host.create({ ruleset: TOCK });
    const path = `/v1/games/${game.id}/stream?invite=${game.invite}`;
    const stream = await listen(new Caller(service), path);
    await host.act(game, 'bots', { seat: 1 });
    await stream.waitFor(2);
    await host.act(game, 'bots');
    expect(await stream.end()).toHaveLength(2);
    expect(refusal(await new Caller(service).get(path))).toBe('404 NOT_FOUND');
  });

  test('one whose watch code is replaced is cut off', async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    const stream = await listen(
      new Caller(service),
      `/v1/games/${game.id}/stream?watch=${game.watch}`,
    );
    await stream.waitFor(2);
    await players[0].act(game, 'codes');
    expect(await stream.end()).toHaveLength(2);
  });
});

test('a reader that leaves just as its stream or download begins is no fault', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  const { hostname, port } = new URL(service.url);
  const headers = `Host: x\r\nAuthorization: Bearer ${players[0].token}\r\n\r\n`;
  for (const path of [`/v1/games/${game.id}/stream`, '/v1/me/stream', '/v1/me/games/export']) {
    // The service shares this process, so each count of its turns is another moment to leave at.
    for (let turns = 0; turns < 12; turns++) {
      const socket = connect(port, hostname).resume();
      await once(socket, 'connect');
      socket.write(`GET ${path} HTTP/1.1\r\n${headers}`);
      for (let turn = 0; turn < turns; turn++) await setImmediate();
      await once(socket.resetAndDestroy(), 'close');
    }
  }
  await playOn({ game, players }, 2);
  expect(service.faults).toEqual([]);
});
