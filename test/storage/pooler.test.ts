import pg from 'pg';
import { startPooler } from '../support/postgres.native.js';
import { DUEL, playOn, seatTable } from '../support/api.js';
import { newDatabase, sql, withPostgres } from '../support/databases.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { Service } from '../support/service.js';

/** Each write to any table notes the settings that it is committed under. */
const WITNESS = `
  CREATE SCHEMA witness;
  CREATE TABLE witness.writes (name text, durability text, isolation text);
  CREATE FUNCTION witness.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO witness.writes VALUES (TG_TABLE_NAME, current_setting('synchronous_commit'),
      current_setting('transaction_isolation'));
    RETURN NULL;
  END $$;
  DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
      EXECUTE format('CREATE CONSTRAINT TRIGGER witness AFTER INSERT OR UPDATE OR DELETE ON %I
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION witness.note()', name);
    END LOOP;
  END $$`;

const LEFT_ON_THE_SESSION = `
  SELECT name, setting FROM pg_settings WHERE name NOT LIKE 'plpgsql.%'
  UNION ALL SELECT 'prepared', name FROM pg_prepared_statements
  UNION ALL SELECT 'listening', name FROM pg_listening_channels() AS name`;

const undoings = [];
afterEach(async () => {
  while (undoings.length > 0) await undoings.pop()();
});

async function databaseWith(defaults) {
  const database = await newDatabase();
  const name = new URL(database.DATABASE_URL).pathname.slice(1);
  for (const it of defaults) await sql(database, `ALTER DATABASE ${name} SET ${it}`);
  return database;
}

async function pooled({ DATABASE_URL }, settings = {}) {
  const pooler = await startPooler(DATABASE_URL, settings);
  undoings.push(() => pooler.destroy());
  return { DATABASE_URL: pooler.url };
}

async function pooledAndHeard(database) {
  return { ...(await pooled(database)), LISTEN_URL: database.DATABASE_URL };
}

/** What the pooler's other clients find. Each holds its session, so that the two get both. */
async function bothSessionsOf({ DATABASE_URL }) {
  const config = { connectionString: DATABASE_URL, application_name: 'stranger' };
  const strangers = [new pg.Client(config), new pg.Client(config)];
  const found = [];
  for (const stranger of strangers) {
    await stranger.connect();
    await stranger.query('BEGIN');
    found.push((await stranger.query(LEFT_ON_THE_SESSION)).rows);
  }
  for (const stranger of strangers) await stranger.query('COMMIT').then(() => stranger.end());
  return found;
}

async function serve(settings) {
  const service = await Service.start(settings);
  undoings.push(() => service.stop());
  return service;
}

/** Writes by hand-written statements, by TypeORM's own, and in transactions that wait for each other. */
async function playAndTalk(service) {
  const table = await seatTable(service, { ruleset: DUEL });
  await playOn(table, 2);
  const [speaker] = table.players;
  const say = (text) => speaker.act(table.game, 'messages', { text });
  const said = await Promise.all([...'abcdefghijklmnopqrst'].map(say));
  expect(new Set(said.map(({ number }) => number)).size).toBe(20);
  await speaker.ok('patch', '/v1/me', { name: 'Anne' });
}

withPostgres('whatever the database’s defaults are', () => {
  test.each([
    ['off', 'on', 'directly'],
    ['off', 'on', 'behind PgBouncer'],
    ['remote_apply', 'remote_apply', 'directly'],
    ['remote_apply', 'remote_apply', 'behind PgBouncer'],
  ])('with synchronous_commit %s, every write commits with %s, %s', async (given, kept, way) => {
    const database = await databaseWith([
      `synchronous_commit = ${given}`,
      `default_transaction_isolation = 'repeatable read'`,
    ]);
    const settings = way === 'directly' ? database : await pooled(database);
    const service = await serve({ ...settings, LISTEN_URL: database.DATABASE_URL });
    await sql(database, WITNESS);
    await playAndTalk(service);

    const writes = await sql(
      database,
      `SELECT durability, isolation, array_agg(DISTINCT name) AS tables
       FROM witness.writes GROUP BY durability, isolation`,
    );
    const tables = expect.arrayContaining(['entries', 'messages', 'players', 'tokens']);
    expect(writes).toEqual([{ durability: kept, isolation: 'read committed', tables }]);
    expect(service.faults).toEqual([]);
  });
});

withPostgres('behind PgBouncer', () => {
  test('nothing of ours is left on a session for its other clients', async () => {
    const database = await databaseWith([
      'synchronous_commit = off',
      'default_transaction_isolation = serializable',
      'IntervalStyle = iso_8601',
      `statement_timeout = '10min'`,
    ]);
    const shared = await pooled(database, { default_pool_size: 2 });
    const before = await bothSessionsOf(shared);

    const service = await serve({ ...shared, LISTEN_URL: database.DATABASE_URL });
    await playAndTalk(service);
    expect(await bothSessionsOf(shared)).toEqual(before);
    expect(service.faults).toEqual([]);
  });

  test('an instance that could not work does not start, and says what to set', async () => {
    const [database, other] = [await newDatabase(), await newDatabase()];
    const shared = await pooled(database);
    const withOptions = `${shared.DATABASE_URL}?options=-csearch_path%3Dpublic`;
    const cases = [
      [shared, /No NOTIFY comes through DATABASE_URL.*Set LISTEN_URL/],
      [{ ...shared, LISTEN_URL: shared.DATABASE_URL }, /No NOTIFY comes through LISTEN_URL/],
      [{ ...shared, LISTEN_URL: other.DATABASE_URL }, /to the same database/],
      [{ ...shared, LISTEN_URL: `${other.DATABASE_URL}_none` }, /listen through LISTEN_URL/],
      [{ DATABASE_URL: withOptions }, /ALTER ROLE marbled SET search_path/],
      [await pooled(database, { pool_mode: 'statement' }), /pool_mode to transaction/],
    ];
    await Promise.all(cases.map(([settings, why]) => expect(serve(settings)).rejects.toThrow(why)));
  });

  test('in session mode it needs no LISTEN_URL', async () => {
    const service = await serve(await pooled(await newDatabase(), { pool_mode: 'session' }));
    await playAndTalk(service);
    expect(service.faults).toEqual([]);
  });

  test('the role’s search path chooses the schema', async () => {
    const database = await newDatabase();
    const name = new URL(database.DATABASE_URL).pathname.slice(1);
    await sql(
      database,
      `CREATE SCHEMA own; ALTER ROLE CURRENT_USER IN DATABASE ${name} SET search_path = own`,
    );
    await playAndTalk(await serve(await pooledAndHeard(database)));
    expect(await sql(database, 'SELECT FROM own.games')).toHaveLength(1);
  });

  test('a backup is made and restored', async () => {
    const [from, to] = [
      await pooledAndHeard(await newDatabase()),
      await pooledAndHeard(await newDatabase()),
    ];
    const table = await seatTable(await serve(from), { ruleset: DUEL });
    const game = await playOn(table, 2);
    await restoreInto(to, await backupOf(from));
    expect(await table.players[0].on(await serve(to)).game(game)).toEqual(game);
  });
});
