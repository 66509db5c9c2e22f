import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newEmbedded, scratchFolder } from '../support/databases.js';
import { SHORT_LIVED } from '../support/node-flags.native.js';

function run(way, ...statements) {
  const env = { ...newEmbedded(), TEST_DISK: join(scratchFolder(), 'disk') };
  const flags = [...SHORT_LIVED, '--import', './test/faults/failing-disk.js'];
  const program = [...flags, 'test/storage/run-statements.js', way, ...statements];
  const options = { env, timeout: 40_000, killSignal: 'SIGKILL' };
  const { status, stdout, stderr } = spawnSync(process.execPath, program, options);
  return [status, `${stdout}${stderr}`];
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
    const mark = 'CREATE TABLE mark AS SELECT pg_current_wal_insert_lsn() AS lsn';
    const isPast = 'SELECT redo_lsn > lsn AS "isPast" FROM mark, pg_control_checkpoint()';
    expect(run('windows', mark, 'CHECKPOINT', isPast)).toEqual([0, '[{"isPast":true}]\n']);
  });
});

describe('a log that goes to a file', () => {
  function logTo(file, ending) {
    const program = `
      import { standardError } from './dist/src/platform/observability/log.js';
      const log = standardError();
      log.write('one\\n');
      setImmediate(() => {
        log.write('two\\n');
        ${ending};
      });`;
    const descriptor = openSync(file, 'w');
    const options = {
      stdio: ['ignore', 'ignore', descriptor],
      timeout: 20_000,
      killSignal: 'SIGKILL',
    };
    const { status } = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
    closeSync(descriptor);
    return status;
  }

  test('has its last lines after an exit', () => {
    const file = join(scratchFolder(), 'log');
    expect([logTo(file, 'process.exit(3)'), readFileSync(file, 'utf8')]).toEqual([3, 'one\ntwo\n']);
  });

  (existsSync('/dev/full') ? test : test.skip)('stops nothing when the disk is full', () => {
    expect(logTo('/dev/full', 'setTimeout(() => process.exit(3), 200)')).toBe(3);
  });
});
