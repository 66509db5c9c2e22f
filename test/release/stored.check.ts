import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.js';
import { today } from './program.js';
import { releases } from './releases.js';
import { scratchFolder } from './scratch.js';
import { expectSameAnswers } from './stored/answers.js';
import { carryOn, endRunningGame } from './stored/carry-on.js';
import { fill } from './stored/fill.js';
import { askEverything } from './stored/questions.js';
import { startReceiver } from './stored/receiver.js';

const SETTINGS = { RATE_LIMIT: 'off', WEBHOOK_ALLOW_PRIVATE: 'on' };

const postgres = await startPostgres({ fsync: 'off' });
after(() => postgres.destroy());
let databases = 0;

async function newPostgres() {
  const name = `release_${databases++}`;
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { DATABASE_URL: new URL(name, postgres.url).href };
}

function eventTypesOf(release) {
  const { components } = JSON.parse(readFileSync(release.fileOf('./openapi.json'), 'utf8'));
  return Object.keys(components.schemas.GameEvent.discriminator.mapping);
}

/** Has the release fill a database, stop, and back it up. */
async function storeWith(release, database) {
  const sdk = await release.load('./client');
  const receiver = await startReceiver();
  const settings = { ...SETTINGS, ...database };
  const stored = await release.serving(settings, (url) =>
    fill(sdk, url, receiver.url, eventTypesOf(release)),
  );
  stored.stoppedAt = Date.now();
  const backup = join(scratchFolder(), 'backup.ndjson.gz');
  await release.marbled(['backup', backup], { settings: database });
  return { sdk, receiver, stored, backup };
}

async function expectToOpen(database, { sdk, receiver, stored }) {
  const settings = { ...SETTINGS, ...database };
  receiver.open();
  const later = await today.serving(settings, async (url) => {
    await expectSameAnswers(url, [...stored.fixed, ...stored.answers]);
    await carryOn(sdk, url, stored, receiver);
    return askEverything(url, stored);
  });

  await today.marbled(['rebuild'], { settings: database });
  const record = await today.serving(settings, async (url) => {
    await expectSameAnswers(url, [...stored.fixed, ...later]);
    return endRunningGame(sdk, url, stored);
  });
  await expectToVerify(record, stored.games.running);
}

async function expectToVerify(record, { commitment }) {
  const input = JSON.stringify(record);
  const verdict = await today.marbled(['verify', '-', '--commitment', commitment], { input });
  assert.match(verdict, /^Fair: /);
}

for (const { name, release } of releases) {
  describe(name, { concurrency: 2 }, () => {
    test('what it stored in an embedded folder', { concurrency: 1 }, async (t) => {
      const database = { DATA_DIR: scratchFolder() };
      const made = await storeWith(release, database);
      const copy = { DATA_DIR: scratchFolder() };
      cpSync(database.DATA_DIR, copy.DATA_DIR, { recursive: true });

      await t.test('opens, plays on and is rebuilt', () => expectToOpen(database, made));

      await t.test('is rebuilt before it is first served', async () => {
        await today.marbled(['rebuild'], { settings: copy });
        const { fixed, answers } = made.stored;
        await today.serving({ ...SETTINGS, ...copy }, (url) =>
          expectSameAnswers(url, [...fixed, ...answers]),
        );
      });

      await t.test('is restored from its backup, plays on and is rebuilt', async () => {
        const restored = await newPostgres();
        await today.marbled(['restore', made.backup], { settings: restored });
        await expectToOpen(restored, made);
      });

      await t.test('gave a record that verifies', () =>
        expectToVerify(made.stored.record, made.stored.games.finished),
      );
    });

    test('what it stored in Postgres opens, plays on and is rebuilt', async () => {
      const database = await newPostgres();
      await expectToOpen(database, await storeWith(release, database));
    });
  });
}
