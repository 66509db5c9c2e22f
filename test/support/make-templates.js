// Makes a blank and a migrated embedded database in a folder, since making one takes seconds.
import 'reflect-metadata';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMA } from '../../dist/src/app/schema.js';
import { Config } from '../../dist/src/platform/config.js';
import { Database } from '../../dist/src/platform/database/database.js';

const [blank, migrated] = ['blank', 'migrated'].map((name) => join(process.argv[2], name));
const configOf = (DATA_DIR) => Config.from({ DATA_DIR });

await (await Database.open(configOf(blank), { entities: [], migrations: [] })).close();
// Every start sets up all of this memory, and no test's data comes near the usual 128 MB.
appendFileSync(join(blank, 'pglite', 'postgresql.auto.conf'), 'shared_buffers = 16MB\n');

cpSync(blank, migrated, { recursive: true });
const database = await Database.open(configOf(migrated), SCHEMA);
await database.migrate();
await database.close();
