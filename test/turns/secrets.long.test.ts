import { Caller, seatTable, TOCK } from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { everythingReadBy } from '../support/every-route.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { Service, useService } from '../support/service.js';
import { candidatesOf, give } from './support.js';

const ruleset = { ...TOCK, preset: 'toc' };

describe('two games that differ only in the card that seat 1 gives', () => {
  const [service, twin] = [useService(), new Service()];
  let table;

  beforeAll(async () => {
    table = await seatTable(service, { ruleset, visibility: 'public', hints: true });
    await service.stop();
    Object.assign(twin.settings, await newDatabase());
    await restoreInto(twin.database, await backupOf(service.database));
    await Promise.all([service.start(), twin.start()]);
  });

  afterAll(async () => {
    expect({ exit: await twin.stop(), faults: twin.faults }).toEqual({ exit: 0, faults: [] });
  });

  /** Each of the two reads the clock for itself. */
  const timeless = (seen) =>
    seen.map((it) =>
      JSON.stringify(it).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|"etag":"(\\"|[^"])*"/g, ''),
    );
  const seenInBoth = (caller) =>
    Promise.all(
      [caller, caller.on(twin)].map(async (it) => timeless(await everythingReadBy(it, table.game))),
    );

  test('look the same to its partner too, until all have chosen', async () => {
    await give(table.players[1], table.game, 0);
    await give(table.players[1].on(twin), table.game, 1);
    const [here, there] = await seenInBoth(table.players[3]);
    expect(there).toEqual(here);
  });

  test('and then to the other team and to spectators, by every route, but not to the partner', async () => {
    const { game, players } = table;
    for (const where of [service, twin])
      for (const seat of [3, 0, 2]) await give(players[seat].on(where), game);
    for (const caller of [players[0], new Caller(service)]) {
      const [here, there] = await seenInBoth(caller);
      expect(there).toEqual(here);
    }
    const handOn = async (where) => (await players[3].on(where).game(game)).position.hand;
    expect(await handOn(twin)).not.toEqual(await handOn(service));
  });
});

test('a game looks the same with a plan as without, to everyone else and by every route', async () => {
  const where = await Service.start();
  const { game, players } = await seatTable(where, {
    visibility: 'public',
    hints: true,
    turnSeconds: 3600,
  });
  const planner = (game.position.turn + 1) % 4;
  const others = [players[game.position.turn], players[(planner + 2) % 4], new Caller(where)];
  const look = () => Promise.all(others.map((caller) => everythingReadBy(caller, game)));
  const before = await look();
  const saved = await players[planner].send('put', `/v1/games/${game.id}/plan`, {
    moves: await candidatesOf(players[planner], game),
  });
  expect(saved.status).toBe(200);
  expect(await look()).toEqual(before);
  expect({ exit: await where.stop(), faults: where.faults }).toEqual({ exit: 0, faults: [] });
});
