import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MarbledClient } from '../../dist/src/client/index.js';
import { DUEL, playOn, refusal, register } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { newDatabase, scratchFolder } from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto, withOpen } from '../support/operations.js';
import { marbled } from '../support/processes.js';
import { Service, useService } from '../support/service.js';
import { duel, exportOf, idsOf, recordsIn } from './support.js';

const service = useService({ MAX_IMPORT_BYTES: '100000' });
const file = join(scratchFolder(), 'games.ndjson.gz');
const clientOf = ({ token }) => new MarbledClient({ baseUrl: service.url, token });
const contentOf = (records) => records.map(({ id, ...rest }) => rest);
let origin, secrets, served, records, lines;

beforeAll(async () => {
  origin = await Service.start({ ADMIN_TOKEN });
  const key = await newApplication(origin);
  const [ann, bo] = [await key.player('ann', { name: 'Änn 😀' }), await key.player('bo')];
  const played = await key.seat([ann, bo], { tags: ['a', 'b'], metadata: { text: '{\u2028"\\' } });
  await playOn({ game: played, players: [ann, bo] }, 8);
  const host = await register(origin);
  const games = [
    await bo.act(played, 'resign'),
    await duel(key, bo, ann, { tags: ['a'], visibility: 'public', turnSeconds: 600 }),
    await host.act(await host.create({ ruleset: DUEL }), 'cancel'),
  ];
  const recordOf = (game) => host.read(`/v1/games/${game.id}/export?watch=${game.watch}`);
  games.push(await host.ok('post', '/v1/games/import', await recordOf(games[0])));
  const running = await key.seat([ann, bo], { tags: ['a'] });
  games[2] = await host.game(games[2]);
  served = await Promise.all(games.toSorted((a, b) => a.id.localeCompare(b.id)).map(recordOf));
  secrets = [key.token, host.token, running.id, ...games.flatMap((it) => [it.invite, it.watch])];
  await origin.stop();

  expect(await marbled(['export', file], origin.database)).toEqual({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/Exported 4 of 4 games\n$/),
  });
  records = recordsIn(gunzipSync(readFileSync(file)).toString());
  lines = records.map((it) => JSON.stringify(it));
});

test('marbled export writes every ended game as the API gives it, and no credential', () => {
  expect(records).toEqual(served);
  expect(secrets.filter((it) => lines.join().includes(it))).toEqual([]);
});

test('marbled import gives the same entries elsewhere, and a second run names what fails and doubles nothing', async () => {
  const importer = await register(service);
  const run = (source, input?) =>
    marbled(['import', source, '--url', service.url], { MARBLED_TOKEN: importer.token }, input);
  expect(await run(file)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Imported 1 game, at line 1\n.*Imported 4 games\.\n$/s),
  });
  const copies = (await exportOf(importer, '?role=host')).reverse();
  expect(contentOf(copies)).toEqual(contentOf(records));

  const forged = { ...records[1], '\x1b[2J\u009b': 1 };
  const renamed = lines[0].replace('Änn', 'Anne');
  const again = [renamed, '', lines[1].slice(0, 99), JSON.stringify(forged), '7', ...lines];
  const { code, stderr } = await run('-', again.join('\r\n'));
  expect([code, stderr.split('\n').filter((it) => !it.includes(', at line'))]).toEqual([
    1,
    [
      'Line 3 failed (INVALID_INPUT): It is not valid JSON.',
      'Line 4 failed (INVALID_RECORD): The record has an unknown field, "\\u001b[2J".',
      'Line 5 failed (INVALID_RECORD): It is not a game record.',
      'Imported 5 games; 3 failed.',
      '',
    ],
  ]);
  expect((await exportOf(importer, '?role=host')).reverse()).toEqual(copies);
});

test('marbled import says what is missing or wrong, and stops', async () => {
  const empty = join(scratchFolder(), 'empty');
  writeFileSync(empty, '\n');
  const runs = [
    [file, {}, /Set MARBLED_TOKEN/],
    [file, { MARBLED_TOKEN: 'mbl_wrong' }, /^marbled: [^\n]*token[^\n]*\n$/],
    [empty, { MARBLED_TOKEN: 'mbl_wrong' }, /holds no record/],
  ].map(async ([source, env, complaint]) =>
    expect(await marbled(['import', source, '--url', service.url], env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(complaint),
    }),
  );
  await Promise.all(runs);
});

describe('importGames', () => {
  const indented = (value) => JSON.stringify(value, null, 2);
  async function* byteByByte(bytes) {
    for (const byte of bytes) yield Uint8Array.of(byte);
  }
  let importer, copies;
  beforeAll(async () => {
    importer = await register(service);
    await clientOf(importer).importGames(records.slice(0, 2));
    copies = idsOf(await exportOf(importer, '?role=host')).reverse();
  });

  test.each([
    ['CRs and blank lines', (two) => `\r${two.join('\r\r')}`, [2, 4]],
    [
      'a mark and CRLFs, a byte at a time',
      (two) => byteByByte(Buffer.from(`\ufeff${two.join('\r\n')}\r\n`)),
      [1, 2],
    ],
    ['a blob', (two) => new Blob([two.join('\n')]), [1, 2]],
    [
      'a stream that unzips',
      (two) =>
        new Blob([gzipSync(two.join('\n'))]).stream().pipeThrough(new DecompressionStream('gzip')),
      [1, 2],
    ],
    ['an array on one line', (two) => `[${two}]`, [1, 1]],
    ['an indented array', () => indented(records.slice(0, 2)), [2, expect.any(Number)]],
    ['one indented record', () => indented(records[0]), [1]],
    ['one object', () => records[0], [1]],
  ])('takes %s, and knows the games again', async (_form, sourceOf, at) => {
    const seen = [];
    const onProgress = ({ line, gameId }) => seen.push([line, gameId]);
    expect(
      await clientOf(importer).importGames(sourceOf(lines.slice(0, 2)), { onProgress }),
    ).toEqual({
      imported: at.length,
      failures: [],
    });
    expect(seen).toEqual(at.map((line, index) => [line, copies[index]]));
  });

  test('takes an export as it comes, also one of no games', async () => {
    const other = clientOf(await register(service));
    const copy = (role) => other.importGames(clientOf(importer).exportMyGames({ role }));
    expect([await copy('player'), await copy('host')]).toEqual([
      { imported: 0, failures: [] },
      { imported: 2, failures: [] },
    ]);
  });

  test('a bad line costs no other', async () => {
    const large = JSON.stringify({ ...records[0], more: 'x'.repeat(3_000_000) });
    const source = ['{\n', Buffer.from(`${lines[1]}\n`, 'latin1'), `${large}\n`, `${lines[1]}\n`];
    const { imported, failures } = await clientOf(importer).importGames([
      source[1],
      source[0],
      ...source.slice(2),
    ]);
    expect([imported, failures.map(({ line, code }) => `${line} ${code}`)]).toEqual([
      1,
      ['1 INVALID_INPUT', '2 INVALID_INPUT', '3 PAYLOAD_TOO_LARGE'],
    ]);
  });

  test.each([
    ['gzipped', (text) => gzipSync(text)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('says why it cannot read %s bytes', async (_form, pack) => {
    const { imported, failures } = await clientOf(importer).importGames(pack(lines[1]));
    expect([imported, failures[0].message]).toEqual([0, expect.stringContaining('not UTF-8')]);
  });

  test('reads a source no faster than it imports it', async () => {
    const chunk = `${lines[1]}${' '.repeat(20_000)}\n`;
    let [given, furthestAhead] = [0, 0];
    async function* source() {
      for (; given < 30; given++) yield chunk;
    }
    const onProgress = ({ imported }) =>
      (furthestAhead = Math.max(furthestAhead, given - imported));
    expect((await clientOf(importer).importGames(source(), { onProgress })).imported).toBe(30);
    expect(furthestAhead).toBeLessThan(8);
  });
});

test('only its importer removes an import, which can then be imported again', async () => {
  const [importer, other] = [await register(service), await register(service)];
  const copyOf = async () => {
    await clientOf(importer).importGames(records[0]);
    return (await importer.read('/v1/me/games?status=finished')).items;
  };
  const [[copy], own] = [await copyOf(), await importer.create({ ruleset: DUEL })];
  await importer.act(copy, 'codes');
  const remove = (caller, { id }) => caller.send('delete', `/v1/games/${id}`);
  expect(refusal(await remove(other, copy))).toBe('404 NOT_FOUND');
  expect(refusal(await remove(importer, own))).toBe('403 FORBIDDEN');
  expect((await remove(importer, copy)).status).toBe(204);
  for (const answer of [
    await remove(importer, copy),
    await importer.get(`/v1/games/${copy.id}`),
    await importer.post(`/v1/games/${copy.id}/codes`),
  ])
    expect(refusal(answer)).toBe('404 NOT_FOUND');

  const [second, ...more] = await copyOf();
  expect([second.id === copy.id, more]).toEqual([false, []]);
  const mutation = `mutation { deleteImport(input: { gameId: "${second.id}" }) }`;
  expect(await importer.graphql(mutation)).toEqual({ data: { deleteImport: true } });
  await service.stop();
  const stored = await backupOf(service.database);
  await service.start();
  expect([stored.includes(own.id), stored.includes(copy.id), stored.includes(second.id)]).toEqual([
    true,
    false,
    false,
  ]);
});

describe('results', () => {
  const resultsIn = async (database) =>
    (await backupOf(database))
      .split('\n')
      .filter((line) => /^\["(members|member_tags|standings)"/.test(line))
      .sort();

  test('come back from a backup, and from the logs', async () => {
    const backup = await backupOf(origin.database);
    await withOpen(await newDatabase(), async (database) => {
      await restoreInto(database, backup);
      const restored = await resultsIn(database);
      // Two players: under all games, a and b for the host, and all games and a for strangers.
      expect(restored.filter((it) => it.startsWith('["standings"'))).toHaveLength(10);
      await database.source.query(`
        UPDATE standings SET wins = 9; UPDATE standings SET host_id = player_id WHERE tag = 'b';
        DELETE FROM member_tags; UPDATE members SET ended_at = NULL, scored_for = NULL`);
      await rebuildIn(database);
      expect(await resultsIn(database)).toEqual(restored);
    });
  });

  test('of a released database are worked out as a rebuild would', async () => {
    await withOpen(await newDatabase({ isBlank: true }), async (database) => {
      await restoreInto(
        database,
        gunzipSync(readFileSync('test/fixtures/backups/1.0.0.ndjson.gz')),
      );
      const migrated = await resultsIn(database);
      expect(migrated.join()).toContain('"won":true');
      expect(migrated.filter((it) => it.startsWith('["standings"'))).toHaveLength(4);
      await rebuildIn(database);
      expect(await resultsIn(database)).toEqual(migrated);
    });
  });
});
