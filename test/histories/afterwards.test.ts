import { createHash } from 'node:crypto';
import {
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
  until,
} from '../support/api.js';
import { backupOf, withOpen } from '../support/operations.js';
import { useService } from '../support/service.js';

const service = useService();
let host, game;

beforeAll(async () => {
  ({ host, game } = await botGame(service, { seed: 'afterwards' }));
});

describe('a fork', () => {
  test('has the same marbles and hands, and a stack of its own', async () => {
    const then = await host.game(game, '?at=25&view=all');
    const { turn } = then.position;
    const fork = await host.act(game, 'fork', {
      at: 25,
      seat: turn,
      bots: botsAt([0, 1, 2, 3].filter((seat) => seat !== turn)),
    });
    expect(fork).toMatchObject({
      origin: 'fork',
      forkOf: game.id,
      you: turn,
      dealer: then.dealer,
      position: then.position,
      legalMoves: then.legalMoves,
    });
    expect(fork.seats.filter(({ hand }) => hand)).toHaveLength(1);
    expect(eventsOf(await host.log(fork), 'PositionSet')).toMatchObject([{ cards: null }]);

    await host.act(fork, 'resign');
    expect((await host.game(fork, '?at=1&view=all')).seats.map(({ hand }) => hand)).toEqual(
      then.seats.map(({ hand }) => hand),
    );
    const [{ cards: old }] = eventsOf(await host.log(game, '&view=all'), 'DeckShuffled');
    const [{ cards: fresh }] = eventsOf(await host.log(fork, '&view=all'), 'DeckShuffled');
    expect(fresh.toSorted()).toEqual(old.slice(-fresh.length).toSorted());
    expect(fresh).not.toEqual(old.slice(-fresh.length));
  });

  test('can wait for people, and be played to a winner', async () => {
    const ended = await botGame(service, {
      ruleset: { game: 'marbles', seats: 2, mode: 'two-dice' },
    });
    const [at, friend] = [ended.game.version - 5, await register(service)];
    const fork = await ended.host.act(ended.game, 'fork', { at });
    expect(fork).toMatchObject({ status: 'waiting', legalMoves: [] });
    const { position } = await friend.act(fork, 'join', { invite: fork.invite });
    expect(position).toEqual((await ended.host.game(ended.game, `?at=${at}`)).position);
    expect((await playOn({ game: fork, players: [ended.host, friend] })).result.reason).toBe(
      'home',
    );
  });

  test('needs an ended game, and a version at which a seat was on turn', async () => {
    const running = await seatTable(service, { ruleset: DUEL });
    expect(
      refusal(await running.players[0].post(`/v1/games/${running.game.id}/fork`, { at: 2 })),
    ).toBe('403 GAME_NOT_ENDED');
    for (const at of [game.version, game.version + 1]) {
      expect((await host.post(`/v1/games/${game.id}/fork`, { at })).body.field).toBe('at');
    }
  });
});

test('the proof gives the seed that was committed to, and every draw', async () => {
  const host = await register(service);
  const made = await host.create({ ruleset: { game: 'marbles', seats: 2 }, entropy: 'first' });
  const { commitment } = await host.read(`/v1/games/${made.id}/deck`);
  const guest = await register(service);
  await guest.act(made, 'join', { invite: made.invite, entropy: 'second' });
  expect(refusal(await host.get(`/v1/games/${made.id}/deck/proof`))).toBe('403 GAME_NOT_ENDED');

  await guest.act(made, 'resign');
  const proof = await host.read(`/v1/games/${made.id}/deck/proof`);
  expect(proof).toMatchObject({ commitment, entropy: ['first', 'second'] });
  expect(createHash('sha256').update(Buffer.from(proof.seed, 'hex')).digest('hex')).toBe(
    commitment,
  );
  const rolls = eventsOf(await host.log(made), 'DiceRolled');
  expect(proof.draws.filter(({ event }) => event === 'DiceRolled').map(({ dice }) => dice)).toEqual(
    rolls.map(({ dice }) => dice),
  );
});

test('a game’s deck shows what lies on the table', async () => {
  const [played] = (await host.log(game))[1].events;
  expect(await host.read(`/v1/games/${game.id}/deck?at=2`)).toEqual({
    kind: 'jokers-54',
    stackSize: 34,
    discards: [played.card],
    dealer: eventsOf(await host.log(game), 'DealerDrawn')[0].seat,
    commitment: game.commitment,
  });
});

test('statistics count normal games that began: wins, but not a resigned player’s, and captures', async () => {
  const table = await seatTable(service, { bots: botsAt([1, 3], 'random') });
  const [stayer, , quitter] = table.players;
  await quitter.act(table.game, 'resign');
  const { result } = await playOn({ game: table.game, players: [stayer] });
  await stayer.act(await stayer.create({ ruleset: DUEL, bots: botsAt([1]) }), 'resign');
  await stayer.act(await stayer.create({ ruleset: DUEL, bots: botsAt([1]), seed: 'x' }), 'resign');
  await stayer.act(await stayer.create({ ruleset: DUEL }), 'cancel');

  const captures = eventsOf(await stayer.log(table.game), 'MarbleCaptured').filter(
    ({ bySeat }) => bySeat === 0,
  ).length;
  const wins = Number(result.winner === 0);
  expect(await new Caller(service).read(`/v1/players/${stayer.id}/stats`)).toMatchObject({
    games: 2,
    wins,
    captures,
    rulesets: [
      { ruleset: TOCK, games: 1, wins, captures },
      { ruleset: DUEL, games: 1, wins: 0, captures: 0 },
    ],
  });
  expect(await quitter.read(`/v1/players/${quitter.id}/stats`)).toMatchObject({
    games: 1,
    wins: 0,
  });
});

test('a picture shows any version, with names as text', async () => {
  const player = await register(service, '<script>&"');
  const made = await player.create({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
  await player.move(made);
  await until(
    () => player.game(made),
    ({ version }) => version === 3,
  );
  const pictureAt = (at) => player.get(`/v1/games/${made.id}/board.svg?at=${at}`);
  const [first, last] = [await pictureAt(1), await pictureAt(3)];
  expect(first.headers).toMatchObject({
    'content-type': 'image/svg+xml; charset=utf-8',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  expect(String(first.body)).toMatch(/^<svg/);
  expect(String(first.body)).not.toContain('<script');
  expect(String(last.body)).not.toBe(String(first.body));
});

test('a review is computed once, and then read', async () => {
  const path = `/v1/games/${game.id}/review`;
  const [review, again] = await Promise.all([host.read(path), host.read(path)]);
  expect(again).toEqual(review);
  expect(review.standings.at(-1).teams[game.result.winner]).toBe(1);
  expect(review.seats.reduce((sum, { captures }) => sum + captures, 0)).toBe(
    eventsOf(await host.log(game), 'MarbleCaptured').length,
  );

  await service.stop();
  const rows = (await backupOf(service.database))
    .split('\n')
    .filter((line) => line.startsWith('["reviews"'));
  expect(rows.map((line) => JSON.parse(line)[1])).toEqual([{ game_id: game.id, review }]);

  // The first release would have stored the winning move among the turning points.
  const win = { ...review.turningPoints[0], version: game.version };
  const old = { ...review, turningPoints: [...review.turningPoints, win] };
  await withOpen(service.database, ({ source }) =>
    source.query('UPDATE reviews SET review = $1', [JSON.stringify(old)]),
  );
  await service.start();
  expect(await host.read(path)).toEqual(review);
});
