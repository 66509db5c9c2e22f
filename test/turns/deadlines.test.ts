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
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { listen } from '../support/streams.js';
import { HOUR, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService({ ADMIN_TOKEN });
const deadlineOf = ({ waitingFor }) => Date.parse(waitingFor[0].deadline);
const timeOf = ({ at }) => Date.parse(at);
const entryWith = (entries, type) =>
  entries.find(({ events }) => events.some((event) => event.type === type));
const firstEntryWith = (player, game, type) =>
  until(async () => entryWith(await player.log(game), type));

test('each decision has its own deadline', async () => {
  const { game, onTurn } = await seatTable(service, { ruleset: DUEL, turnSeconds: 2_592_000 });
  expect(deadlineOf(game) - Date.parse(game.startedAt)).toBe(2_592_000_000);
  const { entry, game: after } = await (await onTurn()).move(game);
  expect(deadlineOf(after) - timeOf(entry)).toBe(2_592_000_000);
});

test('on expiry a bot plays the turn, and the log says so', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    dealer: 1,
    turnSeconds: 600,
  });
  await travelTo(deadlineOf(game));
  const entry = await firstEntryWith(players[0], game, 'TurnTimedOut');
  expect(entry).toMatchObject({ by: 'timeout', seat: 0 });
  expect(game.legalMoves.map(({ move }) => move)).toContain(entry.move);
  expect(timeOf(entry)).toBeGreaterThanOrEqual(deadlineOf(game));
  await players[0].act(game, 'resign');
});

test('the bot plays both dice of a missed turn, and that counts as one miss', async () => {
  const ruleset = { game: 'marbles', seats: 2, mode: 'two-dice' };
  const table = await seatTable(service, { ruleset, seed: 'two dice', turnSeconds: 600 });
  const [{ game }, [player]] = [table, table.players];
  await travelTo(deadlineOf(game));
  const timedOut = (log) => log.filter(({ by }) => by === 'timeout');
  const log = await until(
    () => player.log(game),
    (it) => timedOut(it).length >= 2,
  );
  const [first, second] = timedOut(log);
  expect([second.seat, second.version]).toEqual([first.seat, first.version + 1]);
  expect(eventsOf([first, second], 'TurnTimedOut')).toHaveLength(1);
  await player.act(game, 'resign');
});

test('with onTimeout resign, the seat resigns instead', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    dealer: 1,
    turnSeconds: 600,
    onTimeout: 'resign',
  });
  await travelTo(deadlineOf(game));
  const entry = await firstEntryWith(players[0], game, 'GameEnded');
  expect(entry).toMatchObject({ by: 'timeout', seat: 0, move: null });
  expect(entry.events.map(({ type }) => type)).toEqual([
    'TurnTimedOut',
    'PlayerResigned',
    'TeamConceded',
    'GameEnded',
  ]);
  expect((await players[0].game(game)).result).toEqual({ winner: 1, reason: 'resignation' });
});

test('after three misses in a row the bot plays at once, until the player takes the seat back', async () => {
  const {
    game,
    players: [absent, present],
  } = await seatTable(service, { ruleset: DUEL, dealer: 1, turnSeconds: 600 });
  const answer = async () => {
    const now = await present.game(game);
    if (now.legalMoves.length > 0)
      await present.post(`/v1/games/${game.id}/moves`, { move: now.legalMoves[0].move });
    else if (!now.seats[0].away) await travelTo(deadlineOf(now));
    return (await present.log(game)).filter(({ seat, move }) => seat === 0 && move);
  };
  const moves = await until(answer, (it) => it.length >= 5);
  expect(moves.slice(0, 5).map(({ by }) => by)).toEqual([
    'timeout',
    'timeout',
    'timeout',
    'bot',
    'bot',
  ]);
  expect(eventsOf([moves[2]], 'SeatHandedOver')).toEqual([
    { type: 'SeatHandedOver', seat: 0, level: 'easy', cause: 'timeout' },
  ]);
  expect((await absent.game(game)).seats[0]).toMatchObject({ away: true, bot: 'easy' });

  const { version, seats } = await absent.act(game, 'reclaim');
  expect(seats[0]).toMatchObject({ away: false, bot: null });
  const next = (await until(answer, (it) => it.at(-1).version > version)).find(
    (it) => it.version > version,
  );
  expect([next.by, eventsOf([next], 'SeatHandedOver')]).toEqual(['timeout', []]);
  await absent.act(game, 'resign');
});

test('an application is warned of a deadline as it has moved it', async () => {
  const key = await newApplication(service);
  const players = [await key.player('a'), await key.player('b')];
  const stream = await listen(key, '/v1/me/stream');
  const game = await key.seat(players, { dealer: 1, turnSeconds: 600 });
  const warnings = () => stream.items.filter(({ type }) => type === 'deadline-near');
  await key.act(game, 'deadline', { seconds: 60 });
  await travelTo(deadlineOf(game));
  await until(() => warnings().length > 0);
  stream.close();
  expect(warnings()).toMatchObject([
    {
      externalId: 'a',
      deadline: new Date(deadlineOf(game) + 60_000).toISOString(),
      text: 'Name of a is running out of time.',
    },
  ]);
  await players[0].act(game, 'resign');
});

test('a player is warned once when a deadline is near', async () => {
  const player = await register(service);
  const notices = await listen(player, '/v1/me/stream');
  const game = await player.create({
    ruleset: DUEL,
    dealer: 1,
    bots: botsAt([1]),
    turnSeconds: 600,
    onTimeout: 'resign',
  });
  await travelTo(deadlineOf(game) - 10_000);
  await notices.waitFor(({ type }) => type === 'deadline-near');
  await travelTo(deadlineOf(game));
  await notices.waitFor(({ type }) => type === 'game-ended');
  expect(notices.items.map(({ type }) => type)).toEqual([
    'game-started',
    'your-turn',
    'deadline-near',
    'game-ended',
  ]);
  expect(notices.items[2]).toMatchObject({ version: 1, deadline: game.waitingFor[0].deadline });
  notices.close();
});

describe('a pause', () => {
  test('needs all the people, stops the clock, and ends with the time that was left', async () => {
    const { game, players } = await seatTable(service, {
      bots: botsAt([1, 3]),
      seed: 'pause',
      turnSeconds: 600,
    });
    const waiting = await until(
      () => players[0].game(game),
      ({ waitingFor }) => waitingFor[0].deadline,
    );
    expect((await players[0].act(game, 'pause')).paused).toBe(false);
    expect(await players[2].act(game, 'pause')).toMatchObject({
      paused: true,
      waitingFor: [],
      legalMoves: [],
    });
    const mover = players[waiting.position.turn];
    expect(refusal(await mover.post(`/v1/games/${game.id}/moves`, { move: 'pass' }))).toBe(
      '409 GAME_NOT_RUNNING',
    );
    expect((await mover.read('/v1/me/games?turn=mine')).items).toEqual([]);

    const resumed = await players[0].act(game, 'resume');
    const log = await players[0].log(game);
    const pausedFor = timeOf(entryWith(log, 'GameResumed')) - timeOf(entryWith(log, 'GamePaused'));
    expect(deadlineOf(resumed)).toBe(deadlineOf(waiting) + pausedFor);
    expect(resumed.seats.map(({ wantsPause }) => wantsPause)).not.toContain(true);
  });

  test('keeps a deadline from passing', async () => {
    const player = await register(service);
    const game = await player.create({
      ruleset: DUEL,
      dealer: 1,
      bots: botsAt([1]),
      turnSeconds: 600,
      onTimeout: 'resign',
    });
    const paused = await player.act(game, 'pause');
    // This one's deadline is the later, so by its time-out the service has done all that is due.
    const witness = await player.create({
      ruleset: DUEL,
      dealer: 1,
      bots: botsAt([1]),
      turnSeconds: 3600,
    });
    await travelTo(deadlineOf(game) + HOUR);
    await firstEntryWith(player, witness, 'TurnTimedOut');
    expect(await player.game(game)).toEqual(paused);
    await travelTo(deadlineOf(await player.act(game, 'resume')));
    expect(await firstEntryWith(player, game, 'TurnTimedOut')).toMatchObject({ seat: 0 });
  });

  test('can be withdrawn before the others agree', async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    await players[0].act(game, 'pause');
    await players[0].act(game, 'resume');
    expect((await players[1].act(game, 'pause')).paused).toBe(false);
  });
});

test('with autoPlay a seat’s only legal move is played for it, and no other', async () => {
  const table = await seatTable(service, {
    ruleset: { game: 'marbles', seats: 2 },
    seed: 'auto',
  });
  const { game, players } = table;
  await players[0].ok('patch', `/v1/games/${game.id}/seat`, { autoPlay: true });
  const isChoosing = ({ position, legalMoves }) => position.turn === 1 || legalMoves.length > 1;
  for (let moves = 0; moves < 25; moves++) {
    await until(() => players[0].game(game), isChoosing);
    await playOn(table, 1);
  }
  const log = await players[0].log(game, '&include=game');
  const own = log.filter(({ seat, move }) => seat === 0 && move);
  expect(own.map(({ by }) => by)).toEqual(
    own.map(({ version }) => (log[version - 2].game.legalMoves.length === 1 ? 'auto' : 'player')),
  );
  expect(new Set(own.map(({ by }) => by))).toEqual(new Set(['auto', 'player']));
});
