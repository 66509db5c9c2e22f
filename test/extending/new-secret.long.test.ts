import { Caller, DUEL, playOn, register, seatTable } from '../support/api.js';
import { everythingReadBy, everythingSeenBy } from '../support/every-route.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';

// The committed specs know nothing of what `add-notes.js` adds.
jest.mock('../support/contract.native.js', () => ({
  ...jest.requireActual('../support/contract.native.js'),
  checkAgainstSpec: () => undefined,
}));
jest.mock('../support/selection.js', () => {
  const actual = jest.requireActual('../support/selection.js');
  const more = '... on NoteTaken { note } ... on GameStarted { motto';
  const everything = (...args) =>
    actual.everything(...args).replaceAll('... on GameStarted {', more);
  return { ...actual, everything };
});

const service = useService();
const spectator = new Caller(service);
let table, oldRecord, heardLive;

/** The operations whose answers hold a text. */
function telling(seen, text) {
  const told = seen.filter(({ answer }) => JSON.stringify(answer).includes(text));
  return [...new Set(told.map(({ api, name }) => `${api} ${name}`))].sort();
}

beforeAll(async () => {
  const old = await seatTable(service, { ruleset: DUEL });
  await old.players[0].act(old.game, 'resign');
  oldRecord = await old.players[0].read(`/v1/games/${old.game.id}/export`);
  table = await seatTable(service, { ruleset: DUEL, visibility: 'public' });

  await service.restart({ preload: './test/extending/add-notes.js' });
  const { game, players } = table;
  const path = `/v1/games/${game.id}/stream?after=${game.version}`;
  const streams = await Promise.all([...players, spectator].map((it) => listen(it, path)));
  await players[0].act(game, 'pause');
  heardLive = await Promise.all(streams.map(async (it) => (await it.waitFor(1))[0].events[1]));
  for (const stream of streams) stream.close();
  await playOn(table, 1);
});

test('a new event’s secret field goes to its seat, over both APIs', async () => {
  expect(heardLive.map(({ note }) => note)).toEqual(['SECRET note', null, null]);
  const seen = await everythingReadBy(table.players[0], table.game);
  expect(telling(seen, 'SECRET note')).toEqual(
    expect.arrayContaining([
      'graphql gameEvents',
      'graphql gameLog',
      'rest gameEvents',
      'rest gameLog',
    ]),
  );
  expect(telling(seen, 'SECRET motto')).toEqual([]);
});

test('no route gives it, or a field that is for nobody, to a spectator or to another seat', async () => {
  for (const caller of [spectator, await register(service), table.players[1]]) {
    const seen = await everythingSeenBy(caller, table.game);
    expect(telling(seen, 'NoteTaken')).toEqual(
      expect.arrayContaining(['graphql exportGame', 'rest gameLog']),
    );
    expect(telling(seen, 'SECRET')).toEqual([]);
  }
});

test('after the end it is in the record, which verifies and imports', async () => {
  const [player] = table.players;
  await player.act(table.game, 'resign');
  const record = await player.read(`/v1/games/${table.game.id}/export`);
  expect(JSON.stringify(record)).toContain('SECRET note');
  const copy = await player.ok('post', '/v1/games/import', record);
  expect(await player.log(copy, '&view=all')).toEqual(record.entries);
});

test('an event from before a field was added gets its former value, from the log or a record', async () => {
  const [player] = table.players;
  const started = { type: 'GameStarted', motto: 'SECRET motto' };
  expect(oldRecord.entries[1].events).toContainEqual({ type: 'GameStarted' });
  for (const game of [table.game, await player.ok('post', '/v1/games/import', oldRecord)])
    expect((await player.log(game, '&view=all'))[1].events).toContainEqual(started);
});
