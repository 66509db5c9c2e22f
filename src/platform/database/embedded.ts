import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { PoolConfig } from 'pg';
import { createEmbedded, DATA_FOLDER, hasEmbedded, type Template } from './embedded-folder.js';
import { EmbeddedSocket } from './embedded-socket.js';
import { reasonOf } from './failures.js';
import { lockFolder } from './folder-lock.js';
import { startPglite } from './pglite.js';

const LONGEST_QUEUE_MS = 60_000;

export interface Embedded {
  /** How the `pg` driver reaches it. */
  readonly config: PoolConfig;
  close(): Promise<void>;
}

/** Opens the database in `folder`, making it from the template if need be, for this process alone. */
export async function openEmbedded(folder: string, template: Template): Promise<Embedded> {
  const release = await lockFolder(folder);
  try {
    if (!hasEmbedded(folder)) {
      await createEmbedded(folder, template).catch((cause: unknown) => {
        throw new Error(`No database could be made in ${folder}: ${reasonOf(cause)}`, { cause });
      });
    }
    const database = await startPglite(join(folder, DATA_FOLDER));
    const close = async (): Promise<void> => {
      await database.close();
      await release();
    };
    return { config: poolOf(database), close };
  } catch (error) {
    await release();
    throw error;
  }
}

/** PGlite is one session, so the pool is one connection that is never let go. */
function poolOf(database: PGlite): PoolConfig {
  return {
    stream: () => new EmbeddedSocket(database),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: LONGEST_QUEUE_MS,
  };
}
