import { DataSource } from 'typeorm';
import { Module } from '@nestjs/common';
import { Database } from '../../dist/src/platform/database/database.js';
import { range } from '../../src/lib/lists.js';
import { playOn, refusal, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { newDatabase } from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto } from '../support/operations.js';
import { Service, useService } from '../support/service.js';
import { Cup, pointsIn, TERMS } from './support.js';

let source, database;
const useFactory = (...given) => ([source, database] = given);

@Module({ providers: [{ provide: 'the database', inject: [DataSource, Database], useFactory }] })
class InsideModule {}

const service = useService({ ADMIN_TOKEN }, { imports: [InsideModule] });
const operator = operatorOf(service);
const idle = () =>
  until(async () => (await source.query('SELECT FROM jobs WHERE due_at <= now()')).length === 0);

async function ratedCup(key, players, input) {
  const cup = await Cup.by(key, { rated: true, ...input });
  for (const player of players) await cup.enter(player);
  await cup.start();
  return cup;
}

/** A game counts for ratings only once both have moved. */
async function playRated(cup, number) {
  for (const { gameId, entrants } of (await cup.round(number)).pairings)
    await playOn({ game: { id: gameId }, players: entrants.map((id) => cup.captains.get(id)) }, 4);
  return cup.play(number);
}

test('a correction moves a bracket until the next round begins, and is then refused with the reason', async () => {
  const cup = await Cup.started(service, 4);
  const [top, bottom] = (await cup.round(1)).pairings;
  await cup.win(top);
  await cup.correct(top, { winner: 1 });
  await cup.win(bottom);
  const [final] = (await cup.round(2)).pairings;
  expect(final.entrants).toEqual([top.entrants[1], bottom.entrants[0]]);

  const late = await cup.correct(top, { winner: 0 });
  expect([refusal(late), late.body.detail]).toEqual([
    '409 RESULT_FINAL',
    expect.stringMatching(/next round has begun/),
  ]);
  const asOperator = await operator.send('put', `/v1/admin/games/${top.gameId}/result`, {
    void: true,
    reason: 'Late',
  });
  expect(refusal(asOperator)).toBe('409 RESULT_FINAL');
  expect((await cup.organiser.game({ id: top.gameId })).actions).not.toContain('correctResult');

  await cup.win(final);
  expect((await cup.finished()).winner.id).toBe(final.entrants[0]);
  await cup.correct(final, { winner: 1 });
  await until(cup.read, ({ winner }) => winner.id === final.entrants[1]);
});

test('a correction that races with the next round either moves the bracket or is refused', async () => {
  for (const delay of range(4)) {
    const cup = await Cup.started(service, 3);
    const [game] = (await cup.round(1)).pairings;
    await cup.win(game);
    for (let reads = 0; reads < delay; reads++) await cup.read();
    const { status } = await cup.correct(game, { winner: 1 });
    expect([200, 409]).toContain(status);
    expect((await cup.round(2)).pairings[0].entrants[1]).toBe(
      game.entrants[status === 200 ? 1 : 0],
    );
  }
});

test('a substitute plays on for the entrant, unless they are in another', async () => {
  const key = await newApplication(service);
  const cup = await Cup.by(key, { format: 'round-robin', ruleset: TOCK });
  for (const id of 'abcdefz') await key.player(id);
  for (const team of ['ab', 'cd', 'ef']) await cup.enter(key, { externalIds: [...team] });
  await cup.start();
  const { pairings, byes } = await cup.round(1);
  const teams = async () =>
    Object.fromEntries(
      (await cup.standings()).map(({ entrant }) => [entrant.id, entrant.externalIds]),
    );
  const [before, { gameId, entrants }] = [await teams(), pairings[0]];
  await key.ok('put', `/v1/games/${gameId}/seats/2`, { externalId: 'z' });
  await key.ok('put', `/v1/games/${gameId}/seats/1`, { externalId: before[byes[0]][0] });
  await key.act({ id: gameId }, 'end', { winner: 0 });

  const [next] = (await cup.round(2)).pairings;
  const after = { ...before, [entrants[0]]: [before[entrants[0]][0], 'z'] };
  expect(await teams()).toEqual(after);
  const { seats } = await key.game({ id: next.gameId });
  expect(seats.map((it) => it.externalId)).toEqual(
    range(4).map((seat) => after[next.entrants[seat % 2]][seat >> 1]),
  );
});

test('a team that loses a player to a ban stays in only if a substitute comes in time', async () => {
  const key = await newApplication(service);
  const clocks = { turnSeconds: 86_400, bankSeconds: 3600, quietTime: true };
  const ruleset = { game: 'tock', seats: 6, teams: 2 };
  const cup = await Cup.by(key, { format: 'swiss', rounds: 2, ruleset, ...clocks });
  for (const id of 'abcdefz') await key.player(id);
  for (const team of ['abc', 'def']) await cup.enter(key, { externalIds: [...team] });
  await cup.start();
  const game = await key.game({ id: (await cup.round(1)).pairings[0].gameId });
  expect(game).toMatchObject(clocks);
  const [helped, left] = (await cup.round(1)).pairings[0].entrants;
  for (const { player } of game.seats.slice(0, 2))
    await operator.ok('patch', `/v1/admin/players/${player.id}`, { banned: true });
  await key.ok('put', `/v1/games/${game.id}/seats/0`, { externalId: 'z' });
  await key.act(game, 'end', { winner: 0 });

  expect(await cup.finished()).toMatchObject({ round: 1 });
  expect((await cup.standings()).map(({ entrant }) => entrant)).toMatchObject([
    { id: helped, status: 'entered', externalIds: expect.arrayContaining(['z']) },
    { id: left, status: 'withdrawn' },
  ]);
});

test('standings follow corrections and annulments, seeds follow ratings, and a rebuild and a backup keep it all', async () => {
  const key = await newApplication(service);
  const players = await Promise.all([...'abcd'].map((id) => key.player(id)));
  const swiss = await ratedCup(key, players, { format: 'swiss', rounds: 2, gameSeconds: 3600 });
  const [first, second] = [await playRated(swiss, 1), await playRated(swiss, 2)];
  expect(await key.game({ id: first.pairings[0].gameId })).toMatchObject({
    rated: true,
    gameSeconds: 3600,
  });
  await swiss.finished();
  const points = pointsIn(await swiss.standings());
  const [[won, lost], [voided]] = [first.pairings[0].entrants, second.pairings[0].entrants];
  await swiss.correct(first.pairings[0], { winner: 1 });
  await swiss.correct(second.pairings[0], { void: true });
  await idle();
  for (const [id, change] of [
    [won, -1],
    [lost, 1],
    [voided, -1],
  ])
    points[id] += change;
  expect(pointsIn(await swiss.standings())).toEqual(points);

  const knockout = await ratedCup(key, players, {});
  const ratingOf = async ({ id }) =>
    (await key.read(`/v1/players/${id}/ratings`)).items[0]?.rating ?? 25;
  const bySeed = (await knockout.standings())
    .map(({ entrant }) => entrant)
    .sort((a, b) => a.seed - b.seed);
  const ratings = await Promise.all(bySeed.map(({ players: [player] }) => ratingOf(player)));
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  expect(ratings[0]).toBeGreaterThan(ratings[3]);

  // The best seed wins it, and is then found to have cheated.
  for (const number of [1, 2]) await playRated(knockout, number);
  const cheat = (await knockout.finished()).winner;
  await operator.ok('patch', `/v1/admin/players/${cheat.players[0].id}`, {
    banned: true,
    annul: true,
  });
  await idle();
  expect((await knockout.rounds()).map(({ pairings }) => pairings[0])).toMatchObject([
    { outcome: 'void', winner: cheat.id },
    { outcome: 'void', winner: bySeed[1].id },
  ]);
  expect((await knockout.read()).winner.id).toBe(bySeed[1].id);

  const paths = [swiss, knockout].flatMap(({ path }) => [`${path}/rounds`, `${path}/standings`]);
  const seenBy = (caller) =>
    Promise.all([
      ...paths.map((path) => caller.read(path)),
      ...players.map(({ id }) => caller.read(`/v1/players/${id}/ratings`)),
      ...[swiss, knockout].map(async ({ path }) => (await caller.read(path)).winner),
    ]);
  const before = await seenBy(key);
  await source.query(
    `UPDATE entrants SET (rank, points, games, wins, tie_break) = (9, 9, 9, 9, 9)`,
  );
  await source.query(
    `UPDATE pairings SET (outcome, winner_id) = ('won', second_id) WHERE tournament_id = $1`,
    [swiss.made.id],
  );
  await source.query('UPDATE tournaments SET winner_id = NULL');
  await rebuildIn(database);
  expect(await seenBy(key)).toEqual(before);

  // One that is running goes on from the backup, and its limits hold where limits are on.
  const running = await Cup.started(service, 2);
  const settings = await newDatabase();
  await restoreInto(settings, await backupOf(database));
  const restored = await Service.start({ ...settings, RATE_LIMIT: 'on' });
  expect(await seenBy(key.on(restored))).toEqual(before);
  const [{ gameId, entrants }] = (await running.round(1)).pairings;
  await running.captains.get(entrants[0]).on(restored).act({ id: gameId }, 'resign');
  expect((await new Cup(running.organiser.on(restored), running.made).finished()).winner.id).toBe(
    entrants[1],
  );
  await restored.stop();
});

describe('the limits', () => {
  const limited = useService({ ADMIN_TOKEN, RATE_LIMIT: 'on', RATE_WRITES: '1000' });

  test('hold an organiser to 20 open tournaments, and a player to 20 entries in one', async () => {
    const player = await register(limited);
    const cups = await Promise.all(range(20).map(() => Cup.by(player)));
    expect(refusal(await player.post('/v1/tournaments', TERMS))).toBe('409 LIMIT_REACHED');
    await player.ok('post', `${cups[0].path}/cancel`);
    const cup = await Cup.by(player);
    for (let entries = 0; entries < 20; entries++) await cup.withdraw((await cup.enter(player)).id);
    expect(refusal(await cup.tryToEnter(player))).toBe('409 LIMIT_REACHED');
  });

  test('hold an application to the entrants that its open games can seat', async () => {
    const key = await newApplication(limited, 'Small', { maxOpenGames: 1 });
    const cup = await Cup.by(key);
    for (const id of 'ab') await cup.enter(await key.player(id));
    expect(refusal(await cup.tryToEnter(await key.player('c')))).toBe('409 LIMIT_REACHED');
  });
});

test('a full tournament takes nobody more', async () => {
  const cup = await Cup.by(await register(service), {
    format: 'round-robin',
    visibility: 'public',
  });
  await source.query('UPDATE tournaments SET entrants = 127 WHERE id = $1', [cup.made.id]);
  await cup.enter(await register(service));
  const late = await register(service);
  expect((await cup.tryToEnter(late)).body).toMatchObject({
    code: 'LIMIT_REACHED',
    params: { most: 128 },
  });
  expect((await late.read(cup.path)).actions).toEqual(['tournament']);
});
