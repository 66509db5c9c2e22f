import { DUEL, eventsOf, refusal, register, seatTable, until } from '../support/api.js';
import { listen } from '../support/streams.js';
import { DAY, HOUR, now, skipTo, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService();
const NIGHTS = { timeZone: 'UTC', quietHours: { from: '22:00', to: '08:00' } };
const deadlineOf = ({ waitingFor }) => Date.parse(waitingFor[0].deadline);
/** Requests take a moment, so times are compared in whole minutes. */
const hoursFrom = (start, time) => Math.round((time - start) / 60_000) / 60;
const put = (player, path, body) => player.send('put', `/v1/me/${path}`, body);
const onVacationUntil = (player, time) =>
  put(player, 'vacation', { until: new Date(time).toISOString() });

/** A duel that begins at the next 20:00 UTC, with seat 0 to move. `at` travels to so many hours after that. */
async function duelAtEight(settings, schedule = NIGHTS) {
  const start = (Math.floor(now() / DAY) + 1) * DAY + 20 * HOUR;
  await travelTo(start);
  const players = [await register(service), await register(service)];
  await put(players[0], 'schedule', schedule);
  const made = await players[0].create({ ruleset: DUEL, dealer: 1, ...settings });
  const game = await players[1].act(made, 'join', { invite: made.invite });
  const at = (hours) => travelTo(start + hours * HOUR);
  const dueIn = async () => hoursFrom(start, deadlineOf(await players[0].game(game)));
  const bank = async () => Math.round((await players[0].game(game)).seats[0].bankSeconds / 60) / 60;
  return { game, players, start, at, dueIn, bank };
}

test('a schedule is taken as people type it, and read back', async () => {
  const player = await register(service);
  const typed = {
    timeZone: ' asia/kolkata',
    quietHours: { from: '24:00', to: '8:00' },
    quietDays: ['Sunday', 'SAT'],
  };
  const expected = {
    timeZone: 'Asia/Kolkata',
    quietHours: { from: '00:00', to: '08:00' },
    quietDays: ['sat', 'sun'],
  };
  expect((await put(player, 'schedule', typed)).body).toMatchObject(expected);
  expect((await player.graphql('{ mySchedule { timeZone } }')).data.mySchedule.timeZone).toBe(
    'Asia/Kolkata',
  );
  expect((await player.read('/v1/me/data')).schedule).toMatchObject(expected);
});

test.each([
  ['me/schedule', { timeZone: 'Mars/Olympus' }, 'timeZone'],
  ['me/schedule', { ...NIGHTS, quietHours: { from: '20:00', to: '08:01' } }, 'quietHours'],
  ['me/schedule', { ...NIGHTS, quietHours: { from: '25:00', to: '08:00' } }, 'quietHours.from'],
  ['me/schedule', { ...NIGHTS, quietDays: ['fri', 'sat', 'sun'] }, 'quietDays'],
  ['me/vacation', { until: '2020-01-01T00:00:00Z' }, 'until'],
  ['games', { ruleset: DUEL, bankSeconds: 60 }, 'bankSeconds'],
  ['games', { ruleset: DUEL, quietTime: true, turnSeconds: 3599 }, 'quietTime'],
])('%s refuses %j', async (path, body, field) => {
  const answer = await (
    await register(service)
  ).send(path === 'games' ? 'post' : 'put', `/v1/${path}`, body);
  expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', field]);
});

test("a bank is drawn on only once the turn's own time is gone, and is never refilled", async () => {
  const { game, players, at, dueIn, bank } = await duelAtEight({
    turnSeconds: 3600,
    bankSeconds: 3 * 3600,
  });
  const round = () => players[0].move(game).then(() => players[1].move(game));
  expect(await dueIn()).toBe(4);
  await at(0.5).then(round);
  expect([await bank(), await dueIn()]).toEqual([3, 4.5]);
  await at(3.5).then(round);
  expect([await bank(), await dueIn()]).toEqual([1, 5.5]);

  await at(5.6);
  await until(async () => eventsOf(await players[0].log(game), 'TurnTimedOut').length > 0);
  await players[1].move(game);
  expect([await bank(), await dueIn()]).toEqual([0, 6.6]);
  const record = await players[0]
    .act(game, 'resign')
    .then(() => players[0].read(`/v1/games/${game.id}/export`));
  const copy = await players[1].ok('post', '/v1/games/import', record);
  expect([record.format, copy.seats[0].bankSeconds]).toEqual(['marbled.game/2', 0]);
});

test('a clock stands still in quiet hours, and its reminder waits for the morning', async () => {
  const { game, players, at, dueIn } = await duelAtEight({
    turnSeconds: 4 * 3600,
    quietTime: true,
  });
  expect(await dueIn()).toBe(14);
  const [{ reminderIn }] = eventsOf(await players[1].log(game), 'ClockStarted');
  expect(hoursFrom(0, reminderIn)).toBe(13);
  const notices = await listen(players[0], '/v1/me/stream');
  await at(13.1);
  await notices.waitFor(({ type }) => type === 'deadline-near');
  notices.close();
  await players[0].move(game);
  expect(await dueIn()).toBe(17.1);
});

test('neither a pause nor a new schedule gives a turn more time', async () => {
  const { game, players, at, dueIn } = await duelAtEight({
    turnSeconds: 4 * 3600,
    quietTime: true,
  });
  await at(1);
  await put(players[0], 'schedule', {
    timeZone: 'UTC',
    quietHours: { from: '09:00', to: '21:00' },
  });
  for (const player of players) await player.act(game, 'pause');
  await at(13);
  await players[0].act(game, 'resume');
  expect(await dueIn()).toBe(16);
  await players[0].move(game);
  await players[1].move(game);
  expect(await dueIn()).toBe(17);
});

describe('a second change of quiet time within a week', () => {
  const quiet = (from, to) => ({ timeZone: 'UTC', quietHours: { from, to } });
  const SLOW = { turnSeconds: 4 * 3600, quietTime: true };

  test('reaches a new game at once, and a running one when that week is out', async () => {
    const { game, players, start, at, dueIn } = await duelAtEight(SLOW);
    const moved = (await put(players[0], 'schedule', quiet('20:00', '07:00'))).body;
    const round = () => players[0].move(game).then(() => players[1].move(game));
    await round();
    expect(await dueIn()).toBe(14);
    expect(hoursFrom(start, Date.parse(moved.reachesGamesAt))).toBe(168);
    const made = await players[0].create({ ruleset: DUEL, dealer: 1, ...SLOW });
    const later = await players[1].act(made, 'join', { invite: made.invite });
    expect(hoursFrom(start, deadlineOf(later))).toBe(15);

    for (const player of players) await player.act(game, 'pause');
    await at(169);
    await players[0].act(game, 'resume').then(round);
    expect(await dueIn()).toBe(168 + 15);
  });

  test('reaches it at once if it only shortens', async () => {
    const { game, players, dueIn } = await duelAtEight(SLOW);
    await put(players[0], 'schedule', quiet('23:00', '06:00'));
    await players[0].move(game).then(() => players[1].move(game));
    expect(await dueIn()).toBe(11);
  });

  test('is held however many changes follow it', async () => {
    const { game, players, dueIn } = await duelAtEight(SLOW);
    for (let minute = 10; minute < 35; minute++)
      await put(players[0], 'schedule', quiet('20:00', `07:${minute}`));
    await players[0].move(game).then(() => players[1].move(game));
    expect(await dueIn()).toBe(14);
  });
});

test('an outage gives back only the time for which the clock was running', async () => {
  const { game, players, start, at, dueIn } = await duelAtEight({
    turnSeconds: 4 * 3600,
    bankSeconds: 3600,
    quietTime: true,
  });
  await at(1);
  await service.stop();
  skipTo(start + 20 * HOUR);
  await service.start();
  await until(async () => eventsOf(await players[0].log(game), 'DeadlineExtended').length > 0);
  expect([await dueIn(), (await players[0].game(game)).seats[0].bankSeconds]).toEqual([24, 3600]);
});

describe('a vacation', () => {
  const ALWAYS_UP = { timeZone: 'UTC' };

  test('moves a waiting deadline at once, and back when it is cut short', async () => {
    const { players, start, at, dueIn } = await duelAtEight(
      { turnSeconds: 86_400, quietTime: true },
      ALWAYS_UP,
    );
    await at(10);
    await onVacationUntil(players[0], start + 110 * HOUR);
    expect(await dueIn()).toBe(124);
    await at(34);
    const back = await players[0].ok('delete', '/v1/me/vacation');
    expect([
      await dueIn(),
      back.vacationUntil,
      Math.round(back.vacationSecondsLeft / 3600),
    ]).toEqual([48, null, 29 * 24]);
    expect(refusal(await onVacationUntil(players[0], now() + 29.1 * DAY))).toBe(
      '409 LIMIT_REACHED',
    );
  });

  test.each([{ turnSeconds: 86_399, quietTime: true }, { turnSeconds: 86_400 }])(
    'leaves %j alone',
    async (settings) => {
      const { game, players, dueIn } = await duelAtEight(settings, ALWAYS_UP);
      await onVacationUntil(players[0], now() + 5 * DAY);
      expect([await dueIn(), (await players[0].game(game)).version]).toEqual([24, game.version]);
    },
  );

  test('stops no clock of a game that began during it', async () => {
    const [ann, bob] = [await register(service), await register(service)];
    await onVacationUntil(ann, now() + 29 * DAY);
    const made = await ann.create({
      ruleset: DUEL,
      dealer: 1,
      turnSeconds: 86_400,
      quietTime: true,
    });
    const game = await bob.act(made, 'join', { invite: made.invite });
    expect(hoursFrom(now(), deadlineOf(game))).toBe(24);
  });

  test('of a player who is replaced gives their substitute no time, and takes none', async () => {
    const { game, players, start, at, dueIn } = await duelAtEight(
      { turnSeconds: 86_400, quietTime: true },
      ALWAYS_UP,
    );
    await at(10);
    await onVacationUntil(players[0], start + 200 * HOUR);
    await at(100);
    const newcomer = await register(service);
    await players[0].ok('put', `/v1/games/${game.id}/seats/0`, { playerId: newcomer.id });
    await newcomer.act(game, 'join');
    expect(await dueIn()).toBe(114);
  });

  test('revives no deadline that has passed', async () => {
    const { game, players, at } = await duelAtEight(
      { turnSeconds: 86_400, quietTime: true },
      ALWAYS_UP,
    );
    await at(24.01);
    await onVacationUntil(players[0], now() + 5 * DAY);
    const log = await until(
      () => players[0].log(game),
      (it) => it.length > game.version,
    );
    expect(eventsOf(log, 'TurnTimedOut')).toMatchObject([{ seat: 0 }]);
    expect(eventsOf(log, 'DeadlineExtended')).toEqual([]);
  });
});

describe('when every person is away', () => {
  async function deserted() {
    const table = await seatTable(service, {
      ruleset: DUEL,
      turnSeconds: 60,
      bots: [{ seat: 1, level: 'easy' }],
    });
    const [player] = table.players;
    const notices = await listen(player, '/v1/me/stream');
    for (;;) {
      const game = await until(
        () => player.game(table.game),
        (it) => it.seats[0].away || deadlineOf(it) > now(),
      );
      if (game.seats[0].away) break;
      await travelTo(deadlineOf(game));
    }
    const told = (await notices.waitFor(({ type }) => type === 'all-away')).at(-1);
    notices.close();
    return { player, told, game: await player.game(table.game) };
  }

  test('the game waits, says until when, and goes on once someone returns', async () => {
    const { player, told, game } = await deserted();
    expect([told.deadline, hoursFrom(now(), Date.parse(game.expiresAt))]).toEqual([
      game.expiresAt,
      30 * 24,
    ]);
    await travelTo(now() + 29 * DAY);
    const back = await player.act(game, 'reclaim');
    expect([back.version, back.expiresAt]).toEqual([game.version + 1, null]);
    await until(
      () => player.game(game),
      ({ legalMoves }) => legalMoves.length > 0,
    );
  });

  test('it is abandoned after 30 days, with a win for nobody', async () => {
    const { player, game } = await deserted();
    await travelTo(Date.parse(game.expiresAt));
    const ended = await until(
      () => player.game(game),
      ({ result }) => result,
    );
    expect([ended.version, ended.result]).toEqual([
      game.version + 1,
      { winner: null, reason: 'abandoned' },
    ]);
    await player.ok('post', '/v1/games/import', await player.read(`/v1/games/${game.id}/export`));
  });
});
