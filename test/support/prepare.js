// Runs once before all suites, and gives them a folder to work in with databases to copy.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LARGE_NURSERY, SHORT_LIVED } from './node-flags.native.js';

const MAKER = 'test/support/make-templates.js';
const CACHE = 'node_modules/.cache/marbled-databases';

/** Each copy is a thousand files, and each commit is flushed, so memory is much the quicker place. */
function quickestFolder() {
  const memory = '/dev/shm';
  const { bavail = 0, bsize = 0 } = existsSync(memory) ? statfsSync(memory) : {};
  return bavail * bsize > 2 * 2 ** 30 ? memory : tmpdir();
}

/** Making them takes seconds, so they are kept until something that they are made by changes. */
function templates() {
  const code = ['dist/migrations', 'dist/src/platform/database'].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? join(folder, name) : [])),
  );
  const makers = [MAKER, 'package-lock.json', ...code].map((file) => readFileSync(file));
  const folder = join(CACHE, hash('sha256', Buffer.concat(makers)));
  if (existsSync(folder)) return folder;
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  execFileSync(process.execPath, [...SHORT_LIVED, MAKER, draft]);
  renameSync(draft, folder);
  return folder;
}

export default function prepare() {
  const scratch = mkdtempSync(join(quickestFolder(), 'marbled-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  cpSync(templates(), scratch, { recursive: true });
  // Jest starts its workers after this.
  process.env.NODE_OPTIONS = `${LARGE_NURSERY} ${process.env.NODE_OPTIONS ?? ''}`;
}
