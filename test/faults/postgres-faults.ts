/** Ways for Postgres to fail while it stays up. Each ends once the service is whole again. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandby } from '../../scripts/postgres.js';
import { defer } from './cleanup.js';
import { AWAY_MS, expectLogged, LISTENERS, untilHealthy } from './faults.js';
import type { Instance } from './instance.js';
import type { Load } from './load.js';
import type { Relay } from './relay.js';
import { query, type temporaryPostgres, until } from './rig.js';
import { call } from './transports.js';

/** The service gives up on a silent connection after 15 seconds. */
const ANSWER_MS = 25_000;
/** It has the server end a session that was cut off after two minutes. */
const ABANDONED_MS = 150_000;
/** The default pool, and one for `LISTEN`. */
const CONNECTIONS_EACH = 11;

interface Site {
  /** The primary of the moment. */
  postgres: Awaited<ReturnType<typeof temporaryPostgres>>;
  relay: Relay;
  instances: Instance[];
  load: Load;
}

/** A silence leaves its sessions on the server, so several in a row would use up its connections. */
async function untilRoomToReconnect({ postgres, instances }: Site) {
  const free = `
    SELECT current_setting('max_connections')::int - count(*)::int AS room
    FROM pg_stat_activity WHERE backend_type = 'client backend'`;
  // The pools may yet fill up before they are cut off and replaced.
  const needed = 2 * instances.length * CONNECTIONS_EACH;
  const hasRoom = async () => (await query(postgres.url, free))[0].room >= needed;
  await until('the server has ended the sessions that were cut off', hasRoom, ABANDONED_MS);
}

export async function silence(site: Site) {
  const { postgres, relay, instances, load } = site;
  await untilRoomToReconnect(site);
  const [{ token }] = load.games.at(-1);
  const listeners = async () =>
    (await query(postgres.url, `SELECT pid ${LISTENERS}`)).map(({ pid }) => pid);
  await until('every instance listens', async () => (await listeners()).length >= instances.length);
  const silenced = await listeners();

  relay.silence();
  const answers = Promise.all(instances.map(({ url }) => call(`${url}/v1/me`, { token })));
  const answered = await Promise.race([answers, sleep(ANSWER_MS, null, { ref: false })]);
  assert(answered, 'A request on a silent connection was never answered');
  for (const { status } of answered) assert([200, 503].includes(status), `It got ${status}`);

  const fresh = async () => (await listeners()).filter((pid) => !silenced.includes(pid));
  await until(
    'every instance listens again',
    async () => (await fresh()).length >= instances.length,
    ANSWER_MS,
  );
  await untilHealthy(instances);
  await expectLogged(instances, /has not answered/);
}

export async function stopInSilence(site: Site) {
  const { relay, instances } = site;
  await untilRoomToReconnect(site);
  relay.silence();
  await sleep(1000);
  assert.equal(await instances[0].stop('SIGTERM'), 0, 'SIGTERM must end an instance in a silence');
  await instances[0].start();
  await untilHealthy(instances);
}

/** As a host does it when a disk is nearly full: a new default, which no open session follows. */
export async function readOnlySpell({ postgres, instances }: Site) {
  const writable = `${postgres.url}?options=-cdefault_transaction_read_only%3Doff`;
  await query(writable, 'ALTER DATABASE postgres SET default_transaction_read_only = on');
  const ours = `pg_stat_activity WHERE application_name LIKE 'marbled%'`;
  await query(writable, `SELECT pg_terminate_backend(pid, 5000) FROM ${ours}`);
  await expectReadsOnly(instances);
  assert.equal(await instances[0].stop('SIGTERM'), 0, 'SIGTERM must end it while it cannot write');
  await query(writable, 'ALTER DATABASE postgres RESET default_transaction_read_only');
  await instances[0].start();
  await untilHealthy(instances);
  await expectLogged(instances, /read-only/);
}

/** The primary crashes, and its name moves to a synchronous standby some seconds too soon. */
export async function promoteStandby(site: Site) {
  const { postgres: primary, relay, instances, load } = site;
  const standby = await startStandby(primary.url);
  defer(() => standby.destroy());
  await query(primary.url, `ALTER SYSTEM SET synchronous_standby_names = '*'`);
  await query(primary.url, 'SELECT pg_reload_conf()');
  const inStep = `SELECT FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'`;
  await until('the standby is in step', async () => (await query(primary.url, inStep)).length > 0);
  await load.progress();

  await primary.stop('immediate');
  relay.pointTo(standby.url);
  await expectReadsOnly(instances);
  const { length } = await query(standby.url, `SELECT ${LISTENERS}`);
  assert(length <= instances.length, `${length} connections are left from a failed LISTEN`);

  await standby.promote();
  site.postgres = standby;
  await untilHealthy(instances);
  // A standby refuses a write and a `LISTEN` under one code, and only the first is logged.
  await expectLogged(instances, /read-only|during recovery/);
}

async function expectReadsOnly(instances: Instance[]) {
  await sleep(AWAY_MS);
  for (const { url } of instances) {
    assert.equal((await call(`${url}/health`)).status, 503, 'Health must be 503 with no writes');
    assert.equal((await call(`${url}/v1/players`, { body: { name: 'Late' } })).status, 503);
    assert.equal((await call(`${url}/v1/games`)).status, 200, 'Reads must go on');
  }
}
