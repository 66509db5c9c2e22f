import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { tablesOwnedBy } from '../../dist/src/applications/ownership.js';
import { botsAt, DUEL, playOn, refusal, seatTable, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { withPostgres } from '../support/databases.js';
import { useMailServer } from '../support/mail-server.js';
import { marbled } from '../support/processes.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useReceivers } from '../support/receivers.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { Cup } from '../tournaments/support.js';

let source;
const useFactory = (given) => (source = given);

@Module({ providers: [{ provide: 'the database', inject: [DataSource], useFactory }] })
class InsideModule {}

const smtp = useMailServer(() => service);
const [pushService, newReceiver] = [usePushReceiver(), useReceivers()];
const service = useService({ ADMIN_TOKEN, ...PUSH_SETTINGS }, { imports: [InsideModule] });
const operator = operatorOf(service);

async function tablesThatHold(texts) {
  const found = [];
  for (const { tableName } of source.entityMetadatas) {
    const holding = `SELECT FROM ${tableName} AS it WHERE it::text ~ $1 LIMIT 1`;
    if ((await source.query(holding, [texts.join('|')])).length > 0) found.push(tableName);
  }
  return found.sort();
}

/** An application that has used every feature, with every id of its own. */
async function busyApplication(name) {
  const key = await newApplication(service, name);
  const players = [await key.player(`${name}-0`), await key.player(`${name}-1`)];
  const [ann, bo] = players;
  const hook = await key.ok('post', '/v1/me/webhooks', { url: (await newReceiver()).url });
  await smtp.verify(ann);
  await pushService.subscribe(ann);
  await ann.ok('put', '/v1/me/schedule', { timeZone: 'UTC' });
  const [ended, running] = [
    await key.seat(players, { rated: true, turnSeconds: 600, tags: ['cup'] }),
    await key.seat(players),
  ];
  for (const game of [ended, running]) await playOn({ game, players }, 4);
  await ann.act(ended, 'messages', { text: name });
  await bo.act(ended, 'messages/read', {});
  await bo.act(ended, 'resign');
  await ann.read(`/v1/games/${ended.id}/review`);
  const copy = await bo.ok(
    'post',
    '/v1/games/import',
    await bo.read(`/v1/games/${ended.id}/export`),
  );
  const cup = await Cup.by(key);
  for (const player of players) await cup.enter(player);
  await cup.start();
  await cup.round(1);
  await ann.ok('post', '/v1/queue', { ruleset: DUEL });
  await bo.ok('put', `/v1/me/blocks/${ann.id}`);
  await until(async () => (await ann.read(`/v1/players/${ann.id}/ratings`)).items.length);
  const ids = [key, ann, bo, hook, ended, running, copy].map(({ id }) => id);
  return { key, ann, running, cup, ids };
}

test('every table belongs to applications through its columns, or is the service’s own', () => {
  const namesIn = (tables) => tables.flatMap(({ table, parts }) => [table, ...namesIn(parts)]);
  const owned = namesIn(tablesOwnedBy('applications', source.entityMetadatas));
  const others = source.entityMetadatas
    .map((it) => it.tableName)
    .filter((it) => !owned.includes(it));
  // A player's jobs and the details of audit entries go by the register of personal data.
  expect(others.sort()).toEqual([
    'applications',
    'audit_entries',
    'guesses',
    'heartbeat',
    'jobs',
    'outages',
    'push_keys',
  ]);
});

test('an application goes with all that is its own, and nothing else', async () => {
  const [doomed, spared] = [await busyApplication('Doomed'), await busyApplication('Spared')];
  const plain = await seatTable(service, { ruleset: DUEL });
  const { key, ann, running, ids } = doomed;
  const phone = await key.tokenFor(ann);
  const stream = await listen(key, '/v1/me/stream');
  // A slow restart is an outage, which moves the deadline of a game that has a clock.
  const butForClock = (game) => (game.turnSeconds ? [game.id, game.status, game.position] : game);
  const others = async () => [
    (await spared.key.read('/v1/me/games')).items.map(butForClock),
    await spared.key.read('/v1/standings'),
    await spared.cup.rounds(),
    await spared.ann.log(spared.running),
    await plain.players[0].log(plain.game),
  ];
  const before = await others();
  expect((await tablesThatHold(ids)).length).toBeGreaterThan(22);
  const bots = await key.create({ ruleset: DUEL, bots: botsAt([0, 1]) });

  const admin = (...args) =>
    marbled(['admin', 'applications', ...args], { ADMIN_TOKEN, MARBLED_URL: service.url });
  expect((await admin('delete', key.id, '--yes')).stdout).toBe('The application is deleted.\n');
  for (const caller of [key, ann, phone])
    expect(refusal(await caller.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
  await until(() => stream.hasEnded);
  const watching = await plain.players[0].get(`/v1/games/${running.id}?watch=${running.watch}`);
  const again = await operator.send('delete', `/v1/admin/applications/${key.id}`);
  expect([watching, again].map(refusal)).toEqual(['404 NOT_FOUND', '404 NOT_FOUND']);
  expect(await tablesThatHold(['Doomed'])).toEqual([]);
  // The job that would have given the tournament up finds nothing to do when its time comes.
  expect(await tablesThatHold([doomed.cup.made.id])).toEqual(['jobs']);
  expect(await tablesThatHold([...ids, bots.id])).toEqual(['audit_entries', 'jobs', 'players']);

  // The last sweep is stored, so a service that has started since does it.
  await source.query(`UPDATE jobs SET due_at = now() WHERE kind = 'application-removal'`);
  await service.restart();
  await until(
    () => tablesThatHold(ids),
    (tables) => tables.join() === 'audit_entries',
  );
  expect(await others()).toEqual(before);
});

withPostgres('on Postgres', () => {
  test('what is made or played during the deletion goes too', async () => {
    const key = await newApplication(service);
    const ann = await key.player('ann');
    const make = () => key.create({ ruleset: DUEL, bots: botsAt([0, 1]) });
    const games = await Promise.all(Array.from({ length: 25 }, make));
    const late = [1, 2, 3, 4].map((it) =>
      key.send('put', `/v1/app/players/${it}`, { name: 'Late' }),
    );
    await operator.ok('delete', `/v1/admin/applications/${key.id}`);
    await Promise.all(late);
    const ids = [key, ann, ...games].map(({ id }) => id);
    await source.query(`UPDATE jobs SET due_at = now() WHERE kind = 'application-removal'`);
    await until(
      () => tablesThatHold([...ids, 'Late']),
      (tables) => tables.join() === 'audit_entries',
    );
  });
});
