import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { SCHEMA } from '../../dist/src/app/schema.js';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';
import { Caller, until } from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useReceivers } from '../support/receivers.js';
import { Service } from '../support/service.js';
import { query, TimeTravelModule } from '../support/time-travel.native.js';

const [pushService, newReceiver] = [usePushReceiver(), useReceivers()];
const fixture = (name) => gunzipSync(readFileSync(`test/fixtures/backups/1.0.0.${name}.gz`));
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const NOBODY = '00000000-0000-0000-0000-000000000000';

/** Gives a backup of a database as it was before there were jobs, with work in each old table. */
async function backupWithWork(running, url, { endpoint, keys }) {
  const settings = await newDatabase({ isBlank: true });
  const first = SCHEMA.migrations.findIndex(({ name }) => name.startsWith('OneTableOfJobs'));
  const released = SCHEMA.migrations
    .slice(0, first)
    .filter(({ name }) => name.slice(-13) < '1798400000000');
  const old = await Database.open(Config.from(settings), { ...SCHEMA, migrations: released });
  try {
    await restoreInto(old, fixture('ndjson'));
    const owners = await old.source.query('SELECT player_id, hash FROM tokens');
    const [ann, bo] = running.tokens.map(
      (token) => owners.find(({ hash }) => hash === sha256(token)).player_id,
    );
    const [hook, game] = [randomUUID(), running.id];
    const news = (type) =>
      `'${JSON.stringify({ playerId: ann, gameId: game, type, version: 1, occasion: 1, deadline: null })}'`;
    const seats = [
      { playerId: ann, team: 0, outcome: 'won' },
      { playerId: bo, team: 1, outcome: 'lost' },
    ];
    const result = {
      gameId: game,
      side: NOBODY,
      pool: 'tock-4-2-cards',
      endedAt: new Date(),
      seats,
    };
    await old.source.query(`
      DELETE FROM webhooks; DELETE FROM deliveries;
      UPDATE players SET login = 'ann', password_hash = 'unused' WHERE id = '${ann}';
      UPDATE players SET banned = true WHERE id = '${bo}';
      INSERT INTO webhooks (id, player_id, url, secret, types, enabled, created_at)
      VALUES ('${hook}', '${ann}', '${url}', 'whsec_AAAA', '{invited,game-started}', true, now());
      INSERT INTO emails VALUES ('${ann}', 'ann@example.com', true, true, false, 'stop');
      INSERT INTO push_subscriptions VALUES ('${ann}', '${endpoint}', NULL, '${keys.p256dh}', '${keys.auth}', false, now());
      INSERT INTO deliveries (webhook_id, notice_id, type, game_id, version, created_at, due_at, attempts)
      VALUES ('${hook}', '${game}_1_game-started', 'game-started', '${game}', 1, now(), now(), 3);
      INSERT INTO outbox (consumer, id, created_at, message) VALUES
        ('webhooks', gen_random_uuid(), now(), ${news('invited')}),
        ('push', gen_random_uuid(), now(), ${news('game-ended')}),
        ('recent-notices', gen_random_uuid(), now(), ${news('invited')}),
        ('ratings', gen_random_uuid(), now(), '${JSON.stringify(result)}');
      INSERT INTO alerts VALUES ('email', '${ann}', '${game}', 'game-ended', 1, 1, 2, now(), now());
      INSERT INTO letters (id, kind, mailbox_hash, address, player_id, created_at, attempts, due_at, token_hash, expires_at) VALUES
        (gen_random_uuid(), 'reset-request', '', 'ann@example.com', NULL, now(), 0, now(), NULL, NULL),
        (gen_random_uuid(), 'reset', '', 'ann@example.com', '${ann}', now(), 0, now(), NULL, NULL),
        (gen_random_uuid(), 'verification', '', 'ann@example.com', '${ann}', now(), 1, NULL, '${sha256('sent')}', now() + '1 day')`);
  } finally {
    await old.close();
  }
  return backupOf(settings);
}

test('all the work that the last release left waiting is done, a ban that was cut short too', async () => {
  const { running } = JSON.parse(fixture('answers.json').toString());
  const [smtp, receiver, browser] = [
    await new MailServer().start(),
    await newReceiver(),
    pushService.newBrowser(),
  ];
  const database = await newDatabase({ isBlank: true });
  await restoreInto(database, await backupWithWork(running, receiver.url, browser.subscription));
  const settings = { ...database, ...smtp.settings, ...PUSH_SETTINGS, MAIL_DELAY_SECONDS: '0' };
  const service = await Service.start(settings, { imports: [TimeTravelModule] });
  try {
    await until(async () => (await query('SELECT FROM jobs')).length === 0);
    const [ann, nobody] = [new Caller(service, running.tokens[0]), new Caller(service)];
    const data = await ann.read('/v1/me/data');
    expect(receiver.notices.map(({ type }) => type).sort()).toEqual(['game-started', 'invited']);
    expect(data.deliveries.map(({ status, attempts }) => `${status} ${attempts}`).sort()).toEqual([
      'delivered 1',
      'delivered 4',
    ]);
    expect(browser.pushes).toContainEqual(
      expect.objectContaining({ type: 'game-ended', version: 1 }),
    );
    expect(smtp.mails.map(({ subject }) => subject)).toContain('Marbled: Play has ended');
    expect(data.ratings).toMatchObject([{ games: 1 }]);
    expect(await query(`SELECT FROM recent_notices WHERE topic = 'invited'`)).toHaveLength(1);
    expect((await ann.game(running)).seats[1].resigned).toBe(true);

    await nobody.ok('post', '/v1/email-verifications', { token: 'sent' });
    const resets = smtp.mails.filter(({ subject }) => subject.startsWith('Reset'));
    expect(resets).toHaveLength(2);
    await nobody.ok('post', '/v1/password-resets/complete', {
      token: tokenIn(resets[0]),
      password: 'a new password',
    });
    expect(service.faults).toEqual([]);
  } finally {
    await service.stop();
    await smtp.stop();
  }
});
