/** Runs one heavy user, in a process of its own so that it does not delay the one that measures. */
import { statuses } from './client.js';
import { HEAVY_USERS } from './heavy-users.js';

const [name, scene] = process.argv.slice(2);
process.on('message', () => process.send(statuses)).on('disconnect', () => process.exit());
const load = await HEAVY_USERS[name](JSON.parse(scene));
for (const status in statuses) delete statuses[status];
process.send('ready');
await load();
