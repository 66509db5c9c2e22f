// Opens the embedded database, fails its disk in the way named, and runs the statements given.
import { writeFileSync } from 'node:fs';
import { openEmbedded } from '../../dist/src/platform/database/embedded.js';

const [way, ...statements] = process.argv.slice(2);
const embedded = await openEmbedded(process.env.DATA_DIR);
writeFileSync(process.env.TEST_DISK, way);
for (const statement of statements) await embedded.database.exec(statement);
await embedded.close();
