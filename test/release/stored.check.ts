import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.js';
import { today } from './program.js';
import { releases } from './releases.js';
import { scratchFolder } from './scratch.js';
import { expectSameAnswers } from './stored/answers.js';
import { carryOn, endRunningGame } from './stored/carry-on.js';
import { useFeatures } from './stored/features.js';
import { fill } from './stored/fill.js';
import { askEverything } from './stored/questions.js';
import { startSurroundings } from './stored/surroundings.js';
import { expectToSettle } from './stored/unsettled.js';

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

/** Has the release fill a database once, stop, back it up, and restore that into a folder of its own. */
async function storeWith(release, around) {
  const sdk = await release.load('./client');
  const [server, folder] = [await newPostgres(), { DATA_DIR: scratchFolder() }];
  const stored = await release.serving({ ...around.settings, ...server }, (url) =>
    fill(release, sdk, url, around),
  );
  stored.stoppedAt = Date.now();
  const backup = join(scratchFolder(), 'backup.ndjson.gz');
  await release.marbled(['backup', backup], { settings: server });
  await release.marbled(['restore', backup], { settings: folder });
  return { sdk, stored, server, folder, backup };
}

async function expectToVerify(record, { commitment }) {
  const input = JSON.stringify(record);
  const verdict = await today.marbled(['verify', '-', '--commitment', commitment], { input });
  assert.match(verdict, /^Fair: /);
}

/** The states that a release stored have no clues, so a rebuild adds to them. */
function withoutClues(exchanges) {
  return JSON.parse(JSON.stringify(exchanges, (key, it) => (key === 'clues' ? undefined : it)));
}

describe('what each release stored', { concurrency: true }, () => {
  for (const { name, release } of releases) {
    test(name, { concurrency: 1 }, async (t) => {
      const around = await startSurroundings();
      t.after(() => around.mail.stop());
      const { sdk, stored, server, folder, backup } = await storeWith(release, around);
      const serving = (database, work) => today.serving({ ...around.settings, ...database }, work);

      /** Every answer is as it was, what was left waiting is done, and each feature can be used. */
      function expectToOpen(database, andThen: (url: string) => unknown = () => null) {
        around.receiver.open();
        Object.assign(around.mail, { isDown: false, mails: [] });
        return serving(database, async (url) => {
          const visitor = new sdk.MarbledClient({ baseUrl: url, retries: 0 });
          await expectSameAnswers(url, [...stored.fixed, ...stored.answers]);
          await expectToSettle(visitor, stored, around);
          if (stored.features) await useFeatures(visitor, stored.features, around.hookUrl);
          return andThen(url);
        });
      }

      await t.test('in Postgres opens, plays on and is rebuilt', async () => {
        const later = await expectToOpen(server, async (url) => {
          await expectSameAnswers(url, [stored.review]);
          await carryOn(sdk, url, stored);
          return withoutClues(await askEverything(url, stored));
        });
        await today.marbled(['rebuild'], { settings: server });
        const record = await serving(server, async (url) => {
          await expectSameAnswers(url, [...stored.fixed, ...later]);
          return endRunningGame(sdk, url, stored);
        });
        await expectToVerify(record, stored.games.running);
      });

      await t.test('in an embedded folder opens', () =>
        expectToOpen(folder, (url) => expectSameAnswers(url, [stored.review])),
      );

      await t.test(
        'in a backup is restored, is rebuilt before it is served, and opens',
        async () => {
          const restored = await newPostgres();
          await today.marbled(['restore', backup], { settings: restored });
          await today.marbled(['rebuild'], { settings: restored });
          await expectToOpen(restored);
        },
      );

      await t.test('in a record verifies', () =>
        expectToVerify(stored.record, stored.games.finished),
      );
    });
  }
});
