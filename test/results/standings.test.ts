import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MemberStore } from '../../dist/src/games/store/member.store.js';
import { Caller, DUEL, refusal, register, until } from '../support/api.js';
import { newApplication, operatorOf } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { duel, paged } from './support.js';

const service = useSharedService();
const operator = operatorOf(service);
let key, ann, bo, cy;

beforeEach(async () => {
  key = await newApplication(service);
  [ann, bo, cy] = await Promise.all(['ann', 'bo', 'cy'].map((name) => key.player(name, { name })));
});

/** Each line as "name wins/games", read a line at a time. */
async function tableFor(caller, query = '') {
  const lines = await paged(caller, `/v1/standings?${query}`, 1);
  return lines.map(({ player, wins, games }) => `${player.name} ${wins}/${games}`);
}

const statsOf = async ({ id }) => {
  const { wins, games } = await key.read(`/v1/players/${id}/stats`);
  return `${wins}/${games}`;
};

test('a table is by wins and then by fewest games, for a tag or for all that a host has held', async () => {
  await Promise.all([
    duel(key, ann, bo, { tags: ['spring', 'cup'] }),
    duel(key, ann, bo, { tags: ['spring'] }),
    duel(key, bo, ann, { tags: ['spring'] }),
    duel(key, cy, bo, { tags: ['spring'] }),
    duel(key, cy, bo),
    duel(key, bo, ann, { tags: ['spring'], seed: 'chosen' }),
    key.seat([ann, cy], { tags: ['spring'] }),
  ]);
  const own = await bo.create({ ruleset: DUEL, tags: ['spring'] });
  await ann.act(own, 'join', { invite: own.invite });
  await ann.act(own, 'resign');

  expect(await tableFor(key, 'tag=spring')).toEqual(['ann 2/3', 'cy 1/1', 'bo 1/4']);
  expect(await tableFor(key, 'tag=cup')).toEqual(['ann 1/1', 'bo 0/1']);
  expect(await tableFor(key)).toEqual(['cy 2/2', 'ann 2/3', 'bo 1/5']);
  expect(await tableFor(key, 'tag=autumn')).toEqual([]);
  for (const caller of [bo, key])
    expect(await tableFor(caller, `host=${bo.id}&tag=spring`)).toEqual(['bo 1/1', 'ann 0/1']);

  const query =
    '{ standings(tag: "spring") { nodes { player { id name bot } games wins captures } } }';
  expect((await key.graphql(query)).data.standings.nodes).toEqual(
    (await key.read('/v1/standings?tag=spring')).items,
  );
});

test('others count only the games that they may see', async () => {
  const [tags, visibility, stranger] = [['a'], 'public', await key.player('stranger')];
  const shown = await duel(key, ann, bo, { tags, visibility });
  await duel(key, ann, cy, { tags, visibility });
  await duel(key, bo, cy, { tags });
  await duel(key, bo, cy, { tags });
  await duel(key, bo, cy);
  const query = `host=${key.id}&tag=a`;
  expect(await tableFor(key, query)).toEqual(['ann 2/2', 'bo 2/3', 'cy 0/3']);
  expect(await tableFor(cy, query)).toEqual(['ann 2/2', 'bo 2/3', 'cy 0/3']);
  expect(await tableFor(cy, `host=${key.id}`)).toEqual(['bo 3/4', 'ann 2/2', 'cy 0/4']);
  expect((await tableFor(stranger, query)).sort()).toEqual(['ann 2/2', 'bo 0/1', 'cy 0/1']);

  await operator.ok('post', `/v1/admin/games/${shown.id}/hide`);
  expect(await tableFor(stranger, query)).toEqual(['ann 1/1', 'cy 0/1']);
  expect(await tableFor(bo, query)).toEqual(['ann 2/2', 'bo 2/3', 'cy 0/3']);
  expect(await tableFor(key, query)).toEqual(['ann 2/2', 'bo 2/3', 'cy 0/3']);
});

test('a table stays within its tenant, and bad input is refused', async () => {
  await duel(key, ann, bo, { visibility: 'public' });
  const nobody = new Caller(service);
  for (const caller of [nobody, await register(service), await newApplication(service)])
    expect(refusal(await caller.get(`/v1/standings?host=${key.id}`))).toBe('404 NOT_FOUND');
  expect(refusal(await nobody.get('/v1/standings'))).toBe('401 UNAUTHENTICATED');
  for (const query of ['after=1', `after=1_1_${'9'.repeat(12)}_${ann.id}`, 'tag=%0A%07', 'limit=0'])
    expect(refusal(await key.get(`/v1/standings?${query}`))).toBe('400 INVALID_INPUT');
});

test('a host’s ruling counts in its standings only, and the operator’s in none', async () => {
  await key.act(await key.seat([ann, bo]), 'end', { winner: 1 });
  await operator.ok('post', `/v1/admin/games/${(await key.seat([ann, bo])).id}/end`);
  expect([await tableFor(key), await statsOf(bo)]).toEqual([['bo 1/1', 'ann 0/1'], '0/0']);
});

test('a win in a seat that a bot mostly played counts, as it did in the first release', async () => {
  const game = await key.seat([ann, bo], { dealer: 1, turnSeconds: 1 });
  await until(async () =>
    (await key.log(game)).some(({ seat, by }) => seat === 0 && by === 'timeout'),
  );
  await bo.act(game, 'resign');
  expect([await tableFor(key), await statsOf(ann)]).toEqual([['ann 1/1', 'bo 0/1'], '1/1']);
});

test('a deleted player’s line stays without a name, and their data had their tags', async () => {
  await duel(key, ann, bo, { tags: ['spring'] });
  expect((await ann.read('/v1/me/data')).games[0].entries[0].events[0].tags).toEqual(['spring']);
  await key.ok('delete', '/v1/app/players/ann');
  expect(await tableFor(key, 'tag=spring')).toEqual(['Deleted player 1/1', 'bo 0/1']);
  const { data } = await key.graphql('{ standings { nodes { player { stats { games } } } } }');
  expect(data.standings.nodes.map(({ player }) => player.stats)).toEqual([null, { games: 1 }]);
  expect(refusal(await key.get(`/v1/standings?host=${ann.id}`))).toBe('404 NOT_FOUND');
});

describe('Player.stats', () => {
  const STATS = 'stats { games wins captures rulesets { games wins captures } }';

  test('of a page of players is read in one go, and is what REST gives', async () => {
    const many = await Promise.all(Array.from({ length: 24 }, (_, it) => key.player(`p${it}`)));
    await Promise.all(many.map((it) => duel(key, it, ann)));
    const reads = jest.spyOn(MemberStore.prototype, 'records');
    const { data } = await key.graphql(`{ standings { nodes { player { id ${STATS} } } } }`);
    expect([data.standings.nodes.length, reads.mock.calls.length]).toEqual([25, 1]);
    reads.mockRestore();
    for (const { player } of [data.standings.nodes[0], data.standings.nodes[24]])
      expect(await key.read(`/v1/players/${player.id}/stats`)).toMatchObject(player.stats);
  });

  test('is null through a watch code, and for the labels of an import', async () => {
    const game = await duel(key, ann, bo);
    const copy = await ann.ok(
      'post',
      '/v1/games/import',
      await ann.read(`/v1/games/${game.id}/export`),
    );
    const statsIn = async (caller, { id, watch }) => {
      const query = `{ game(id: "${id}", watch: "${watch}") { seats { player { stats { games } } } } }`;
      return (await caller.graphql(query)).data.game.seats.map(({ player }) => player.stats);
    };
    expect(await statsIn(cy, game)).toEqual([{ games: 1 }, { games: 1 }]);
    expect(await statsIn(await register(service), game)).toEqual([null, null]);
    expect(await statsIn(ann, copy)).toEqual([null, null]);
  });
});

test('the example plays a round-robin season and prints its table', async () => {
  const [club, members] = [await newApplication(service), ['Ann', 'Bo', 'Cy']];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['examples/club-season.js', service.url, 'spring', ...members],
    { env: { MARBLED_KEY: club.token } },
  );
  const [{ id, status }] = (await club.read('/v1/tournaments')).items;
  const games = (await club.read('/v1/me/games')).items;
  expect([status, ...games.map(({ result }) => result.reason)]).toEqual([
    'finished',
    'home',
    'home',
    'home',
  ]);
  const logs = await Promise.all(games.map((game) => club.log(game)));
  const played = games.flatMap(({ seats, result }, index) => {
    const events = logs[index].flatMap((entry) => entry.events);
    return seats.map(({ player, team }, seat) => ({
      name: player.name,
      won: Number(team === result.winner),
      captures: events.filter((it) => it.type === 'MarbleCaptured' && it.bySeat === seat).length,
    }));
  });
  const total = (name, count) =>
    played.reduce((sum, it) => sum + (it.name === name ? it[count] : 0), 0);

  const [head, ...rows] = stdout
    .split('\n\n')[1]
    .trim()
    .split('\n')
    .map((it) => it.split(/ +/));
  expect([head, stdout]).toEqual([
    ['spring', 'games', 'points', 'tie-break'],
    expect.stringContaining(id),
  ]);
  expect(rows.map((row) => row.slice(1)).sort()).toEqual(
    members.map((name) => [name, 2, total(name, 'won'), 3 - total(name, 'won')].map(String)),
  );

  // Its games count in their host's standings, as any others do.
  const { items } = await club.read('/v1/standings');
  expect(items.map(({ player, wins, captures }) => [player.name, wins, captures]).sort()).toEqual(
    members.map((name) => [name, total(name, 'won'), total(name, 'captures')]),
  );
  const marks = items.map(({ wins, captures }) => 1000 * wins + captures);
  expect(marks).toEqual(marks.toSorted((a, b) => b - a));
});
