import { copyFile, mkdir, readdir, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nth } from '../../lib/lists.js';
import { ApiError } from '../errors.js';
import { DATA_FOLDER } from './embedded-folder.js';
import { codeOf } from './failures.js';
import type { Sql } from './sql.js';

const WAL_FOLDER = 'pg_wal';
/** Left free for the service, whose database stops on a full disk. */
const SPARE_BYTES = 128 * 1024 * 1024;

/**
 * Copies the embedded database while it is in use, as Postgres's own base backup does. The files may
 * change under the copy. Opening it replays the write-ahead log, which makes it whole.
 */
export async function copyEmbedded(
  sql: Sql,
  folders: { readonly from: string; readonly to: string },
  signal: AbortSignal,
): Promise<void> {
  const [from, to] = [join(folders.from, DATA_FOLDER), join(folders.to, DATA_FOLDER)];
  await requireRoomToCopy(from);

  await sql.rows(`SELECT pg_backup_start('marbled', fast => true)`);
  let label: string;
  try {
    await copyFolder(from, to, signal);
  } finally {
    const stop = 'SELECT labelfile FROM pg_backup_stop(wait_for_archive => false)';
    label = nth(await sql.rows<{ labelfile: string }>(stop), 0).labelfile;
  }
  await copyFolder(join(from, WAL_FOLDER), join(to, WAL_FOLDER), signal);
  await writeFile(join(to, 'backup_label'), label);
}

async function copyFolder(from: string, to: string, signal: AbortSignal): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    signal.throwIfAborted();
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isFile()) await copyFile(source, target).catch(unlessGone);
    else if (entry.name !== WAL_FOLDER) await copyFolder(source, target, signal);
  }
}

async function requireRoomToCopy(folder: string): Promise<void> {
  let needed = SPARE_BYTES;
  for (const file of await readdir(folder, { recursive: true }))
    needed += (await stat(join(folder, file)).catch(unlessGone))?.size ?? 0;
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= needed) return;
  const detail = `A backup needs ${Math.ceil(needed / 1e6)} MB free on the disk of DATA_DIR.`;
  throw new ApiError('LIMIT_REACHED', detail);
}

/** Postgres removes its temporary files at any time. */
function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}
