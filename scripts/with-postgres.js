// Runs a command with TEST_DATABASE_URL set to a Postgres server that lasts only as long as it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.js';

const [command, ...args] = process.argv.slice(2);
const postgres = await startPostgres({ max_connections: 300 });
try {
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  const child = spawn(command, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await postgres.destroy();
}
