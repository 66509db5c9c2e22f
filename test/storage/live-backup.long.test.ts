import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { DUEL, playOn, refusal, seatTable, until } from '../support/api.js';
import { ADMIN_TOKEN, operatorOf } from '../support/applications.js';
import { isOnPostgres, newDatabase, scratchFolder } from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto } from '../support/operations.js';
import { marbled } from '../support/processes.js';
import { Service, useService } from '../support/service.js';
import { subscribe } from '../support/streams.js';

// `npm run test:postgres` takes every suite that names `withPostgres`, so this runs on both databases.
const service = useService({ ADMIN_TOKEN });
const operator = operatorOf(service);
const rowsIn = (backup, table) =>
  backup
    .split('\n')
    .flatMap((line) => (line.startsWith(`["${table}",`) ? JSON.parse(line)[1] : []));

test('a backup that is taken under load restores, and every log in it verifies', async () => {
  const tables = await Promise.all([1, 2, 3].map(() => seatTable(service, { ruleset: DUEL })));
  const confirmed = await Promise.all(tables.map((it) => playOn(it, 3)));
  let [isBackingUp, movesMeanwhile] = [true, 0];
  const load = tables.map(async (table) => {
    for (; isBackingUp; movesMeanwhile++) {
      await sleep(50);
      if ((await playOn(table, 1)).result) table = await seatTable(service, { ruleset: DUEL });
    }
  });
  const file = join(scratchFolder(), 'live.ndjson.gz');
  const run = await marbled(['backup', file, '--url', service.url], { ADMIN_TOKEN });
  isBackingUp = false;
  await Promise.all(load);
  expect(run).toEqual({ code: 0, stdout: '', stderr: 'The backup is whole.\n' });
  expect([movesMeanwhile > 10, statSync(file).mode & 0o777]).toEqual([true, 0o600]);

  const backup = gunzipSync(readFileSync(file)).toString();
  const database = await newDatabase({ isBlank: true });
  await restoreInto(database, backup);
  // A rebuild judges every entry by the rules, and throws if one fails.
  expect(await rebuildIn(database)).toBe(rowsIn(backup, 'games').length);
  // It is of one moment: each game's row is what its log comes to.
  const turnsIn = (text) =>
    Object.fromEntries(rowsIn(text, 'games').map((it) => [it.id, [it.status, it.waiting_on]]));
  expect(turnsIn(await backupOf(database))).toEqual(turnsIn(backup));
  const restored = await Service.start(database);
  const records = [];
  for (const [index, { players, game }] of tables.entries()) {
    const player = players[0].on(restored);
    const [log, original] = [await player.log(game), await players[0].log(game)];
    expect(log.length).toBeGreaterThanOrEqual(confirmed[index].version);
    expect(log.map(({ at }) => at)).toEqual(original.slice(0, log.length).map(({ at }) => at));
    await player.post(`/v1/games/${game.id}/resign`);
    records.push(JSON.stringify(await player.read(`/v1/games/${game.id}/export`)));
  }
  await restored.stop();
  expect((await marbled(['verify', '-'], {}, records.join('\n'))).code).toBe(0);
});

test('one is made at a time, over GraphQL too, and one that is dropped leaves nothing', async () => {
  const begun = async () =>
    (await operator.read('/v1/admin/audit')).items.filter((it) => it.action === 'backup-made')
      .length;
  const [before, abort] = [await begun(), new AbortController()];
  const dropped = fetch(`${service.url}/v1/admin/backup`, {
    headers: operator.headers,
    signal: abort.signal,
  });
  await until(async () => (await begun()) > before);
  expect(refusal(await operator.get('/v1/admin/backup'))).toBe('409 LIMIT_REACHED');
  abort.abort();
  await dropped.catch(() => undefined);

  const pieces = await until(
    () => subscribe(operator, 'subscription { adminBackup { text } }').end(),
    (items) => items.length > 0,
  );
  expect(pieces.map(({ text }) => text).join('')).toMatch(/^{"format".*\n{"sha256":"\w+"}\n$/s);
  if (!isOnPostgres) expect(existsSync(join(service.settings.DATA_DIR, 'backup-copy'))).toBe(false);
});

test('an answer that is cut short leaves no file', async () => {
  const proxy = createServer((_, response) => response.end('{"format":"marbled.backup/1"}\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const [folder, url] = [scratchFolder(), `http://127.0.0.1:${proxy.address().port}`];
  const { code, stderr } = await marbled(['backup', join(folder, 'x'), '--url', url], {
    ADMIN_TOKEN,
  });
  proxy.close();
  expect([code, stderr, readdirSync(folder)]).toEqual([
    1,
    expect.stringContaining('cut short'),
    [],
  ]);
});

test('the family’s script makes one backup a day, and keeps thirty', async () => {
  const [folder, bin] = [scratchFolder(), scratchFolder()];
  // As the image does.
  symlinkSync(resolve('dist/src/cli/main.js'), join(bin, 'marbled'));
  for (let day = 1; day <= 31; day++)
    writeFileSync(join(folder, `2020-01-${String(day).padStart(2, '0')}.ndjson.gz`), '');
  const env = { PATH: `${bin}:${process.env.PATH}`, ADMIN_TOKEN };
  const run = () =>
    promisify(execFile)('sh', ['deploy/family/back-up.sh', folder, service.url], { env });
  expect([(await run()).stderr, (await run()).stderr]).toEqual(['The backup is whole.\n', '']);
  const files = readdirSync(folder).sort();
  expect([files.length, files[0]]).toEqual([30, '2020-01-03.ndjson.gz']);
});
