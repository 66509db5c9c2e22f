import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { gunzipSync } from 'node:zlib';
import { SCHEMA } from '../../dist/src/app/schema.js';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';
import { Caller, DUEL, playOn, refusal, register, seatTable } from '../support/api.js';
import { newDatabase, scratchFolder, sql, withPostgres } from '../support/databases.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { marbled } from '../support/processes.js';
import { Service } from '../support/service.js';

const SERVER = { DATABASE_URL: process.env.TEST_DATABASE_URL };

const newName = () => `test_${randomBytes(6).toString('hex')}`;
const namesIn = async (database, table) =>
  (await sql(database, `SELECT name FROM ${table} ORDER BY id`)).map(({ name }) => name);

function changed({ DATABASE_URL }, parts) {
  return { DATABASE_URL: Object.assign(new URL(DATABASE_URL), parts).href };
}

const inSchema = (database, path) =>
  changed(database, { search: `options=-csearch_path%3D${path}` });

async function serving(settings, work = register) {
  const service = await Service.start(settings);
  await work(service).finally(() => service.stop());
  return service;
}

async function withDatabase(settings, work) {
  const database = await Database.open(Config.from(settings), SCHEMA);
  return work(database).finally(() => database.close());
}

async function newEncoded(encoding) {
  const pathname = newName();
  await sql(
    SERVER,
    `CREATE DATABASE ${pathname} ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`,
  );
  return changed(SERVER, { pathname });
}

withPostgres('beside other programs', () => {
  test.each([
    ['TypeORM', `(id serial, timestamp bigint, name varchar)`, `(1, 1, 'Theirs1')`],
    ['Laravel', `(id serial, migration varchar, batch int)`, `(1, 'theirs', 1)`],
  ])('the migrations table of a %s program is left alone', async (_, columns, row) => {
    const database = await newDatabase();
    await sql(database, `CREATE TABLE migrations ${columns}; INSERT INTO migrations VALUES ${row}`);
    const before = await sql(database, 'TABLE migrations');
    await expect(backupOf(database)).resolves.toContain('"migrations":[]');
    await serving(database);
    expect(await sql(database, 'TABLE migrations')).toEqual(before);
  });

  test.each([
    ['alone', [], [expect.stringContaining('marbled_migrations')]],
    ['shared', ['Theirs1'], ['Theirs1']],
  ])('the list that release 1.0 kept in migrations is taken over, %s', async (_, theirs, rest) => {
    const { database } = await serving({});
    const ours = await namesIn(database, 'marbled_migrations');
    await sql(database, 'ALTER TABLE marbled_migrations RENAME TO migrations');
    for (const name of theirs)
      await sql(database, 'INSERT INTO migrations (timestamp, name) VALUES (1, $1)', [name]);
    expect(await backupOf(database)).toContain(`"migrations":${JSON.stringify(ours)}`);
    await serving(database);
    expect(await namesIn(database, 'marbled_migrations')).toEqual(ours);
    expect(await namesIn(database, 'migrations')).toEqual([...ours, ...rest]);
  });

  test('a table of the same name is refused, with the way round it', async () => {
    const database = await newDatabase();
    await sql(database, 'CREATE TABLE players ()');
    await expect(Service.start(database)).rejects.toThrow(/"players" already exists.*search_path/);
  });

  test('installs in two schemas share no table', async () => {
    const database = await newDatabase();
    await sql(database, 'CREATE SCHEMA second');
    const second = inSchema(database, 'second,public');
    await serving(database, async (first) => {
      const table = await seatTable(first, { ruleset: DUEL });
      // This backup is older than `snapshots`, and so makes a schema that lacks that table for a while.
      await restoreInto(second, gunzipSync(readFileSync('test/fixtures/backups/1.0.0.ndjson.gz')));
      expect(await sql(database, 'SELECT FROM public.snapshots')).toHaveLength(1);
      await serving(second, async (other) => {
        expect((await table.players[0].on(other).get('/v1/me')).status).toBe(401);
      });
    });
  });

  test('one of them migrates while the other holds its lock', async () => {
    const database = await newDatabase();
    await sql(database, 'CREATE SCHEMA second');
    await withDatabase(database, (first) =>
      first.exclusively(() => withDatabase(inSchema(database, 'second'), (it) => it.migrate())),
    );
    expect(await sql(database, 'TABLE second.players')).toEqual([]);
  });
});

withPostgres('a server with other defaults', () => {
  test('has them set for each session', async () => {
    const database = await newDatabase();
    const name = new URL(database.DATABASE_URL).pathname.slice(1);
    for (const setting of [
      `DateStyle = 'SQL, DMY'`,
      `IntervalStyle = iso_8601`,
      `TimeZone = 'Asia/Kathmandu'`,
      `client_encoding = LATIN1`,
      `bytea_output = escape`,
      `array_nulls = off`,
      `standard_conforming_strings = off`,
      `default_transaction_isolation = serializable`,
    ])
      await sql(database, `ALTER DATABASE ${name} SET ${setting}`);
    const { faults } = await serving(database, async (service) => {
      const table = await seatTable(service, { ruleset: DUEL });
      const { startedAt } = await playOn(table, 2);
      expect((await table.players[0].log(table.game))[1].at).toBe(startedAt);
      expect((await (await register(service, 'Łukasz')).read('/v1/me')).name).toBe('Łukasz');
    });
    expect(faults).toEqual([]);
  });

  test('is refused if its encoding cannot hold every name, unless Marbled is already there', async () => {
    const latin = await newEncoded('LATIN1');
    await expect(Service.start(latin)).rejects.toThrow(/LATIN1.*ENCODING 'UTF8'/);

    // What a release that made no such check has left.
    await withDatabase(latin, ({ source }) => source.runMigrations());
    const { log } = await serving(latin, async (service) => {
      await register(service, 'Zoë');
      const answer = await new Caller(service).post('/v1/players', { name: 'Łukasz' });
      expect(refusal(answer)).toBe('400 INVALID_INPUT');
    });
    expect(log).toContain('LATIN1');
  });
});

withPostgres('a start that cannot work says what to do', () => {
  test('for a role, which needs no more than a schema of its own', async () => {
    const [database, username] = [await newDatabase(), newName()];
    await sql(database, `CREATE ROLE ${username} LOGIN PASSWORD 'secret'`);
    const plain = changed(database, { username, password: 'secret' });
    await expect(Service.start(plain)).rejects.toThrow(/permission denied.*USAGE and CREATE/);
    await expect(Service.start(inSchema(plain, 'own'))).rejects.toThrow(/CREATE SCHEMA/);
    await sql(database, `CREATE SCHEMA own AUTHORIZATION ${username}`);
    await withDatabase(inSchema(plain, 'own'), (it) => it.migrate());
    expect(await sql(database, 'TABLE own.players')).toEqual([]);
  });

  test('for a database that is missing or read-only', async () => {
    const missing = changed(SERVER, { pathname: newName() });
    await expect(Service.start(missing)).rejects.toThrow(/does not exist. Create it first/);
    const search = 'options=-cdefault_transaction_read_only%3Don';
    await expect(Service.start(changed(await newDatabase(), { search }))).rejects.toThrow(
      /standby/,
    );
  });
});

const withOpenssl = spawnSync('openssl', ['version']).status === 0 ? test : test.skip;

withOpenssl(
  'a certificate that is not trusted is explained, and the password is not shown',
  async () => {
    const [key, cert] = ['key', 'cert'].map((name) => join(scratchFolder(), name));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], {
      stdio: 'ignore',
    });
    const identity = { isServer: true, key: readFileSync(key), cert: readFileSync(cert) };
    // Postgres agrees to TLS with one byte.
    const server = createServer((socket) =>
      socket.once('data', () => {
        socket.write('S');
        new TLSSocket(socket, identity).on('error', () => undefined);
      }),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const DATABASE_URL = `postgres://ann:hunter2@127.0.0.1:${server.address().port}/db?sslmode=require`;
    const { code, stderr } = await marbled(['backup'], { DATABASE_URL }).finally(() =>
      server.close(),
    );
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/self.signed.*sslrootcert.*no-verify/),
    ]);
    expect(stderr).not.toContain('hunter2');
  },
);
