import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import {
  botGame,
  botsAt,
  Caller,
  DUEL,
  playOn,
  refusal,
  register,
  seatTable,
} from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const JSON_TYPE = { 'content-type': 'application/json' };
const fitsSchema = new Ajv({ strict: false }).compile(
  JSON.parse(readFileSync('openapi/game-record.schema.json', 'utf8')),
);
const exported = (player, { id }) => player.read(`/v1/games/${id}/export`);
let played, record, importer;

beforeAll(async () => {
  played = await seatTable(service, {
    bots: botsAt([1, 3]),
    visibility: 'public',
    turnSeconds: 900,
    entropy: 'é',
    metadata: { b: 1, a: 2 },
  });
  const { game, players } = played;
  await playOn(played, 4);
  for (const [seat, action] of [
    [0, 'pause'],
    [2, 'pause'],
    [0, 'resume'],
    [2, 'resign'],
  ])
    await players[seat].act(game, action);
  await playOn({ game, players: [players[0]] });
  record = await exported(players[0], game);
});

beforeEach(async () => {
  importer = await register(service, 'Importer');
});

test('export, import and export again gives the same entries', async () => {
  expect(fitsSchema(record)).toBe(true);
  expect(record.entries).toEqual(await played.players[0].log(played.game, '&view=all'));
  const copy = await importer.ok('post', '/v1/games/import', record);
  expect(await exported(importer, copy)).toEqual({ ...record, id: copy.id });
  expect(copy.id).not.toBe(record.id);
  const at = '?at=70&view=all';
  expect((await importer.game(copy, at)).position).toEqual(
    (await importer.game(played.game, at)).position,
  );
});

test('an import keeps each time to the millisecond, however far off', async () => {
  const first = Date.UTC(9000, 0);
  const entries = record.entries.map((it, index) => ({
    ...it,
    at: new Date(first + index).toISOString(),
  }));
  const copy = await importer.ok('post', '/v1/games/import', { ...record, entries });
  expect((await exported(importer, copy)).entries).toEqual(entries);
});

test('an imported game is private, read-only and uncounted, and its players are mere labels', async () => {
  const [original] = played.players;
  const before = await original.read(`/v1/players/${original.id}/stats`);
  const copy = await importer.ok('post', '/v1/games/import', record);
  expect(copy).toMatchObject({
    origin: 'import',
    visibility: 'private',
    host: { id: importer.id },
    you: null,
  });
  expect(copy.seats[0].player).toEqual({
    id: expect.stringMatching(/^label-/),
    name: 'Seat 0',
    bot: false,
  });
  expect(refusal(await original.get(`/v1/games/${copy.id}`))).toBe('404 NOT_FOUND');
  expect(refusal(await importer.post(`/v1/games/${copy.id}/moves`, { move: 'pass' }))).toBe(
    '409 GAME_NOT_RUNNING',
  );
  expect(refusal(await importer.post(`/v1/games/${copy.id}/rematch`))).toBe('403 FORBIDDEN');
  expect(await original.read(`/v1/players/${original.id}/stats`)).toEqual(before);
  expect((await importer.read(`/v1/players/${importer.id}/stats`)).games).toBe(0);
  const listed = (await importer.read('/v1/games?limit=1000')).items.map(({ id }) => id);
  expect([listed.includes(record.id), listed.includes(copy.id)]).toEqual([true, false]);
});

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const resaved = () =>
  `\ufeff${JSON.stringify(record, reversed, '\t').replaceAll('\n', '\r\n')}\r\n`;

const sendFile = (body) =>
  fetch(`${service.url}/v1/games/import`, {
    method: 'POST',
    headers: { ...importer.headers, ...JSON_TYPE },
    body,
  });

test('a file that an editor has saved again imports the same', async () => {
  const response = await sendFile(Buffer.from(resaved()));
  expect(response.status).toBe(201);
  expect((await exported(importer, await response.json())).entries).toEqual(record.entries);
});

test('a file in another encoding is refused, with the cause', async () => {
  const response = await sendFile(Buffer.from(resaved(), 'utf16le'));
  expect(await response.json()).toMatchObject({ status: 400, detail: 'body: is not UTF-8 text.' });
});

test('times that a library has written again in another zone import as the same moments', async () => {
  const inIndia = (at) =>
    new Date(Date.parse(at) + 19_800_000).toISOString().replace('Z', '000+05:30');
  const entries = record.entries.map((entry) => ({ ...entry, at: inIndia(entry.at) }));
  const copy = await importer.ok('post', '/v1/games/import', { ...record, entries });
  expect((await exported(importer, copy)).entries).toEqual(record.entries);
});

test('GraphQL exports and imports the same record', async () => {
  const { data } = await importer.graphql(`{ exportGame(gameId: "${record.id}") { json } }`);
  expect(JSON.parse(data.exportGame.json)).toEqual(record);
  const imported = await importer.graphql(
    'mutation ($record: String!) { importGame(input: { record: $record }) { id } }',
    { record: resaved() },
  );
  expect((await exported(importer, imported.data.importGame)).entries).toEqual(record.entries);
});

test.each([
  ['a wrong move', (it) => (it.entries[40].move = 'AS:t99-t100'), 41, 'ILLEGAL_MOVE'],
  ['a missing entry', (it) => it.entries.splice(30, 1), 31, 'OUT_OF_ORDER'],
  ['an unknown event', (it) => (it.entries[9].events[0].type = 'CardEaten'), 10, 'MALFORMED'],
  [
    'a day that does not exist',
    (it) => (it.entries[5].at = '2026-02-30T00:00:00.000Z'),
    6,
    'MALFORMED',
  ],
  [
    'a deadline past the year 9999',
    (it) => (it.entries[5].at = '9998-12-31T23:59:00Z'),
    6,
    'IMPOSSIBLE_EVENT',
  ],
  ['a NUL in a name', (it) => (it.players[0].name = 'a\0'), null, 'MALFORMED'],
  ['a later format', (it) => (it.format = 'marbled.game/3'), null, 'MALFORMED'],
  ['another winner', (it) => (it.result.winner = 1 - it.result.winner), null, 'SUMMARY_DIFFERS'],
])('a record with %s is refused, and nothing is stored', async (_name, spoil, entry, reason) => {
  const bad = structuredClone(record);
  spoil(bad);
  expect((await importer.post('/v1/games/import', bad)).body).toMatchObject({
    status: 422,
    code: 'INVALID_RECORD',
    entry,
    reason,
  });
  expect((await importer.read('/v1/me/games')).items).toEqual([]);
});

test('a running game’s export holds no secret, and cannot be imported', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  const running = await exported(players[0], game);
  expect(fitsSchema(running)).toBe(true);
  expect(running.entries).toEqual(await new Caller(service).log(game, `&watch=${game.watch}`));
  expect(JSON.stringify(running)).not.toMatch(
    new RegExp(`"${game.position.hand[0]}"|${game.invite}|${game.watch}`),
  );
  expect((await importer.post('/v1/games/import', running)).body).toMatchObject({
    entry: 1,
    reason: 'NOT_ENDED',
  });
});

test('games that never began, rematches and forks all import', async () => {
  const { host, game } = await botGame(service, { ruleset: DUEL });
  const guest = await register(service);
  const cancelled = await host.create({ ruleset: DUEL, invite: [guest.id] });
  await guest.act(cancelled, 'leave');
  await host.act(cancelled, 'cancel');
  const fork = await host.act(
    await host.act(game, 'fork', { at: 20, bots: botsAt([1]) }),
    'resign',
  );
  const rematch = await host.act(await host.act(fork, 'rematch'), 'resign');
  for (const ended of [cancelled, fork, rematch]) {
    expect((await importer.post('/v1/games/import', await exported(host, ended))).status).toBe(201);
  }
});

test('a player’s ended games come as one record a line, newest first', async () => {
  const ids = [];
  for (let count = 0; count < 12; count++) {
    ids.unshift(
      (await importer.act(await importer.create({ ruleset: DUEL, bots: botsAt([1]) }), 'resign'))
        .id,
    );
  }
  await importer.create({ ruleset: DUEL });
  const linesOf = async (query) => {
    const response = await fetch(`${service.url}/v1/me/games/export${query}`, {
      headers: importer.headers,
    });
    expect(response.headers.get('content-type')).toBe('application/x-ndjson');
    return (await response.text())
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  };
  expect(await linesOf('')).toEqual(await Promise.all(ids.map((id) => exported(importer, { id }))));
  expect((await linesOf(`?after=${ids[2]}&limit=2`)).map(({ id }) => id)).toEqual(ids.slice(3, 5));
  const { data } = await importer.graphql(`{ exportMyGames(after: "${ids[9]}") { nodes { id } } }`);
  expect(data.exportMyGames.nodes.map(({ id }) => id)).toEqual(ids.slice(10));
});
