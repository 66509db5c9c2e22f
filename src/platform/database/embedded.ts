import fs from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { lockFolder } from './folder-lock.js';

const DATA_FOLDER = 'pglite';
/** Where PGlite mounts the data folder in its own file system. */
const MOUNT_POINT = '/pglite/data';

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
    const database = await openDurably(dataDir);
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
  await (await openDurably(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    flush(join(draft, entry));
  }
  fs.renameSync(draft, dataDir);
  flush(join(dataDir, '..'));
}

function flush(path: string): void {
  // Windows cannot open a folder, nor flush a file that is open only for reading.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** These are PGlite's internals, so a test counts the calls that they lead to. */
interface EmscriptenFiles {
  lookupPath(path: string, options: object): { node: { stream_ops: object } };
}

interface HostStream {
  readonly nfd?: number;
}

/** PGlite runs Postgres with `fsync` off, on a file system that has none. This turns both on. */
async function openDurably(dataDir: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const startParams = [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    ...['-c', 'wal_sync_method=fsync'],
  ];
  const database = await PGlite.create({ dataDir, startParams });

  const { FS } = database.Module as unknown as { FS: EmscriptenFiles };
  const operations = FS.lookupPath(MOUNT_POINT, {}).node.stream_ops;
  const fsync = ({ nfd }: HostStream): number => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  Object.assign(operations, { fsync });
  return database;
}
