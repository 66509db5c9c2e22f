import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { botGame, botsAt, DUEL, playOn, register, seatTable } from '../support/api.js';
import {
  newDatabase,
  newEmbedded,
  scratchFolder,
  sql,
  withPostgres,
} from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto, withOpen } from '../support/operations.js';
import { marbled } from '../support/processes.js';
import { Service } from '../support/service.js';

const file = join(scratchFolder(), 'backup.ndjson.gz');
const rowsOf = (backup) => backup.split('\n').slice(1, -2).sort();
let table, first, text;

const repeatMove = (service) =>
  table.players[first.entry.seat]
    .on(service)
    .ok(
      'post',
      `/v1/games/${table.game.id}/moves`,
      { move: first.entry.move },
      { 'idempotency-key': 'key' },
    );

beforeAll(async () => {
  const service = await Service.start(newEmbedded());
  table = await seatTable(service, {
    ruleset: DUEL,
    dealer: 1,
    metadata: { text: 'a\n\u2028"\\😀' },
  });
  first = { entry: { seat: 0, move: table.game.legalMoves[0].move } };
  first = await repeatMove(service);
  await playOn(table, 60);
  const { host, game } = await botGame(service, { ruleset: DUEL, visibility: 'public' });
  await host.ok('post', '/v1/games/import', await host.read(`/v1/games/${game.id}/export`));
  await host.create({ ruleset: DUEL, invite: [(await register(service)).id] });
  await host.act(await host.create({ ruleset: DUEL, bots: botsAt([1]) }), 'resign');
  await service.stop();

  const { code, stderr } = await marbled(['backup', file], service.database);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/Backed up (\d+) of \1 rows\n$/)]);
  text = gunzipSync(readFileSync(file)).toString();
});

test('a game begun on the embedded database is restored elsewhere and played to its end with the same tokens', async () => {
  const database = await newDatabase();
  expect((await marbled(['restore', file], database)).code).toBe(0);
  const service = await Service.start(database);
  try {
    expect(await repeatMove(service)).toEqual(first);
    const players = table.players.map((player) => player.on(service));
    expect((await playOn({ game: table.game, players })).result.reason).toBe('home');
  } finally {
    await service.stop();
  }
  await expect(restoreInto(database, text)).rejects.toThrow('already has players or games');
});

test('every row survives the way there and back, into a new folder, and an editor’s line ends', async () => {
  const [there, back] = [await newDatabase(), { DATA_DIR: join(scratchFolder(), 'new') }];
  await restoreInto(there, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  await marbled(['restore'], back, (await marbled(['backup'], there)).stdout);
  expect(rowsOf(await backupOf(back))).toEqual(rowsOf(text));
});

test('a damaged backup is refused, and nothing of it is loaded', async () => {
  const database = await newDatabase();
  const cut = join(scratchFolder(), 'cut.ndjson.gz');
  writeFileSync(cut, readFileSync(file).subarray(0, 2000));
  expect(await marbled(['restore', cut], database)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cut short'),
  });
  await withOpen(database, async (open) => {
    for (const [spoilt, complaint] of [
      [text.slice(0, text.lastIndexOf('{"sha256"')), 'cut short'],
      [text.replace('Seat 1', 'Seat 7'), 'damaged'],
      [text.replace(/FirstSchema\d+/, 'Later9999999999999'), 'later release'],
      ['{}', 'not a backup'],
      ['', 'empty'],
    ]) {
      await expect(restoreInto(open, spoilt)).rejects.toThrow(complaint);
    }
    await expect(restoreInto(open, text)).resolves.toBeUndefined();
  });
});

test('a backup is private, replaces no file, and needs a database that exists', async () => {
  expect(statSync(file).mode & 0o077).toBe(0);
  const taken = join(scratchFolder(), 'taken');
  writeFileSync(taken, 'precious');
  expect((await marbled(['backup', taken], newEmbedded())).code).toBe(1);
  expect(readFileSync(taken, 'utf8')).toBe('precious');
  expect((await marbled(['backup'], { DATA_DIR: scratchFolder() })).stderr).toContain(
    'There is no database',
  );
});

describe('rebuild', () => {
  /** A rebuild moves each game's revision on, so that no instance trusts its cache, and a running game's snapshot to its latest entry. */
  const comparable = (backup) =>
    rowsOf(backup)
      .map((line) => JSON.parse(line))
      .filter(([name, row]) => name !== 'snapshots' || row.state.status !== 'playing')
      .map(([name, { revision, previous_at, ...row }]) => [name, row]);

  test('changes nothing in a sound database', async () => {
    const database = await newDatabase();
    await restoreInto(database, text);
    expect((await marbled(['rebuild'], database)).stderr).toContain('Rebuilt 5 of 5 games');
    expect(comparable(await backupOf(database))).toEqual(comparable(text));
  });

  withPostgres('on Postgres', () => {
    test('recomputes projections that are wrong or lost', async () => {
      const database = await newDatabase();
      await restoreInto(database, text);
      await sql(
        database,
        `
        UPDATE snapshots SET state = '{}';
        UPDATE games SET status = 'waiting', listed = NOT listed, waiting_on = '{}', due_at = now();
        UPDATE members SET player_id = gen_random_uuid();
        DELETE FROM checkpoints`,
      );
      await rebuildIn(database);
      expect(comparable(await backupOf(database))).toEqual(comparable(text));
    });
  });
});
