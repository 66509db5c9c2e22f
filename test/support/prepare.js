// Runs once before all suites, and gives them a folder to work in with databases to copy.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEmbedded } from '../../dist/src/platform/database/embedded-folder.js';
import { LARGE_NURSERY } from './node-flags.native.js';

/** Each copy is hundreds of files, and each commit is flushed, so memory is much the quicker place. */
function quickestFolder() {
  const memory = '/dev/shm';
  const { bavail = 0, bsize = 0 } = existsSync(memory) ? statfsSync(memory) : {};
  return bavail * bsize > 2 * 2 ** 30 ? memory : tmpdir();
}

export default async function prepare() {
  const scratch = mkdtempSync(join(quickestFolder(), 'marbled-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  // After `tsc` alone, the build's templates may be older than its migrations.
  execFileSync(process.execPath, ['scripts/build-databases.js']);
  for (const template of ['blank', 'migrated']) {
    mkdirSync(join(scratch, template));
    await createEmbedded(join(scratch, template), template);
  }
  // Jest starts its workers after this.
  process.env.NODE_OPTIONS = `${LARGE_NURSERY} ${process.env.NODE_OPTIONS ?? ''}`;
}
