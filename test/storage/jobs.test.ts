import { randomUUID } from 'node:crypto';
import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { UNTIL_DONE } from '../../dist/src/platform/jobs/job.js';
import { Jobs } from '../../dist/src/platform/jobs/jobs.js';
import { register, until } from '../support/api.js';
import { withPostgres } from '../support/databases.js';
import { clock } from '../support/movable-clock.native.js';
import { Service, useService } from '../support/service.js';

const MINUTE = 60_000;
const KINDS = {
  single: { share: { perLane: 2, inAll: 8 }, retries: { mostAttempts: 3, longestWaitMs: 1500 } },
  serial: { share: { perLane: 1, inAll: 1 }, retries: UNTIL_DONE },
  batched: { share: { perLane: 1, inAll: 1 }, retries: UNTIL_DONE, batch: 10 },
};
let handle, source, queues;

function define(jobs, given) {
  const run = (batch, stopping) => handle(batch, stopping);
  const entries = Object.entries(KINDS).map(([name, kind]) => [
    name,
    jobs.define({ name, ...kind, run }),
  ]);
  [source, queues] = [given, Object.fromEntries(entries)];
}

@Module({ providers: [{ provide: 'the kinds', inject: [Jobs, DataSource], useFactory: define }] })
class KindsModule {}

const service = useService({}, { imports: [KindsModule] });
afterAll(() => clock.reset());

const add = (kind, jobs) =>
  source.transaction(async (manager) => {
    for (const job of jobs) await queues[kind].add(manager, { payload: {}, ...job });
  });
const stored = () => source.query('SELECT payload, attempts, claimed_until FROM jobs');
const drained = () => until(stored, (rows) => rows.length === 0);
const pass = (milliseconds) => clock.set(clock.now() + milliseconds);

/** Has every run wait, and gives the runs that have begun and the function that lets all end. */
function holdRuns() {
  const begun = [];
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  handle = ([job]) => (begun.push(job), held);
  return { begun, letGo };
}

test('a job stands or falls with its transaction, and runs at its time', async () => {
  const ran = [];
  handle = async ([{ payload }]) => ran.push(payload.name);
  const failing = source.transaction(async (manager) => {
    await queues.single.add(manager, { payload: { name: 'rolled back' } });
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  await add('single', [
    { payload: { name: 'later' }, delayMs: 60 * MINUTE },
    { payload: { name: 'now' } },
  ]);
  await until(stored, (rows) => rows.length === 1);
  expect(ran).toEqual(['now']);
  pass(60 * MINUTE);
  await drained();
  expect(ran).toEqual(['now', 'later']);
});

test('a job is given up after its last attempt', async () => {
  const retried = [];
  handle = async ([job]) => retried.push(job.retry());
  await add('single', [{}]);
  await until(async () => (pass(1500), (await stored()).length === 0));
  expect(retried).toEqual([true, true, false]);
});

test('owners take turns, however many jobs each has', async () => {
  const [busy, other, order] = [randomUUID(), randomUUID(), []];
  handle = async ([{ owner }]) => order.push(owner);
  await add('serial', [...Array(10).fill({ owner: busy }), { owner: other }]);
  await drained();
  expect(order.indexOf(other)).toBe(1);
});

test('an owner with many slow lanes takes half the places, and leaves the rest to others', async () => {
  const [greedy, other] = [randomUUID(), randomUUID()];
  const { begun, letGo } = holdRuns();
  await add(
    'single',
    Array.from({ length: 20 }, (_, n) => ({ owner: greedy, lane: `${n % 5}` })),
  );
  await until(() => begun.length >= 4);
  await add('single', [{ owner: other }]);
  await until(() => begun.some(({ owner }) => owner === other));
  expect(begun).toHaveLength(5);
  letGo();
  await drained();
  expect(new Set(begun.map(({ id }) => id)).size).toBe(21);
});

test('a job that throws is logged and kept, and holds back none of its batch', async () => {
  let isBroken = true;
  handle = async (batch) => {
    if (isBroken && batch.some(({ payload }) => payload.isBad)) throw new Error('Bad');
  };
  await add('batched', [{}, { payload: { isBad: true } }, {}]);
  expect(await until(stored, (rows) => rows.length === 1)).toMatchObject([
    { payload: { isBad: true } },
  ]);
  expect(service.faults[0]).toContain('run the batched job');
  [service.log, isBroken] = ['', false];
  pass(MINUTE);
  await drained();
});

test('a shutdown gives back the jobs that it interrupts, with no failure counted', async () => {
  const attempts = [];
  handle = ([job], stopping) => {
    if (attempts.push(job.attempts) > 1) return Promise.resolve();
    return new Promise((_, reject) => stopping.addEventListener('abort', reject));
  };
  await add('single', [{}]);
  await until(() => attempts.length);
  await service.restart();
  await drained();
  expect(attempts).toEqual([0, 0]);
});

test('a clean-up deletes what has gone stale, and with nothing stale no job is written', async () => {
  await source.query(`
    CREATE TABLE job_writes (lane text);
    CREATE FUNCTION note_write() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO job_writes VALUES (NEW.lane); RETURN NULL; END';
    CREATE TRIGGER noted AFTER INSERT OR UPDATE ON jobs FOR EACH ROW EXECUTE FUNCTION note_write()`);
  const [stale, lasting] = [await register(service), await register(service)];
  const expiry = [stale.id, new Date(clock.now() + 90 * MINUTE)];
  await source.query('UPDATE tokens SET expires_at = $2 WHERE player_id = $1', expiry);
  const owners = await until(
    () => (pass(61 * MINUTE), source.query('SELECT player_id FROM tokens')),
    (it) => it.length < 2,
  );
  expect(owners).toEqual([{ player_id: lasting.id }]);
  await drained();
  expect(await source.query('SELECT DISTINCT lane FROM job_writes')).toEqual([
    { lane: 'expired tokens' },
  ]);
});

withPostgres('with two instances', () => {
  test('a running job’s claim is renewed and respected, and one that has lapsed is taken over', async () => {
    const { begun, letGo } = holdRuns();
    await add('single', [{}]);
    const [first] = await until(stored, ([it]) => it.claimed_until);
    const kept = [source, queues];
    const second = await Service.start(service.database, { imports: [KindsModule] });
    [source, queues] = kept;
    try {
      await source.query(`
        INSERT INTO jobs VALUES (gen_random_uuid(), 'serial', gen_random_uuid(), '', '{"isLeft": true}',
          now(), now(), 0, now() - interval '1 second')`);
      await until(() => (pass(5000), begun.length > 1));
      const isRenewed = (rows) => rows.every((it) => it.claimed_until > first.claimed_until);
      await until(stored, isRenewed);
      expect(begun.map(({ payload }) => payload)).toEqual([{}, { isLeft: true }]);
    } finally {
      letGo();
      await second.stop();
    }
    await drained();
  });
});
