import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service } from '../support/service.js';
import { SHORT_LIVED } from '../support/node-flags.native.js';

const checkSchema = (env) =>
  promisify(execFile)(process.execPath, [...SHORT_LIVED, 'scripts/check-schema.js'], { env });

test('the entities describe the schema that the migrations build', async () => {
  expect(await checkSchema(await newDatabase())).toEqual({ stdout: '', stderr: '' });
});

withPostgres('on Postgres', () => {
  test('that check fails when they differ', async () => {
    const database = await newDatabase();
    await checkSchema(database);
    await sql(database, 'DROP INDEX games_due');
    await expect(checkSchema(database)).rejects.toThrow(
      /The migrations lack: CREATE INDEX "games_due"/,
    );
  });

  test('a database from a later release is refused', async () => {
    const service = await Service.start();
    await service.stop();
    await sql(
      service.database,
      `INSERT INTO marbled_migrations (timestamp, name) VALUES (9999999999999, 'Later9999999999999')`,
    );
    expect(await marbled(['serve'], { ...service.database, PORT: '0' })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('later release'),
    });
  });
});
