import { allMove, bySeat } from '../results/rated.js';
import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PersonalData } from '../../dist/src/platform/personal-data.js';
import { DUEL, register, until } from '../support/api.js';
import { ADMIN_TOKEN, operatorOf } from '../support/applications.js';
import { useMailServer } from '../support/mail-server.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useReceivers } from '../support/receivers.js';
import { useService } from '../support/service.js';
import { Cup } from '../tournaments/support.js';
import { unregisteredTables } from './register.js';

let source, personalData;
const useFactory = (...given) => ([source, personalData] = given);

@Module({
  providers: [{ provide: 'the register', inject: [DataSource, PersonalData], useFactory }],
})
class InsideModule {}

const smtp = useMailServer(() => service);
const [pushService, newReceiver] = [usePushReceiver(), useReceivers()];
const service = useService({ ADMIN_TOKEN, ...PUSH_SETTINGS }, { imports: [InsideModule] });

async function tablesThatHold(text) {
  const found = [];
  for (const { tableName } of source.entityMetadatas) {
    const holding = `SELECT FROM ${tableName} AS it WHERE strpos(it::text, $1) > 0`;
    if ((await source.query(holding, [text])).length > 0) found.push(tableName);
  }
  return found;
}

test('every table that names a player is in the register', async () => {
  expect(await unregisteredTables(source, personalData)).toEqual([]);
});

test('a player who has used every feature leaves only their id, and only where histories need it', async () => {
  const [ann, bo] = [await register(service, 'Private name'), await register(service)];
  await ann.ok('put', '/v1/me/credentials', { login: 'private', password: 'a fine password' });
  await ann.ok('put', '/v1/me/schedule', { timeZone: 'UTC' });
  await ann.ok('post', '/v1/me/webhooks', { url: `${(await newReceiver()).url}?private` });
  const [address, browser] = [await smtp.verify(ann), await pushService.subscribe(ann)];
  await operatorOf(service).ok('patch', `/v1/admin/players/${ann.id}`, { name: 'Private too' });
  const terms = { ruleset: DUEL, turnSeconds: 86_400, rated: true };
  await bo.ok('post', '/v1/queue', terms);
  const ticket = await ann.ok('post', '/v1/queue', terms);
  const game = { id: await until(async () => (await ann.read(`/v1/queue/${ticket.id}`)).gameId) };
  await ann.act(game, 'messages', { text: 'Private words' });
  await ann.act(game, 'messages/read', {});
  await bo.act(await allMove(game, bySeat(await ann.game(game), [ann, bo])), 'resign');
  await bo.ok('post', '/v1/games/import', await bo.read(`/v1/games/${game.id}/export`));
  const cup = await Cup.by(ann, { name: 'Private cup' });
  for (const player of [ann, bo])
    await cup.enter(player, player === ann && { name: 'Private team' });
  await cup.start();
  await bo.ok('put', `/v1/me/blocks/${ann.id}`);

  // Only Postgres has recent notices.
  const { erased, kept } = personalData.tables;
  const filled = erased.filter((it) => it !== 'recent_notices' || service.database.DATABASE_URL);
  await until(
    () => tablesThatHold(ann.id),
    (held) => filled.every((it) => held.includes(it)),
  );
  const { tables } = await ann.read('/v1/me/data');
  expect(tables).toMatchObject({ labels: [{ name: 'Private too' }], mailed_links: [{ address }] });

  await ann.ok('delete', '/v1/me');
  // A removed message and an audit entry stay as blanks.
  const left = (await tablesThatHold(ann.id)).filter((table) => !kept.includes(table));
  expect(left.sort()).toEqual(['audit_entries', 'messages']);
  for (const text of ['Private', '?private', address, browser.subscription.endpoint])
    expect([text, await tablesThatHold(text)]).toEqual([text, []]);
  expect(await source.query('SELECT FROM deliveries')).toEqual([]);
});
