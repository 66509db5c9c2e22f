import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { useService } from '../support/service.js';

withPostgres('on Postgres', () => {
  const service = useService();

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
