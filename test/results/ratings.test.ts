import { ordinal, rate, rating } from 'openskill';
import { RatingStore } from '../../dist/src/results/ratings/rating.store.js';
import { reachInto } from '../stock/inside.js';
import { botsAt, Caller, DUEL, playOn, refusal, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { everything } from '../support/selection.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';
import { beat, changesIn, DUEL_POOL, playersOf, ratingsOf, underWay } from './rated.js';

const inside = reachInto({ store: RatingStore });
const service = useTravellingService({ ADMIN_TOKEN }, [inside.module]);
const operator = operatorOf(service);
const outcomesOf = (changes) => changes.map(({ outcome, change }) => [outcome, Math.sign(change)]);
const [WIN, LOSS] = [
  ['win', 1],
  ['loss', -1],
];

async function club(...names) {
  const key = await newApplication(service);
  return [key, ...(await playersOf(key, ...names))];
}

test('only a key makes a rated game, and with nothing that would spoil its result', async () => {
  const [key, ann] = await club('ann');
  const rated = { ruleset: TOCK, rated: true };
  for (const caller of [await register(service), await key.tokenFor(ann)])
    expect(refusal(await caller.post('/v1/games', rated))).toBe('403 FORBIDDEN');
  const house = { ruleset: { ...TOCK, house: { suits: 6 } } };
  for (const spoiler of [{ seed: 'a' }, { hints: true }, { bots: botsAt([1]) }, house]) {
    const { body } = await key.post('/v1/games', { ...rated, ...spoiler });
    expect(body).toMatchObject({ code: 'INVALID_INPUT', field: 'rated' });
  }
  expect((await key.read('/v1/me/games')).items).toEqual([]);

  const game = await ann.create(rated);
  expect(game.rated).toBe(true);
  expect(refusal(await ann.post(`/v1/games/${game.id}/bots`, {}))).toBe('403 FORBIDDEN');
});

test('a game that is played out moves its players’ ratings as openskill does', async () => {
  const [key, ...players] = await club('ann', 'bob');
  const made = await key.seat(players, { rated: true });
  const { result, endedAt } = await playOn({ game: made, players });
  expect(result.reason).toBe('home');

  const rank = [0, 1].map((team) => Number(team !== result.winner));
  const expected = rate([[rating()], [rating()]], { rank }).map(([{ mu, sigma }], seat) => ({
    at: endedAt,
    outcome: rank[seat] ? 'loss' : 'win',
    rating: mu,
    uncertainty: sigma,
    change: mu - 25,
  }));
  expect(await changesIn(players[0], made)).toEqual(expected);
  expect(await ratingsOf(players[0])).toEqual([
    {
      pool: DUEL_POOL,
      ruleset: { ...DUEL, teams: 2 },
      rating: expected[0].rating,
      uncertainty: expected[0].uncertainty,
      cautiousRating: ordinal({ mu: expected[0].rating, sigma: expected[0].uncertainty }),
      games: 1,
      provisional: true,
      history: [{ ...expected[0], gameId: made.id }],
    },
  ]);
});

test('one who resigns loses although their team wins, in the preset’s own pool', async () => {
  const [key, ...players] = await club('a', 'b', 'c', 'd');
  const game = await underWay(key, players, { ruleset: { ...TOCK, preset: 'dog' } });
  for (const seat of [1, 0, 2]) await players[seat].act(game, 'resign');
  expect(outcomesOf(await changesIn(key, game))).toEqual([LOSS, LOSS, ['uncredited', 0], WIN]);
  expect(await ratingsOf(players[3])).toMatchObject([
    { pool: 'dog-4-2-cards', ruleset: { game: 'tock', preset: 'dog' } },
  ]);
});

test('a seat that a bot mostly played gets nothing for its win', async () => {
  const [key, ann, bob] = await club('ann', 'bob');
  const game = await underWay(key, [ann, bob], { dealer: 1, turnSeconds: 60 });
  for (let missed = 0; missed < 2; missed++) {
    await travelTo(now() + 61_000);
    await until(
      () => key.game(game),
      ({ position }) => position.turn === 1,
    );
    await bob.move(game);
  }
  await bob.act(game, 'resign');
  expect(outcomesOf(await changesIn(key, game))).toEqual([['uncredited', 0], LOSS]);
  expect(await ratingsOf(ann)).toMatchObject([{ rating: 25, uncertainty: 25 / 3, games: 0 }]);
});

test('a game that its host or the operator ends, an import and a fork count for nothing', async () => {
  const [key, ann, bob] = await club('ann', 'bob');
  const seat = () => underWay(key, [ann, bob]);
  await key.act(await seat(), 'end', { winner: 0 });
  await operator.ok('post', `/v1/admin/games/${(await seat()).id}/end`);
  await key.act(await key.seat([ann], { rated: true }), 'cancel');
  const counted = await beat(key, ann, bob);
  const record = await ann.read(`/v1/games/${counted.id}/export`);
  expect((await ann.ok('post', '/v1/games/import', record)).rated).toBe(false);
  expect((await ann.act(counted, 'fork', { at: 1 })).rated).toBe(false);

  const last = await beat(key, ann, bob);
  await changesIn(key, last);
  const [{ history }] = await ratingsOf(ann);
  expect(history.map(({ gameId }) => gameId)).toEqual([last.id, counted.id]);
});

test('a game shows its changes only within its tenant, and a history its games to its player', async () => {
  const [key, ann, bob, cy] = await club('ann', 'bob', 'cy');
  const game = await underWay(key, [ann, bob], { visibility: 'public' });
  await bob.act(game, 'resign');
  const changes = await changesIn(cy, game);
  const [listed] = (await cy.read('/v1/games')).items;
  expect(listed.seats.map((it) => it.ratingChange)).toEqual(changes);
  const idsSeenBy = async (asker) => (await ratingsOf(ann, asker))[0].history[0].gameId;
  expect(await Promise.all([ann, key, cy].map(idsSeenBy))).toEqual([game.id, game.id, null]);

  const outsider = await register(service);
  const query = `{ game(id: "${game.id}", watch: "${game.watch}") {
    seats { ratingChange { change } player { ratings { rating } } } } }`;
  const hidden = { ratingChange: null, player: { ratings: null } };
  expect(await outsider.graphql(query)).toEqual({ data: { game: { seats: [hidden, hidden] } } });
});

describe('after ten games each', () => {
  const BOARD = `/v1/leaderboards/${DUEL_POOL}`;
  let key, ann, bob, cy, dee;
  const leaders = async () => (await key.read(BOARD)).items.map((it) => [it.rank, it.player.id]);

  beforeAll(async () => {
    [key, ann, bob, cy, dee] = await club('ann', 'bob', 'cy', 'dee');
    for (let round = 0; round < 5; round++) {
      await beat(key, ann, bob);
      await beat(key, bob, cy);
      if (round < 4) await beat(key, ann, cy);
    }
    await changesIn(key, await beat(key, dee, bob));
    expect(await leaders()).toEqual([[1, bob.id]]);
    await changesIn(key, await beat(key, ann, cy));
  });

  test('players are on their application’s leaderboard, and on no other', async () => {
    expect(await leaders()).toEqual([ann, bob, cy].map(({ id }, index) => [index + 1, id]));
    expect(await ratingsOf(dee)).toMatchObject([{ provisional: true }]);
    for (const other of [new Caller(service), await newApplication(service)])
      expect((await other.read(BOARD)).items).toEqual([]);
  });

  test('a leaderboard and a history are read page by page', async () => {
    const history = `/v1/players/${bob.id}/ratings/${DUEL_POOL}/history`;
    for (const [path, length] of [
      [BOARD, 3],
      [history, 11],
    ]) {
      const items = [];
      for (let next = ''; next !== null;) {
        const page = await bob.read(`${path}?limit=2&after=${next}`);
        items.push(...page.items);
        next = page.next;
      }
      expect([items.length, items]).toEqual([length, (await bob.read(path)).items]);
    }
    const all = (await bob.read(history)).items;
    expect((await ratingsOf(bob))[0].history).toEqual(all.slice(0, 10));
    expect((await bob.read('/v1/me/data')).ratings[0].history).toEqual(all);
  });

  test('a pool is taken in any letter case, and what is no pool or cursor is refused', async () => {
    expect((await key.read('/v1/leaderboards/Marbles-2-2-Cards')).items).toHaveLength(3);
    for (const pool of ['chess', 'dog-2-2-one-die'])
      expect(refusal(await key.get(`/v1/leaderboards/${pool}`))).toBe('404 NOT_FOUND');
    for (const path of [BOARD, `/v1/players/${bob.id}/ratings/${DUEL_POOL}/history`]) {
      for (const after of ['x', '99999999999', `1_NaN_${ann.id}`, `1_1e-999_${ann.id}`])
        expect(refusal(await key.get(`${path}?after=${after}`))).toBe('400 INVALID_INPUT');
    }
  });

  test('GraphQL gives the same, and reads many players’ ratings at once', async () => {
    const { ratingsOf: read } = inside.store;
    const batches = [];
    inside.store.ratingsOf = (ids) => (batches.push(ids.length), read.call(inside.store, ids));
    const ratings = everything('Rating', ['Ruleset.preset', 'Ruleset.house']);
    const { data } = await key.graphql(`{ leaderboard(pool: "${DUEL_POOL}", first: 5) {
      nodes { rank rating uncertainty cautiousRating games player { id name bot ratings ${ratings} } } } }`);
    delete inside.store.ratingsOf;

    const expected = (await key.read(BOARD)).items;
    for (const { player } of expected) player.ratings = await ratingsOf(player, key);
    expect([data.leaderboard.nodes, batches]).toEqual([expected, [3]]);
  });

  test('being banned or deleted is a loss, and takes a player off the leaderboard', async () => {
    const games = [];
    for (const gone of [ann, bob]) games.push(await underWay(key, [gone, cy]));
    await operator.ok('patch', `/v1/admin/players/${ann.id}`, { banned: true });
    await key.ok('delete', '/v1/app/players/bob');
    for (const game of games) expect(outcomesOf(await changesIn(cy, game))).toEqual([LOSS, WIN]);
    expect(await leaders()).toEqual([[1, cy.id]]);
    expect(refusal(await key.get(`/v1/players/${bob.id}/ratings`))).toBe('404 NOT_FOUND');
    expect(await inside.store.ratingsOf([bob.id])).toEqual([]);

    await operator.ok('patch', `/v1/admin/players/${ann.id}`, { banned: false });
    expect((await leaders()).flat()).toContain(ann.id);
  });
});
