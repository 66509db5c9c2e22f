// What `marbled backup`, `restore` and `rebuild` do, for tests that are not about those commands.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { PROJECTIONS, SCHEMA } from '../../dist/src/app/schema.js';
import { linesOf } from '../../dist/src/cli/lines.js';
import { backup } from '../../dist/src/operations/backup.js';
import { rebuild } from '../../dist/src/operations/rebuild.js';
import { restore } from '../../dist/src/operations/restore.js';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';

const quietly = () => undefined;

/** Gives `work` the open database. The functions below take that in place of settings too. */
export async function withOpen(settings, work) {
  if (settings instanceof Database) return work(settings);
  const database = await Database.open(Config.from(settings), SCHEMA);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

export function backupOf(settings) {
  return withOpen(settings, (database) => text(backup(database, quietly)));
}

export function restoreInto(settings, content) {
  const lines = linesOf(Readable.from([Buffer.from(content)]));
  return withOpen(settings, (database) => restore(database, lines, quietly));
}

export function rebuildIn(settings) {
  return withOpen(settings, (database) => rebuild(database, PROJECTIONS, quietly));
}
