// Packs the templates of the embedded database into dist/, so that a first start has only to unpack one.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { DATA_FOLDER, TEMPLATES } from '../dist/src/platform/database/embedded-folder.js';

const CACHE = 'node_modules/.cache/marbled-templates';

async function initialise(folder) {
  const { startPglite } = await import('../dist/src/platform/database/pglite.js');
  const database = await startPglite(join(folder, DATA_FOLDER));
  // They are two thirds of the files, and serve only to make other databases.
  await database.exec('UPDATE pg_database SET datistemplate = false');
  for (const name of ['template0', 'template1']) await database.exec(`DROP DATABASE ${name}`);
  await emptyLog((text) => database.exec(text));
  await database.close();
}

async function migrate(folder) {
  await import('reflect-metadata');
  const { SCHEMA } = await import('../dist/src/app/schema.js');
  const { Config } = await import('../dist/src/platform/config.js');
  const { Database } = await import('../dist/src/platform/database/database.js');
  const database = await Database.open(Config.from({ DATA_DIR: folder }), SCHEMA);
  await database.migrate();
  await emptyLog((text) => database.source.query(text));
  await database.close();
}

/** Begins a new file of the write-ahead log and removes the old, which would double the archive. */
async function emptyLog(run) {
  for (const text of ['SET wal_recycle = off', 'SELECT pg_switch_wal()', 'CHECKPOINT'])
    await run(text);
}

function pack(folder, file) {
  const cwd = join(folder, DATA_FOLDER);
  const options = { file, cwd, gzip: true, portable: true, noMtime: true, strict: true };
  return create(options, fs.readdirSync(cwd));
}

/** The folder gets its name only once it is whole. */
async function makeTemplates(folder) {
  const [work, draft] = ['work', 'draft'].map((name) => join(CACHE, name));
  fs.rmSync(CACHE, { recursive: true, force: true });
  for (const it of [work, draft]) fs.mkdirSync(it, { recursive: true });
  await initialise(work);
  await pack(work, join(draft, 'blank.tgz'));
  await migrate(work);
  await pack(work, join(draft, 'migrated.tgz'));
  fs.rmSync(work, { recursive: true });
  fs.renameSync(draft, folder);
}

// Making them takes seconds, so they are kept until something that they are made by changes.
const code = ['dist/migrations', 'dist/src/platform/database'].flatMap((folder) =>
  fs.readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? join(folder, name) : [])),
);
const makers = [import.meta.filename, 'package-lock.json', ...code];
const kept = join(CACHE, hash('sha256', Buffer.concat(makers.map((it) => fs.readFileSync(it)))));
if (!fs.existsSync(kept)) await makeTemplates(kept);
fs.cpSync(kept, TEMPLATES, { recursive: true });
