/** What is done to a service under load. Each fault ends once the service is whole again. */
import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Instance } from './instance.js';
import type { Load } from './load.js';
import { query, until } from './rig.js';
import { call, graphql, rest } from './transports.js';

/** Longer than the gap between heartbeats that counts as an outage, so deadlines get extended. */
export const AWAY_MS = 3000;
/** A spell may show in a few ways, such as a cut connection, a refused one and a refused write. */
const MOST_LINES = 8;
export const LISTENERS = `FROM pg_stat_activity
  WHERE application_name = 'marbled-listen' AND datname = current_database()`;

/** Kills an instance just as it has confirmed a move, which is when an early answer would show. */
export async function kill(load: Load, instance: Instance) {
  await sleep(randomInt(200, 1000));
  let killed: Promise<unknown> | undefined;
  const strike = (url: string) => {
    if (url === instance.url) killed ??= instance.stop('SIGKILL');
  };
  load.on('confirmed', strike);
  await until('the instance confirms a move', () => killed !== undefined);
  load.off('confirmed', strike);
  await killed;
  await instance.start();
}

export async function terminate(instance: Instance) {
  assert.equal(await instance.stop('SIGTERM'), 0, 'SIGTERM must end an instance cleanly');
  await instance.start();
}

export async function cutListeners(databaseUrl: string, instances: Instance[]) {
  const listeners = async () =>
    (await query(databaseUrl, `SELECT pid ${LISTENERS}`)).map(({ pid }) => pid);
  await until(
    'every instance listens',
    async () => (await listeners()).length === instances.length,
  );
  const cut = await listeners();
  await query(databaseUrl, `SELECT pg_terminate_backend(pid) ${LISTENERS}`);
  await until('every instance listens again', async () => {
    return (await listeners()).filter((pid) => !cut.includes(pid)).length === instances.length;
  });
}

/** `immediate` is a crash: Postgres quits with no checkpoint, and recovers from its WAL. */
export async function restartPostgres(postgres, mode: string, load: Load, instances: Instance[]) {
  await postgres.stop(mode);
  const [player] = load.games.at(-1);
  await Promise.all([
    sleep(AWAY_MS),
    ...instances.map(({ url }) => expectUnavailable(url, player)),
  ]);
  await postgres.start();
  await untilHealthy(instances);
}

export async function untilHealthy(instances: Instance[]) {
  for (const { url } of instances) {
    await until('an instance is healthy', async () => !(await call(`${url}/health`)).code, 45_000);
  }
}

async function expectUnavailable(url: string, { gameId, token }) {
  const move = { gameId, token, key: randomUUID(), move: '2C:discard', version: 1 };
  const answers = {
    health: call(`${url}/health`),
    read: call(`${url}/v1/games/${gameId}`, { token }),
    stream: call(`${url}/v1/games/${gameId}/stream`, { token }),
    registration: call(`${url}/v1/players`, { body: { name: 'Latecomer' } }),
    move: rest.move(url, move),
  };
  const overGraphql = graphql.move(url, move);
  for (const [what, answer] of Object.entries(answers)) {
    const { status } = await answer;
    assert.equal(status, 503, `With the database away, ${what} was answered with ${status}`);
  }
  assert.equal((await overGraphql).code, 'UNAVAILABLE');
}

/** Each instance must have logged the spell, and not in a flood. Waits until it has logged its end. */
export async function expectLogged(instances: Instance[], reason: RegExp) {
  for (const instance of instances) {
    await until('an instance logs that the database is back', () => !instance.isInSpell, 45_000);
    const reasons = instance.spells.at(-1) ?? [];
    assert.match(reasons.join('\n'), reason);
    assert(reasons.length <= MOST_LINES, `One spell was logged ${reasons.length} times`);
  }
}
