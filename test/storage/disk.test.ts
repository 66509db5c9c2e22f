import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { newEmbedded, scratchFolder } from '../support/databases.js';
import { SHORT_LIVED } from '../support/processes.js';

function run(way, ...statements) {
  const env = { ...newEmbedded(), TEST_DISK: join(scratchFolder(), 'disk') };
  const flags = [...SHORT_LIVED, '--import', './test/faults/failing-disk.js'];
  const program = [...flags, 'test/storage/run-statements.js', way, ...statements];
  const options = { env, timeout: 40_000, killSignal: 'SIGKILL' };
  const { status, stderr } = spawnSync(process.execPath, program, options);
  return [status, String(stderr)];
}

describe('the embedded database', () => {
  test('ends the process with the reason when its log needs a new file on a full disk', () => {
    const write = `SELECT pg_logical_emit_message(true, 'a', 'a hand')`;
    expect(run('full', write, 'SELECT pg_switch_wal()', write)).toEqual([
      1,
      expect.stringMatching(/^marbled: .* has stopped: .*pg_wal.*No space left on device.*\n$/),
    ]);
  });

  test('ends it when a flush fails', () => {
    expect(run('fsync', 'CREATE TABLE things ()')).toEqual([
      1,
      expect.stringMatching(/^marbled: .* has stopped: EIO.*\n$/),
    ]);
  });

  test('makes a checkpoint where a folder cannot be flushed, as on Windows', () => {
    expect(run('windows', 'CREATE TABLE things ()', 'CHECKPOINT')).toEqual([0, '']);
  });
});
