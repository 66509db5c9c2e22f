import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = mkdtempSync(join(tmpdir(), 'marbled-release-'));
process.on('exit', () => rmSync(ROOT, { recursive: true, force: true }));

/** An empty folder that lasts as long as this process. */
export function scratchFolder() {
  return mkdtempSync(join(ROOT, 'case-'));
}
