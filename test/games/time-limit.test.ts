import { readRuleset, rulesFor, wayToGo } from '../../src/engine/index.js';
import { DUEL, refusal, seatTable, TOCK, until } from '../support/api.js';
import { now, skipTo, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService();
const MINUTE = 60_000;
const inBase = (seat, ...out) => [...out, ...Array(4 - out.length).fill(`b${seat}`)];

async function duel(marbles, more = {}) {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    gameSeconds: 600,
    setup: { marbles, turn: 0 },
    ...more,
  });
  const ending = () =>
    until(
      () => players[0].game(game),
      ({ result }) => result,
    );
  return { game, players, ending };
}

test('the way to go is the steps until every marble is home', () => {
  const rules = rulesFor(readRuleset(TOCK));
  const { entrance, start } = rules.board.camp(0);
  const home = (seat) => [1, 2, 3, 4].map((it) => `h${seat}.${it}`);
  const wayWith = (hole) =>
    wayToGo(rules, [[hole, ...home(0).slice(1)], home(1), home(2), home(3)]);
  const lap = entrance.index - start.index;
  expect(['h0.1', entrance.id, start.id, 'b0'].map(wayWith)).toEqual(
    [0, 1, lap + 1, lap + 2].map((it) => [it, 0]),
  );
});

test('when time is up the team with the least way to go wins, and only then does its record verify', async () => {
  const { game, players, ending } = await duel([inBase(0, 't3'), inBase(1, 'h1.4')]);
  expect(Date.parse(game.endsAt) - Date.parse(game.startedAt)).toBe(10 * MINUTE);
  expect(game.wayToGo[1]).toBeLessThan(game.wayToGo[0]);
  await travelTo(Date.parse(game.endsAt));
  expect(await ending()).toMatchObject({
    status: 'finished',
    result: { winner: 1, reason: 'time' },
    endsAt: null,
  });

  const record = await players[0].read(`/v1/games/${game.id}/export`);
  const imported = (last) =>
    players[0].post('/v1/games/import', {
      ...record,
      entries: [...record.entries.slice(0, -1), { ...record.entries.at(-1), ...last }],
    });
  expect((await imported({})).status).toBe(201);
  for (const forged of [
    { at: game.startedAt },
    { events: [{ type: 'GameEnded', winner: 0, reason: 'time' }] },
  ])
    expect((await imported(forged)).body.reason).toBe('IMPOSSIBLE_EVENT');
  expect((await players[0].act(game, 'rematch')).gameSeconds).toBe(600);
  expect(refusal(await players[0].post('/v1/games', { ruleset: DUEL, gameSeconds: 0 }))).toBe(
    '400 INVALID_INPUT',
  );
});

test('a pause does not count, and teams that are level have no winner', async () => {
  const { game, players, ending } = await duel([inBase(0), inBase(1)]);
  await travelTo(now() + 4 * MINUTE);
  for (const player of players) await player.act(game, 'pause');
  await travelTo(now() + 60 * MINUTE);
  const { endsAt } = await players[0].act(game, 'resume');
  expect(Math.round((Date.parse(endsAt) - now()) / MINUTE)).toBe(6);
  await travelTo(Date.parse(endsAt));
  expect((await ending()).result).toEqual({ winner: null, reason: 'time' });
});

test('an outage is given back', async () => {
  const { game, players } = await duel([inBase(0), inBase(1)], { turnSeconds: 3600 });
  await service.stop();
  skipTo(now() + 20 * MINUTE);
  await service.start();
  const { endsAt } = await until(
    () => players[0].game(game),
    ({ version }) => version > game.version,
  );
  expect(Math.round((Date.parse(endsAt) - now()) / MINUTE)).toBe(10);
});
