import { DUEL, playOn, register, seatTable } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';

withPostgres('on Postgres', () => {
  let service;
  beforeAll(async () => (service = await Service.start()));
  afterAll(() => service.stop());

  /** A new revision makes the service read the game again. */
  const change = (text, { id }) =>
    sql(
      service.database,
      `WITH damaged AS (${text} WHERE game_id = $1)
       UPDATE games SET revision = gen_random_uuid() WHERE id = $1`,
      [id],
    );

  test.each(['{}', '[]', 'null', '{"version":4,"settings":{},"seats":[1]}'])(
    'a game whose snapshot is %s is read from its log, and named in ours',
    async (state) => {
      const table = await seatTable(service, { visibility: 'public' });
      const [player] = table.players;
      const before = await player.read('/v1/games');
      await change(`UPDATE snapshots SET state = '${state}'`, table.game);
      expect(await player.read('/v1/games')).toEqual(before);
      expect((await playOn(table, 1)).version).toBe(table.game.version + 1);
      expect(service.faults.at(-1)).toContain(`read the snapshot of game ${table.game.id}`);
    },
  );

  test('a game whose log is damaged too is left out of lists, which go on past it', async () => {
    const host = await register(service);
    const make = () => host.create({ ruleset: DUEL, visibility: 'public' });
    const [oldest, damaged, newest] = [await make(), await make(), await make()];
    await change(`UPDATE snapshots SET state = '{}'`, damaged);
    await change(`UPDATE entries SET events = '[["Nonsense"]]'`, damaged);
    for (const list of ['/v1/games', '/v1/me/games']) {
      const { items, next } = await host.read(`${list}?limit=2`);
      const rest = await host.read(`${list}?limit=1&after=${next}`);
      expect([...items, ...rest.items].map(({ id }) => id)).toEqual([newest.id, oldest.id]);
    }
  });
});
