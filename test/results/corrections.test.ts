import { GAMES_AT_ONCE } from '../../dist/src/results/ratings/ledger.js';
import { DUEL, refusal, register, seatTable, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { rebuildIn } from '../support/operations.js';
import { listen } from '../support/streams.js';
import { query } from '../support/time-travel.native.js';
import { useTravellingService } from '../support/time-travel.js';
import { beat, playersOf, ratingsOf, underWay } from './rated.js';

const service = useTravellingService({ ADMIN_TOKEN });
const operator = operatorOf(service);
const reason = 'The wrong one resigned';

function correct(caller, { id }, body) {
  return caller.send('put', `/v1/${caller === operator ? 'admin/' : ''}games/${id}/result`, {
    reason,
    ...body,
  });
}

async function club() {
  const key = await newApplication(service);
  return [key, ...(await playersOf(key, 'ann', 'bob', 'cy', 'dee'))];
}

const counted = () =>
  until(
    () => query(`SELECT FROM jobs WHERE kind IN ('ratings', 'recount', 'annulment')`),
    (it) => it.length === 0,
  );

/** By external id, so that two clubs can be compared. */
async function figuresOf(key, players) {
  await counted();
  const standings = (await key.read('/v1/standings')).items;
  const figures = players.map(async (player) => {
    const { games, wins } = await key.read(`/v1/players/${player.id}/stats`);
    const standing = standings.find((it) => it.player.id === player.id);
    const ratings = (await ratingsOf(player, key)).map(({ rating, uncertainty, history }) => [
      rating,
      uncertainty,
      history.map((it) => it.outcome),
    ]);
    return [
      player.actAs,
      { games, wins, standing: standing && [standing.games, standing.wins], ratings },
    ];
  });
  return Object.fromEntries(await Promise.all(figures));
}

/** The figures of another club, which had these results in the first place. */
async function figuresAfter(results, who = [0, 1, 2, 3]) {
  const [key, ...players] = await club();
  for (const [winner, loser] of results) await beat(key, players[winner], players[loser]);
  return figuresOf(
    key,
    who.map((it) => players[it]),
  );
}

test('a correction keeps the first result on view, tells the players, and is kept by a record', async () => {
  const [key, ann, bob] = await club();
  const game = await beat(key, ann, bob);
  const { endedAt } = await key.game(game);
  const notices = await listen(bob, '/v1/me/stream');
  const { body } = await correct(key, game, { winner: 1, reason: ` ${reason}\n` });
  const shown = {
    status: 'finished',
    endedAt,
    result: { winner: 1, reason: 'corrected' },
    firstResult: { winner: 0, reason: 'resignation' },
    corrections: [{ winner: 1, void: false, reason, by: { name: 'Application' } }],
  };
  expect(body).toMatchObject(shown);
  expect(await notices.waitFor(1)).toMatchObject([
    {
      type: 'result-corrected',
      result: shown.result,
      text: `The host corrects the result to a win for Name of bob: “${reason}”.`,
    },
  ]);
  notices.close();
  expect((await correct(key, game, { winner: 1 })).body.version).toBe(body.version);

  const record = await ann.read(`/v1/games/${game.id}/export`);
  const copy = await ann.ok('post', '/v1/games/import', record);
  expect(copy).toMatchObject(shown);
  expect(refusal(await correct(ann, copy, { winner: 0 }))).toBe('403 FORBIDDEN');
  const forged = await ann.post('/v1/games/import', { ...record, result: shown.firstResult });
  expect(forged.body.reason).toBe('SUMMARY_DIFFERS');
});

test('only a host who has had no seat corrects, and only the operator a game of the queue’s', async () => {
  const { game: own, players } = await seatTable(service, { ruleset: DUEL });
  await players[0].act(own, 'resign');
  expect(refusal(await correct(players[0], own, { winner: 0 }))).toBe('403 FORBIDDEN');
  expect(refusal(await correct(await register(service), own, { winner: 0 }))).toBe('404 NOT_FOUND');

  const [key, ann, bob] = await club();
  const hosted = await key.seat([ann, bob]);
  expect(refusal(await correct(key, hosted, { winner: 0 }))).toBe('403 GAME_NOT_ENDED');
  await ann.act(hosted, 'resign');
  for (const [body, field] of [
    [{}, 'winner'],
    [{ winner: 2 }, 'winner'],
    [{ winner: 0, void: true }, 'winner'],
    [{ winner: 0, reason: ' \u200b' }, 'reason'],
    [{ winner: 0, reason: '\u001b[2J' }, 'reason'],
  ])
    expect((await correct(key, hosted, body)).body).toMatchObject({ code: 'INVALID_INPUT', field });
  expect((await correct(operator, hosted, { void: true })).body).toMatchObject({
    status: 'abandoned',
    result: { winner: null, reason: 'void' },
    corrections: [{ by: null }],
  });
  expect(refusal(await correct(key, hosted, { winner: 0 }))).toBe('403 FORBIDDEN');
  expect((await operator.read(`/v1/admin/audit?targetId=${hosted.id}`)).items).toMatchObject([
    { action: 'result-corrected', details: { void: true, reason } },
  ]);

  for (const player of [ann, bob]) await player.ok('post', '/v1/queue', { ruleset: DUEL });
  const { items } = await until(
    () => ann.read('/v1/me/games?status=playing'),
    (it) => it.items.length > 0,
  );
  await ann.act(items[0], 'resign');
  expect(refusal(await correct(key, items[0], { winner: 0 }))).toBe('403 FORBIDDEN');
  expect((await correct(operator, items[0], { winner: 0 })).status).toBe(200);
});

describe('standings, statistics and ratings', () => {
  const clubs = [];

  test('come out as if a corrected game had ended so, and a void one had not been played', async () => {
    const [key, ...players] = await club();
    const games = [];
    for (const [winner, loser] of [
      [0, 1],
      [3, 2],
      [1, 2],
      [2, 0],
    ])
      games.push(await beat(key, players[winner], players[loser]));
    await counted();
    await correct(key, games[0], { void: true });
    await counted();
    await correct(key, games[0], { winner: 1 });
    await correct(key, games[1], { void: true });
    expect(await figuresOf(key, players)).toEqual(
      await figuresAfter([
        [1, 0],
        [1, 2],
        [2, 0],
      ]),
    );
    clubs.push([key, players]);
  });

  test('forget an annulled player’s rated games, the running ones too', async () => {
    const [key, ...players] = await club();
    const [ann, bob, cy, cheat] = players;
    const first = await beat(key, cheat, ann);
    await beat(key, ann, bob);
    await beat(key, bob, cheat);
    await beat(key, cy, ann);
    const running = await underWay(key, players, { ruleset: TOCK });
    const left = await underWay(key, [cheat, bob]);
    await key.ok('put', `/v1/games/${left.id}/seats/0`, { playerId: cy.id });
    const unrated = await key.seat([cheat], { bots: [{ seat: 1, level: 'easy' }], dealer: 1 });

    const path = `/v1/admin/players/${cheat.id}`;
    expect((await operator.send('patch', path, { annul: true })).body.field).toBe('annul');
    await operator.ok('patch', path, { banned: true, annul: true });
    const results = await Promise.all([first, running, left, unrated].map((it) => key.game(it)));
    expect(results.map(({ result }) => result.reason)).toEqual([
      'void',
      'void',
      'void',
      'abandoned',
    ]);
    expect(await figuresOf(key, [ann, bob, cy])).toEqual(
      await figuresAfter(
        [
          [0, 1],
          [2, 0],
        ],
        [0, 1, 2],
      ),
    );
    expect(refusal(await correct(key, first, { winner: 0 }))).toBe('403 FORBIDDEN');
    clubs.push([key, players]);
  });

  test('are the same after a rebuild', async () => {
    const all = () => Promise.all(clubs.map(([key, players]) => figuresOf(key, players)));
    const rows = () => query('SELECT * FROM ratings ORDER BY player_id, pool');
    const before = [await all(), await rows()];
    await query('DELETE FROM standings');
    await query(`UPDATE rated_games SET seats = '[]'`);
    await query('TRUNCATE ratings, rating_changes');
    await service.stop();
    await rebuildIn(service.database);
    await service.start();
    expect([clubs.length, await all(), await rows()]).toEqual([2, ...before]);
  });
});

test('a correction reaches ratings that come more than a stretch of games later', async () => {
  const [key, ann, bob, cy] = await club();
  const [first, filler] = [await beat(key, ann, bob), await beat(key, bob, cy)];
  await counted();
  await query(
    `INSERT INTO rated_games (game_id, tenant, pool, place, ended_at, seats)
     SELECT gen_random_uuid(), tenant, pool, place + n, ended_at, '[]'
     FROM rated_games, generate_series(1, ${GAMES_AT_ONCE}) AS n WHERE game_id = $1`,
    [filler.id],
  );
  await beat(key, ann, cy);
  await correct(key, first, { void: true });
  expect(await figuresOf(key, [ann])).toEqual(
    await figuresAfter(
      [
        [1, 2],
        [0, 2],
      ],
      [0],
    ),
  );
});
