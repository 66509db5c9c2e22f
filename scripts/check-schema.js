// Fails if the entities describe a schema other than the one that the migrations build.
import 'reflect-metadata';
import { SCHEMA } from '../dist/src/app/schema.js';
import { Config } from '../dist/src/platform/config.js';
import { Database } from '../dist/src/platform/database/database.js';

// TypeORM looks up the array columns of a table all at once, on one connection, and pg warns of that.
process.noDeprecation = true;

const database = await Database.open(Config.from(process.env), SCHEMA);
try {
  await database.migrate();
  const { upQueries } = await database.source.driver.createSchemaBuilder().log();
  for (const { query } of upQueries) console.error(`The migrations lack: ${query}`);
  process.exitCode = upQueries.length > 0 ? 1 : 0;
} finally {
  await database.close();
}
