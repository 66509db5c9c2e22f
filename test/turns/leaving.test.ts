import {
  botsAt,
  DUEL,
  eventsOf,
  playOn,
  refusal,
  register,
  seatTable,
  until,
} from '../support/api.js';
import { useService } from '../support/service.js';

const service = useService();
const THREE = { game: 'marbles', seats: 3, mode: 'cards' };

describe('resigning', () => {
  test('hands the seat to a bot, and the partner plays on to the end', async () => {
    const { game, players } = await seatTable(service, { bots: botsAt([1, 3]) });
    const after = await players[2].act(game, 'resign');
    expect(after).toMatchObject({ status: 'playing', conceded: [] });
    expect(after.seats[2]).toMatchObject({
      player: { name: 'Seat 2' },
      bot: 'easy',
      resigned: true,
    });
    for (const action of ['reclaim', 'pause']) {
      expect(refusal(await players[2].post(`/v1/games/${game.id}/${action}`))).toBe(
        '403 FORBIDDEN',
      );
    }
    expect(refusal(await players[2].post(`/v1/games/${game.id}/moves`, { move: 'pass' }))).toBe(
      '403 FORBIDDEN',
    );
    expect((await playOn({ game, players: [players[0]] })).result.reason).toBe('home');
  });

  test('a team concedes once all its people have, even with a bot for a partner', async () => {
    const { game, players } = await seatTable(service, { bots: botsAt([3]) });
    expect(await players[1].act(game, 'resign')).toMatchObject({
      status: 'finished',
      result: { winner: 0, reason: 'resignation' },
    });
  });

  test('the last team that has not conceded wins', async () => {
    const { game, players } = await seatTable(service, { ruleset: THREE });
    expect(await players[0].act(game, 'resign')).toMatchObject({
      status: 'playing',
      conceded: [0],
    });
    expect((await players[2].act(game, 'resign')).result).toEqual({
      winner: 1,
      reason: 'resignation',
    });
  });

  test('when no person is left the game is abandoned', async () => {
    const { game, players } = await seatTable(service, { ruleset: THREE, bots: botsAt([1, 2]) });
    expect(await players[0].act(game, 'resign')).toMatchObject({
      status: 'abandoned',
      result: { winner: null, reason: 'abandoned' },
    });
    expect((await players[0].log(game)).at(-1).events.at(-1).type).toBe('GameEnded');
  });

  test('leaves a pause to those who are still there', async () => {
    const { game, players } = await seatTable(service, { ruleset: THREE });
    await Promise.all([players[0].act(game, 'pause'), players[1].act(game, 'pause')]);
    expect((await players[2].act(game, 'resign')).paused).toBe(true);
  });
});

describe('a rematch', () => {
  test('invites the same table, and those who ask next join it', async () => {
    const input = { bots: botsAt([3], 'random'), turnSeconds: 3600, hints: true };
    const { game, players } = await seatTable(service, input);
    expect(refusal(await players[2].post(`/v1/games/${game.id}/rematch`))).toBe(
      '403 GAME_NOT_ENDED',
    );
    await players[1].act(game, 'resign');

    const next = await players[2].act(game, 'rematch');
    expect(next).toMatchObject({
      rematchOf: game.id,
      you: 2,
      turnSeconds: 3600,
      hints: true,
      invited: [{ heldSeat: 0 }, { heldSeat: 1 }],
    });
    expect(next.commitment).not.toBe(game.commitment);
    expect((await players[1].read('/v1/me/games?role=invited')).items).toMatchObject([
      { id: next.id },
    ]);
    await players[1].act(next, 'join');
    const begun = await players[0].act(game, 'rematch');
    expect(begun).toMatchObject({ id: next.id, status: 'playing' });
    expect(begun.seats.map(({ player, bot }) => player?.id ?? bot)).toEqual([
      ...players.map(({ id }) => id),
      'random',
    ]);
  });

  test('that both ask for at once is one game', async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    await players[0].act(game, 'resign');
    const [one, other] = await Promise.all(players.map((player) => player.act(game, 'rematch')));
    expect(one.id).toBe(other.id);
    expect((await players[0].game(one)).status).toBe('playing');
  });
});

test('in time, a game that never fills expires and an idle seat can be handed to a bot', async () => {
  const host = await register(service);
  const unfilled = await host.create({ ruleset: DUEL });
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  const { ticket } = await host.ok('post', '/v1/tickets');
  const handOver = (body) => players[1].post(`/v1/games/${game.id}/bots`, body);
  expect(Date.parse(game.waitingFor[0].idleAt) - Date.parse(game.startedAt)).toBe(30 * 86_400_000);

  await service.restart({ daysAhead: 29 });
  const expired = await until(
    () => host.game(unfilled),
    ({ result }) => result,
  );
  expect(expired).toMatchObject({
    status: 'abandoned',
    result: { winner: null, reason: 'expired' },
  });
  expect((await host.log(unfilled)).at(-1)).toMatchObject({
    by: 'system',
    events: [{ type: 'GameEnded' }],
  });
  expect(refusal(await handOver({ seat: 0 }))).toBe('409 SEAT_NOT_IDLE');
  expect((await fetch(`${service.url}/v1/me/stream?ticket=${ticket}`)).status).toBe(401);

  await service.restart({ daysAhead: 31 });
  expect(refusal(await handOver({ seat: 1 }))).toBe('409 SEAT_NOT_IDLE');
  expect((await handOver({ seat: 0 })).body.seats[0]).toMatchObject({
    away: true,
    resigned: false,
  });
  await until(
    () => players[1].game(game),
    ({ position }) => position.turn === 1,
  );
  expect(eventsOf(await players[1].log(game), 'SeatHandedOver')).toMatchObject([{ cause: 'idle' }]);
  expect((await players[0].act(game, 'reclaim')).seats[0].bot).toBeNull();
});

test('a request to pause ends when its asker next moves', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  await players[1].act(game, 'pause');
  expect((await players[0].move(game)).game.seats[1].wantsPause).toBe(true);
  expect((await players[1].move(game)).game.seats[1].wantsPause).toBe(false);
  expect((await players[0].act(game, 'pause')).paused).toBe(false);
});
