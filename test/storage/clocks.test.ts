import { DUEL, eventsOf, seatTable, until } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { Service, useService } from '../support/service.js';

withPostgres('a clock that was an hour fast', () => {
  const service = useService({}, { ownProcess: true });

  async function hoursGivenBack() {
    const settings = { ruleset: DUEL, turnSeconds: 1, onTimeout: 'resign' };
    const { game, players } = await seatTable(service, settings);
    const log = await until(
      () => players[0].log(game),
      (it) => it.length > game.version,
    );
    // A busy machine may cause a true outage of some seconds.
    return eventsOf(log, 'DeadlineExtended').filter(({ seconds }) => seconds > 600);
  }

  test('on an instance ends no turn early, and gives no game an hour back', async () => {
    const settings = { ruleset: DUEL, turnSeconds: 1800, onTimeout: 'resign' };
    const { game, players } = await seatTable(service, settings);
    const rowVersion = async () =>
      (await sql(service.database, 'SELECT xmin::text FROM games WHERE id = $1', [game.id]))[0]
        .xmin;
    const fast = await Service.start(service.database, { daysAhead: 1 / 24 });
    // Each look that it takes at the game rewrites the row.
    for (let looks = 0; looks < 2; looks++) {
      const before = await rowVersion();
      await until(
        async () =>
          (await rowVersion()) !== before || (await players[0].game(game)).version > game.version,
      );
    }
    await fast.stop();
    const log = await players[0].log(game);
    expect(eventsOf(log, 'TurnTimedOut')).toEqual([]);
    expect(await hoursGivenBack()).toEqual([]);
  });

  test('on the database leaves no outage behind once it is put back', async () => {
    await sql(
      service.database,
      `UPDATE heartbeat SET beat_at = now() + interval '1 hour';
       INSERT INTO outages (started_at, ended_at) VALUES (now(), now() + interval '1 hour')`,
    );
    const ahead = 'SELECT FROM heartbeat WHERE beat_at > clock_timestamp()';
    await until(async () => (await sql(service.database, ahead)).length === 0);
    expect(await hoursGivenBack()).toEqual([]);
  });
});
