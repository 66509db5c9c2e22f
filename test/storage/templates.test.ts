import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMA } from '../../dist/src/app/schema.js';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';
import { scratchFolder } from '../support/databases.js';

test('a new database has had every migration, and holds nothing that installs would share', async () => {
  const DATA_DIR = scratchFolder();
  // As a crash during an earlier first start left it.
  mkdirSync(join(DATA_DIR, 'pglite.new'));
  writeFileSync(join(DATA_DIR, 'pglite.new', 'backup_label'), 'half');
  const database = await Database.open(Config.from({ DATA_DIR }), SCHEMA, 'migrated');
  try {
    expect(await database.appliedMigrations()).toHaveLength(SCHEMA.migrations.length);
    const filled = [];
    for (const { relname } of await database.source.query('TABLE pg_stat_user_tables'))
      if ((await database.source.query(`TABLE ${relname}`)).length > 0) filled.push(relname);
    expect(filled).toEqual(['marbled_migrations']);
  } finally {
    await database.close();
  }
});

(process.platform === 'win32' ? test.skip : test)(
  'a template that cannot be written whole is not taken for a database',
  () => {
    const folder = scratchFolder();
    const program = `
      import { createEmbedded } from './dist/src/platform/database/embedded-folder.js';
      await createEmbedded(process.argv[1], 'blank');`;
    // No file may grow past a megabyte or two, and the write-ahead log has sixteen.
    const command = 'ulimit -f 2048; exec "$0" --input-type=module -e "$1" "$2"';
    const { stderr } = spawnSync('sh', ['-c', command, process.execPath, program, folder]);
    expect([String(stderr), readdirSync(folder)]).toEqual([
      expect.stringContaining('EFBIG'),
      ['pglite.new'],
    ]);
  },
);
