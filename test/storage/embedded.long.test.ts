import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Caller, DUEL, playOn, seatTable } from '../support/api.js';
import { newEmbedded, scratchFolder } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service, useService } from '../support/service.js';

const counter = join(scratchFolder(), 'flushes');
const service = useService(
  { ...newEmbedded(), TEST_COUNTER: counter },
  { preload: 'test/storage/count-flushes.js' },
);

test('a second process on the same folder is refused, and the first goes on', async () => {
  for (const command of ['serve', 'backup', 'rebuild']) {
    const { code, stderr } = await marbled([command], { ...service.database, PORT: '0' });
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining(`is in use by process ${service.pid}`),
    ]);
  }
  expect((await seatTable(service, { ruleset: DUEL })).game.status).toBe('playing');
});

test('a folder is made when there is none, and taken over from a process that was killed', async () => {
  const DATA_DIR = join(scratchFolder(), 'new', 'data');
  const killed = await Service.start({ DATA_DIR }, { ownProcess: true });
  try {
    const table = await seatTable(killed, { ruleset: DUEL });
    const before = await playOn(table, 10);
    await killed.restart({ signal: 'SIGKILL', ownProcess: false });
    expect(await table.players[0].game(table.game)).toEqual(before);
  } finally {
    await killed.stop();
  }
});

test('the write-ahead log is flushed to disk before each move is answered', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  for (let moves = 0; moves < 10; moves++) {
    const before = readFileSync(counter).length;
    await playOn(table, 1);
    expect(readFileSync(counter).length).toBeGreaterThan(before);
  }
});

test('the command and both APIs give the package’s version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const nobody = new Caller(service);
  expect([
    (await marbled(['-V'])).stdout.trim(),
    (await nobody.read('/v1/service')).version,
    (await nobody.graphql('{ service { version } }')).data.service.version,
  ]).toEqual([version, version, version]);
});

test('a port that is taken, or a wrong setting, is one clear line', async () => {
  const PORT = new URL(service.url).port;
  const busy = await marbled(['serve', '--log-level', 'silent'], { ...newEmbedded(), PORT });
  expect([busy.code, busy.stderr]).toEqual([
    1,
    expect.stringMatching(/^marbled: .*address already in use.*\n$/),
  ]);
  expect((await marbled(['serve', '--port', 'http'], { PORT })).stderr).toBe(
    'marbled: PORT must be a whole number, 0 to 65535.\n',
  );
});
