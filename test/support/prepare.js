// Makes an embedded database once, since that takes seconds. Each test then works on a copy.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAKE = `
  const { startServer } = await import('./dist/src/app/server.js');
  const { Config } = await import('./dist/src/platform/config.js');
  const server = await startServer(Config.from({ PORT: '0', DATA_DIR: process.argv[1] }));
  await server.stop();`;

export default function prepare() {
  const scratch = mkdtempSync(join(tmpdir(), 'marbled-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  execFileSync(process.execPath, ['--input-type=module', '-e', MAKE, join(scratch, 'prepared')]);
}
