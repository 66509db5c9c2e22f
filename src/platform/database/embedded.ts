import fs from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { flushPath } from './flush.js';
import { lockFolder } from './folder-lock.js';
import { startPglite } from './pglite.js';

export const DATA_FOLDER = 'pglite';

export interface Embedded {
  readonly database: PGlite;
  close(): Promise<void>;
}

export function hasEmbedded(folder: string): boolean {
  return fs.existsSync(join(folder, DATA_FOLDER));
}

/** Opens the database in `folder`, making it if need be, for this process alone. */
export async function openEmbedded(folder: string): Promise<Embedded> {
  const release = await lockFolder(folder);
  try {
    const dataDir = join(folder, DATA_FOLDER);
    if (!hasEmbedded(folder)) await initialise(dataDir);
    const database = await startPglite(dataDir);
    const close = async (): Promise<void> => {
      await database.close();
      await release();
    };
    return { database, close };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Builds the folder under another name, so that a crash cannot leave half of one. */
async function initialise(dataDir: string): Promise<void> {
  const draft = `${dataDir}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await startPglite(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    flushPath(join(draft, entry));
  }
  fs.renameSync(draft, dataDir);
  flushPath(join(dataDir, '..'));
}
