// Opens the embedded database, fails its disk in the way named, and runs the statements given.
// It prints the rows of the last.
import { writeFileSync } from 'node:fs';
import { Database } from '../../dist/src/platform/database/database.js';

const [way, ...statements] = process.argv.slice(2);
const database = await Database.open(
  { dataDir: process.env.DATA_DIR },
  { entities: [], migrations: [] },
);
writeFileSync(process.env.TEST_DISK, way);
let rows;
for (const statement of statements) rows = await database.source.query(statement);
console.log(JSON.stringify(rows));
await database.close();
