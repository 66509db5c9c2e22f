import { DUEL, playOn, register, seatTable } from '../support/api.js';
import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service } from '../support/service.js';

withPostgres('on Postgres', () => {
  let service;
  beforeEach(async () => (service = await Service.start()));
  afterEach(() => service.stop());

  const change = (text, { id }) => sql(service.database, `${text} WHERE game_id = $1`, [id]);

  test.each(['{}', '[]', 'null', '{"version":4,"settings":{},"seats":[1]}'])(
    'a game whose snapshot is %s is read from its log, and named in ours',
    async (state) => {
      const table = await seatTable(service, { visibility: 'public' });
      const [player] = table.players;
      const before = await player.read('/v1/games');
      await change(`UPDATE snapshots SET state = '${state}'`, table.game);
      await service.restart();
      expect(await player.read('/v1/games')).toEqual(before);
      expect((await playOn(table, 1)).version).toBe(table.game.version + 1);
      expect(service.faults[0]).toContain(`read the snapshot of game ${table.game.id}`);
    },
  );

  test('a game whose log is damaged too is left out of lists, which go on past it', async () => {
    const host = await register(service);
    const make = () => host.create({ ruleset: DUEL, visibility: 'public' });
    const [oldest, damaged, newest] = [await make(), await make(), await make()];
    await change(`UPDATE snapshots SET state = '{}'`, damaged);
    await change(`UPDATE entries SET events = '[["Nonsense"]]'`, damaged);
    await service.restart();
    for (const list of ['/v1/games', '/v1/me/games']) {
      const { items, next } = await host.read(`${list}?limit=2`);
      const rest = await host.read(`${list}?after=${next}`);
      expect([...items, ...rest.items].map(({ id }) => id)).toEqual([newest.id, oldest.id]);
    }
  });

  test('states far larger than any that is made now are backed up in little memory', async () => {
    await sql(
      service.database,
      `INSERT INTO checkpoints (game_id, version, format, state)
       SELECT gen_random_uuid(), 50, 1, to_json(repeat('e', 1000000)) FROM generate_series(1, 120)`,
    );
    const small = { ...service.database, NODE_OPTIONS: '--max-old-space-size=96' };
    const { code, stdout } = await marbled(['backup'], small);
    expect([code, stdout.match(/^\["checkpoints"/gm)?.length]).toEqual([0, 120]);
    expect((await marbled(['restore'], await newDatabase(), stdout)).code).toBe(0);
  });
});
