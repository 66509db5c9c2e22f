// Makes an embedded database once, since that takes seconds. Each test then works on a copy.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAKE = `
  const { startServer } = await import('./dist/src/app/server.js');
  const { Config } = await import('./dist/src/platform/config.js');
  const settings = { PORT: '0', LOG_LEVEL: 'warn', DATA_DIR: process.argv[1] };
  await (await startServer(Config.from(settings))).stop();`;

/** Each copy is a thousand files, and each commit is flushed, so memory is much the quicker place. */
function quickestFolder() {
  const memory = '/dev/shm';
  const { bavail = 0, bsize = 0 } = existsSync(memory) ? statfsSync(memory) : {};
  return bavail * bsize > 2 * 2 ** 30 ? memory : tmpdir();
}

export default function prepare() {
  const scratch = mkdtempSync(join(quickestFolder(), 'marbled-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  const flags = ['--liftoff-only', '--input-type=module'];
  execFileSync(process.execPath, [...flags, '-e', MAKE, join(scratch, 'prepared')]);
}
