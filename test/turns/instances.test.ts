import { botsAt, DUEL, refusal, register, seatTable, TOCK, until } from '../support/api.js';
import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';
import { listen } from '../support/streams.js';
import { comeBack, now, skipTo } from '../support/time-travel.native.js';

/** These rules make a game short. */
const SHORT_TOCK = { ...TOCK, house: { holesPerSide: 10, headStart: true, jumpInHome: true } };

withPostgres('two instances on one Postgres', () => {
  let database, one, other;

  beforeAll(async () => {
    database = await newDatabase();
    [one, other] = await Promise.all([
      Service.start(database, { ownProcess: true }),
      Service.start(database),
    ]);
  });

  afterAll(async () => {
    await Promise.all([one.stop(), other.stop()]);
    expect([...one.faults, ...other.faults]).toEqual([]);
  });

  /** Watches the database itself, so that nobody is connected to either instance. */
  const untilStored = (games, condition) =>
    until(async () => {
      const text = `SELECT FROM games WHERE id = ANY ($1) AND ${condition}`;
      return (await sql(database, text, [games.map(({ id }) => id)])).length === games.length;
    });

  test.each([false, true])(
    'an expired turn is played exactly once (kill -9: %s)',
    async (isKilled) => {
      const input = { ruleset: DUEL, dealer: 1, turnSeconds: 1 };
      const tables = await Promise.all(Array.from({ length: 10 }, () => seatTable(one, input)));
      if (isKilled) await one.stop('SIGKILL');
      await untilStored(
        tables.map(({ game }) => game),
        `EXISTS (SELECT FROM entries WHERE game_id = id AND actor = 'timeout' AND seat = 1)`,
      );
      if (isKilled) await one.start();

      for (const { game, players } of tables) {
        await players[0].act(game, 'resign');
        const log = await players[0].log(game, '&include=game');
        const played = log.filter(({ move }) => move);
        expect(played.slice(0, 2)).toMatchObject([
          { by: 'timeout', seat: 0 },
          { by: 'timeout', seat: 1 },
        ]);
        // A turn played twice would show as a move that did not wait for a deadline of its own.
        for (const { version, at } of played.filter(({ by }) => by === 'timeout')) {
          expect(Date.parse(at)).toBeGreaterThanOrEqual(
            Date.parse(log[version - 2].game.waitingFor[0].deadline),
          );
        }
      }
    },
  );

  test('a bot’s turn is played exactly once, also when its instance dies in mid-thought', async () => {
    const host = await register(one);
    const bots = [{ seat: 0, level: 'strong' }, ...botsAt([1, 2, 3])];
    const make = () => host.create({ ruleset: SHORT_TOCK, seat: null, seed: 'once', bots });
    const interrupted = await make();
    await untilStored(
      [interrupted],
      'EXISTS (SELECT FROM entries WHERE game_id = id AND version > 8)',
    );
    await one.stop('SIGKILL');
    expect((await host.on(other).game(interrupted)).status).toBe('playing');
    // The dead instance's claim on the game lapses.
    skipTo(now() + 10_000);
    await untilStored([interrupted], `status = 'finished'`).finally(comeBack);

    await one.start();
    const undisturbed = await make();
    await untilStored([undisturbed], `status = 'finished'`);
    const movesOf = async (game) => (await host.log(game)).map(({ seat, move }) => [seat, move]);
    expect(await movesOf(interrupted)).toEqual(await movesOf(undisturbed));
  });

  test('moves race across instances, and news of the winner crosses over', async () => {
    const { game, players } = await seatTable(one, { ruleset: DUEL, dealer: 1 });
    const entries = await listen(
      players[1].on(other),
      `/v1/games/${game.id}/stream?after=${game.version}`,
    );
    const notices = await listen(players[1].on(other), '/v1/me/stream');
    const send = (where, { move }) =>
      players[0].on(where).post(`/v1/games/${game.id}/moves`, { move, version: game.version });
    const answers = await Promise.all([
      send(one, game.legalMoves[0]),
      send(other, game.legalMoves.at(-1)),
    ]);
    expect(answers.map(refusal).sort()).toEqual(['200 undefined', '409 STALE_VERSION']);

    // Each instance now has a cached state that the other's move will outdate.
    await players[1].on(one).move(game);
    await players[0].on(other).move(game);
    expect(await entries.waitFor(3)).toEqual((await players[1].log(game)).slice(game.version));
    await notices.waitFor(
      ({ type, version }) => type === 'your-turn' && version === game.version + 3,
    );

    await players[1].ok('delete', '/v1/me');
    await notices.end();
    expect(refusal(await players[1].on(other).get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect((await players[0].on(other).game(game)).seats[1].player.name).toBe('Deleted player');
  });
});
