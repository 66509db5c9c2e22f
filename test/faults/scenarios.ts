import assert from 'node:assert/strict';
import { join } from 'node:path';
import { startPooler } from '../../scripts/postgres.js';
import { range } from '../../src/lib/lists.js';
import { check } from './checker.js';
import { defer } from './cleanup.js';
import { cutListeners, kill, restartPostgres, terminate } from './faults.js';
import { failDisk, fillDisk } from './disk-faults.js';
import { Instance } from './instance.js';
import { Load } from './load.js';
import { promoteStandby, readOnlySpell, silence, stopInSilence } from './postgres-faults.js';
import { Receiver } from './receiver.js';
import { startRelay } from './relay.js';
import { emptyDatabase, query, temporaryFolder, temporaryPostgres, until } from './rig.js';
import { call, UNREACHED } from './transports.js';

/** What a client may meet: an instance or the database is away, or another move came first. */
const FAIR_CODES = [UNREACHED, 'UNAVAILABLE', 'STALE_VERSION', 'GAME_NOT_RUNNING'];

const WITH_WEBHOOKS = { WEBHOOK_ALLOW_PRIVATE: 'on' };

const preloading = (file: string) => ['--import', new URL(file, import.meta.url).href];

function startAll(count: number, settings, nodeOptions?: string[]) {
  return Promise.all(range(count).map(() => new Instance(settings, nodeOptions).start()));
}

async function loadOn(instances: Instance[], tables: number, receiver?: Receiver) {
  const load = new Load(instances, tables, receiver?.url);
  defer(() => load.callOff());
  await until('every table plays', () => load.games.length >= tables);
  return load;
}

async function reportOn(load: Load, instances: Instance[], recoveries: number[] = []) {
  const { findings, entriesBy } = await check(instances[0].url, load.games);
  const unfair = [...load.codes].filter(([code]) => !FAIR_CODES.includes(code));
  const errors = [
    ...unfair.map(([code, times]) => `clients met ${code} ${times} times`),
    ...instances.flatMap(({ complaints }) => complaints),
  ];
  const clients = load.games.flat();
  return {
    findings: [...findings, ...errors.map((detail) => ({ kind: 'error', detail }))],
    games: load.games.length,
    confirmed: new Set(clients.flatMap(({ confirmed }) => confirmed.map(({ key }) => key))).size,
    heard: clients.reduce((sum, { heard }) => sum + heard.length, 0),
    entriesBy,
    codes: load.codes,
    recoveries,
  };
}

export type Report = Awaited<ReturnType<typeof reportOn>>;

/** Five instances race to migrate an empty database. Each must then know the others' players. */
export async function coldStart(postgres) {
  const DATABASE_URL = await emptyDatabase(postgres);
  const instances = await startAll(5, { DATABASE_URL });
  for (const [index, { url }] of instances.entries()) {
    const { token } = (await call(`${url}/v1/players`, { body: { name: 'Early' } })).body;
    const next = instances[(index + 1) % instances.length];
    assert.equal((await call(`${next.url}/v1/me`, { token })).status, 200);
  }
  const twice = 'SELECT name FROM marbled_migrations GROUP BY name HAVING count(*) > 1';
  assert.deepEqual(await query(DATABASE_URL, twice), [], 'A migration ran twice');
  assert.deepEqual(
    instances.flatMap(({ complaints }) => complaints),
    [],
  );
}

/** A crash would lose up to ten seconds of commits that were made under these. */
const BAD_DEFAULTS = {
  synchronous_commit: 'off',
  wal_writer_delay: '10s',
  default_transaction_isolation: 'serializable',
};

/** Of three instances, two reach Postgres through PgBouncer in transaction mode. */
export async function cluster(plan) {
  const postgres = await temporaryPostgres(BAD_DEFAULTS);
  const DATABASE_URL = postgres.url;
  const pooler = await startPooler(DATABASE_URL);
  defer(() => pooler.destroy());
  const [direct, pooled] = await Promise.all([
    startAll(1, { DATABASE_URL }),
    startAll(2, { DATABASE_URL: pooler.url, LISTEN_URL: DATABASE_URL }),
  ]);
  const instances = [...pooled, ...direct];
  const load = await loadOn(instances, plan.tables);
  const faults = [
    ...range(plan.kills).map((it) => () => kill(load, instances[it % 3])),
    ...range(plan.terminations).map((it) => () => terminate(instances[it % 3])),
    ...range(plan.cuts).map(() => () => cutListeners(DATABASE_URL, instances)),
    ...range(plan.restarts).map(
      (it) => () => restartPostgres(postgres, it % 2 ? 'fast' : 'immediate', load, instances),
    ),
  ];
  return endure(load, instances, faults);
}

/** Two instances reach a Postgres of their own through a relay, and send webhooks. */
export async function failingPostgres(plan) {
  const postgres = await temporaryPostgres();
  const relay = await startRelay(postgres.url);
  defer(() => relay.close());
  const instances = await startAll(2, { DATABASE_URL: relay.url, ...WITH_WEBHOOKS });
  const receiver = await Receiver.start();
  const load = await loadOn(instances, plan.tables, receiver);
  const site = { postgres, relay, instances, load };
  const faults = [
    ...range(plan.silences).map(() => () => silence(site)),
    ...range(plan.silentStops).map(() => () => stopInSilence(site)),
    ...range(plan.readOnlySpells).map(() => () => readOnlySpell(site)),
    ...range(plan.promotions).map(() => () => promoteStandby(site)),
  ];
  return endure(load, instances, faults, receiver);
}

export async function embedded(plan) {
  const TEST_DISK = join(temporaryFolder(), 'disk');
  const settings = { DATA_DIR: temporaryFolder(), TEST_DISK, ...WITH_WEBHOOKS };
  const instances = await startAll(1, settings, preloading('failing-disk.js'));
  const receiver = await Receiver.start();
  const load = await loadOn(instances, plan.tables, receiver);
  const faults = [
    ...range(plan.fullDisks).flatMap(() => [
      () => fillDisk(instances[0], TEST_DISK),
      () => failDisk(instances[0], TEST_DISK, 'full for every write', /No space left on device/),
    ]),
    ...range(plan.failedFlushes).map(() => () => failDisk(instances[0], TEST_DISK, 'fsync', /EIO/)),
    ...range(plan.embeddedKills).map(() => () => kill(load, instances[0])),
  ];
  return endure(load, instances, faults, receiver);
}

async function endure(
  load: Load,
  instances: Instance[],
  faults: (() => Promise<void>)[],
  receiver?: Receiver,
) {
  const recoveries = [];
  for (const fault of faults) {
    await fault();
    const [milliseconds] = await Promise.all([load.progress(), receiver?.hearsNews(load)]);
    recoveries.push(milliseconds);
  }
  await load.finish();
  const report = await reportOn(load, instances, recoveries);
  report.findings.push(...((await receiver?.missing(load)) ?? []));
  return report;
}

/** The same clients, kill and checker, on a service that answers before its commit. */
export async function control(postgres, plan) {
  const preload = preloading('answer-early.js');
  const instances = await startAll(1, { DATABASE_URL: await emptyDatabase(postgres) }, preload);
  const load = await loadOn(instances, plan.tables);
  await kill(load, instances[0]);
  await load.callOff();
  return reportOn(load, instances);
}
