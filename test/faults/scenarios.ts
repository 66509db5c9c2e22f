import assert from 'node:assert/strict';
import { range } from '../../src/lib/lists.js';
import { check } from './checker.js';
import { defer } from './cleanup.js';
import { cutListeners, kill, restartPostgres, terminate } from './faults.js';
import { Instance } from './instance.js';
import { Load } from './load.js';
import { emptyDatabase, query, temporaryFolder, until } from './rig.js';
import { call, UNREACHED } from './transports.js';

/** What a client may meet: an instance or the database is away, or another move came first. */
const FAIR_CODES = [UNREACHED, 'UNAVAILABLE', 'STALE_VERSION', 'GAME_NOT_RUNNING'];

function startAll(count: number, settings, nodeOptions?: string[]) {
  return Promise.all(range(count).map(() => new Instance(settings, nodeOptions).start()));
}

async function loadOn(instances: Instance[], tables: number) {
  const load = new Load(instances, tables);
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
  const twice = 'SELECT name FROM migrations GROUP BY name HAVING count(*) > 1';
  assert.deepEqual(await query(DATABASE_URL, twice), [], 'A migration ran twice');
  assert.deepEqual(
    instances.flatMap(({ complaints }) => complaints),
    [],
  );
}

export async function cluster(postgres, plan) {
  const DATABASE_URL = await emptyDatabase(postgres);
  const instances = await startAll(3, { DATABASE_URL });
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

export async function embedded(plan) {
  const instances = await startAll(1, { DATA_DIR: temporaryFolder() });
  const load = await loadOn(instances, plan.tables);
  const faults = range(plan.embeddedKills).map(() => () => kill(load, instances[0]));
  return endure(load, instances, faults);
}

async function endure(load: Load, instances: Instance[], faults: (() => Promise<void>)[]) {
  const recoveries = [];
  for (const fault of faults) {
    await fault();
    recoveries.push(await load.progress());
  }
  await load.finish();
  return reportOn(load, instances, recoveries);
}

/** The same clients, kill and checker, on a service that answers before its commit. */
export async function control(postgres, plan) {
  const preload = ['--import', new URL('answer-early.js', import.meta.url).href];
  const instances = await startAll(1, { DATABASE_URL: await emptyDatabase(postgres) }, preload);
  const load = await loadOn(instances, plan.tables);
  await kill(load, instances[0]);
  await load.callOff();
  return reportOn(load, instances);
}
