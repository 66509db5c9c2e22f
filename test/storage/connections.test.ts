import pg from 'pg';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';
import { isOutage } from '../../dist/src/platform/database/failures.js';
import { startRelay } from '../faults/relay.js';
import { Caller, register, until } from '../support/api.js';
import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';

const LIMIT_MS = 1000;

const nameOf = ({ DATABASE_URL }) => new URL(DATABASE_URL).pathname.slice(1);
const failureOf = (work) => work.then(() => null, isOutage);

withPostgres('connections to Postgres', () => {
  let settings, relay, database;

  beforeEach(async () => {
    settings = await newDatabase();
    await sql(settings, 'CREATE TABLE things AS SELECT 1 AS id');
    await sql(settings, `ALTER DATABASE ${nameOf(settings)} SET statement_timeout = '10min'`);
    relay = await startRelay(settings.DATABASE_URL);
    const config = Config.from({ DATABASE_URL: relay.url });
    database = await Database.open(config, { entities: [], migrations: [] });
  });

  afterEach(async () => {
    await database.close();
    relay.close();
  });

  test('a silent one fails its transaction as an outage, frees its locks, and takes the idle ones with it', async () => {
    const { source } = database;
    database.limitWaits(LIMIT_MS);
    await Promise.all([1, 2, 3].map(() => source.query('SELECT pg_sleep(0.05)')));
    const work = source.transaction(async (manager) => {
      await manager.query('UPDATE things SET id = 2');
      relay.silence();
      await manager.query('SELECT 1');
    });
    expect(await failureOf(work)).toBe(true);
    expect(await source.query('SELECT id FROM things FOR UPDATE')).toEqual([{ id: 1 }]);
  });

  test('one that is cut between two statements of a transaction is an outage too', async () => {
    const work = database.source.transaction(async (manager) => {
      relay.close();
      await until(() => manager.queryRunner.isReleased);
      await manager.query('SELECT 1');
    });
    expect(await failureOf(work)).toBe(true);
  });

  test('a statement that is given up on does not go on waiting in the server', async () => {
    database.limitWaits(LIMIT_MS);
    const holder = new pg.Client(settings.DATABASE_URL);
    await holder.connect();
    await holder.query('BEGIN; LOCK things');
    expect(await failureOf(database.source.query('SELECT FROM things'))).toBe(true);
    const waiting = `SELECT FROM pg_locks WHERE relation = 'things'::regclass AND NOT granted`;
    await until(async () => (await holder.query(waiting)).rowCount === 0);
    await holder.end();
  });

  test('until the service runs, work may take longer than the server’s own limit', async () => {
    expect(await database.source.query('SHOW statement_timeout')).toEqual([
      { statement_timeout: '0' },
    ]);
  });
});

withPostgres('a read-only spell', () => {
  test('makes health 503, is logged once, and ends with no restart', async () => {
    const service = await Service.start();
    const nobody = new Caller(service);
    const reader = await register(service);
    const server = { DATABASE_URL: process.env.TEST_DATABASE_URL };
    const name = nameOf(service.database);
    try {
      await sql(server, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
      const cut = 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1';
      await sql(server, cut, [name]);
      for (let tries = 0; tries < 5; tries++) {
        expect((await nobody.get('/health')).status).toBe(503);
        expect((await nobody.post('/v1/players', { name: 'Ann' })).status).toBe(503);
      }
      expect(service.faults.filter((line) => line.includes('read-only'))).toHaveLength(1);
      for (const path of ['/v1/me/push-subscriptions', '/v1/me/data'])
        expect((await reader.get(path)).status).toBe(200);

      await sql(server, `ALTER DATABASE ${name} RESET default_transaction_read_only`);
      await until(() => register(service).catch(() => null));
      await until(async () => (await nobody.get('/health')).status === 200);
    } finally {
      await service.stop();
    }
  });
});
