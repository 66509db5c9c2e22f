import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { flushPath } from './flush.js';

export const DATA_FOLDER = 'pglite';

/** The build packs them here, since Postgres takes seconds to make a database. */
export const TEMPLATES = fileURLToPath(new URL('../../../templates/', import.meta.url));

/**
 * What a new database begins as: with no tables, or with today's. Installs share a template, so
 * a migration must never draw a secret or an id for an empty database.
 */
export type Template = 'blank' | 'migrated';

export function hasEmbedded(folder: string): boolean {
  return fs.existsSync(join(folder, DATA_FOLDER));
}

/** Unpacks a template under another name first, so that a crash cannot leave half of one. */
export async function createEmbedded(folder: string, template: Template): Promise<void> {
  const { extract } = await import('tar');
  const draft = join(folder, `${DATA_FOLDER}.new`);
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  const file = join(TEMPLATES, `${template}.tgz`);
  // Unless it is strict, it passes over a file that it cannot write.
  await extract({ file, cwd: draft, strict: true, preserveOwner: false });
  for (const entry of ['.', ...fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })])
    flushPath(join(draft, entry));
  fs.renameSync(draft, join(folder, DATA_FOLDER));
  flushPath(folder);
}
