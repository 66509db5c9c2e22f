// Relays the messages on standard input from one built bus to another, and prints what each heard.
// A third bus, in the schema `other`, speaks first, and must not be heard.
import 'reflect-metadata';
import { json } from 'node:stream/consumers';
import { BackgroundTasks } from '../../dist/src/platform/background-tasks.js';
import { Bus } from '../../dist/src/platform/database/bus.js';
import { Database } from '../../dist/src/platform/database/database.js';
import { Sql } from '../../dist/src/platform/database/sql.js';
import { WallClock } from '../../dist/src/platform/wall-clock.js';

const messages = await json(process.stdin);
const faults = {
  report(_task, fault) {
    throw fault;
  },
};

async function listeningBus(hear, schema = 'public') {
  const databaseUrl = `${process.env.DATABASE_URL}?options=-csearch_path%3D${schema}`;
  const config = { databaseUrl, poolSize: 1 };
  const database = await Database.open(config, { entities: [], migrations: [] });
  const tasks = new BackgroundTasks(faults, new WallClock());
  const bus = new Bus(config, new Sql(database), tasks, faults, database);
  await bus.onApplicationBootstrap();
  return { ...bus.topic('test', hear), stop: () => bus.beforeApplicationShutdown() };
}

const heard = { teller: [], hearer: [] };
const teller = await listeningBus((message) => heard.teller.push(message));
await listeningBus((message) => {
  if (heard.hearer.push(message) < messages.length) return;
  process.stdout.write(JSON.stringify(heard), () => process.exit());
});
const stranger = await listeningBus(() => undefined, 'other');
stranger.relay('from another install');
await stranger.stop();
for (const message of messages) teller.relay(message);
