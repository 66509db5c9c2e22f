import 'reflect-metadata';
import { PROJECTIONS, SCHEMA } from '../app/schema.js';
import { backup } from '../operations/backup.js';
import { endedRecords } from '../operations/export.js';
import type { Progress } from '../operations/progress.js';
import { rebuild } from '../operations/rebuild.js';
import { restore } from '../operations/restore.js';
import type { Config } from '../platform/config.js';
import { Database } from '../platform/database/database.js';
import { hasEmbedded } from '../platform/database/embedded-folder.js';
import { bytesOf, linesOf } from './lines.js';
import { requireNew, writeTo } from './output-file.js';
import { StatusLine } from './status-line.js';

export async function backUpTo(file: string, config: Config): Promise<void> {
  requireNew(file, 'backup');
  await withExisting(config, (database) =>
    writeTo(file, backup(database, progressOf('Backed up', 'rows'))),
  );
}

export async function exportTo(file: string, config: Config): Promise<void> {
  requireNew(file, 'export');
  const onSkip = (gameId: string, reason: string): void => {
    console.error(`Game ${gameId} is left out. ${reason}`);
    process.exitCode = 1;
  };
  await withExisting(config, (database) =>
    writeTo(file, endedRecords(database, progressOf('Exported', 'games'), onSkip)),
  );
}

export async function restoreFrom(file: string, config: Config): Promise<void> {
  if (file === '-' && process.stdin.isTTY) throw new Error('Name a backup file, or pipe one in.');
  const input = await bytesOf(file);
  await withDatabase(config, (database) =>
    restore(database, linesOf(input), progressOf('Loaded', 'rows')),
  );
  console.error('The backup is restored.');
}

export async function rebuildAll(config: Config): Promise<void> {
  await withExisting(config, async (database) => {
    await database.migrate();
    const onSkip = (gameId: string, reason: string): void =>
      console.error(`Game ${gameId} is left as it was. ${reason}`);
    if ((await rebuild(database, PROJECTIONS, progressOf('Rebuilt', 'games'), onSkip)) === 0)
      console.error('There are no games.');
  });
}

/** A mistyped folder or URL must not pass for an empty database. */
async function withExisting(
  config: Config,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  if (!config.databaseUrl && !hasEmbedded(config.dataDir))
    throw new Error(`There is no database in ${config.dataDir}.`);
  await withDatabase(config, async (database) => {
    if ((await database.appliedMigrations()).length === 0)
      throw new Error('Marbled has never run on this database.');
    await work(database);
  });
}

async function withDatabase(
  config: Config,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await Database.open(config, SCHEMA);
  try {
    await work(database);
  } finally {
    await database.close();
  }
}

function progressOf(verb: string, things: string): Progress {
  const status = new StatusLine();
  return (done, total) => {
    const line = `${verb} ${done.toLocaleString('en')} of ${total.toLocaleString('en')} ${things}`;
    if (done === total) status.print(line);
    else status.update(line);
  };
}
