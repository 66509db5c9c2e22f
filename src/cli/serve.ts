import { createRequire } from 'node:module';
import { pino } from 'pino';
import { VERSION } from '../app/package.js';
import type * as Service from '../app/server.js';
import type { Config } from '../platform/config.js';
import { hasEmbedded } from '../platform/database/embedded-folder.js';
import { freeMemory } from './free-memory.js';
import { applyHeapSettings } from './heap-settings.js';

/** Less than the 30 seconds that Kubernetes and our compose files allow. */
const LONGEST_STOP_MS = 25_000;

export async function serve(config: Config): Promise<void> {
  // Listening first lets a signal that comes during the start end the service cleanly too.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  void signalled.then(() => setTimeout(giveUp, LONGEST_STOP_MS).unref());
  announce(config);
  // `import()` would read thousands of modules through the thread pool, for a quarter more CPU.
  const { startServer } = createRequire(import.meta.url)('../app/server.js') as typeof Service;
  const server = await startServer(config);
  applyHeapSettings();
  await freeMemory();
  console.log(`Marbled is listening on ${server.url}`);

  await signalled;
  await server.stop();
}

/** Programs take the address from standard output's first line, and standard error for the log. */
function announce({ databaseUrl, dataDir, logLevel }: Config): void {
  const embedded = (): string => `${hasEmbedded(dataDir) ? 'the' : 'a new'} database in ${dataDir}`;
  const line = `Marbled ${VERSION} is starting, with ${databaseUrl ? 'Postgres' : embedded()}`;
  if (process.stderr.isTTY) console.error(line);
  else pino({ level: logLevel }, { write: (json) => console.error(json.trimEnd()) }).info(line);
}

function giveUp(): never {
  console.error(`marbled: Work was still under way ${LONGEST_STOP_MS / 1000} s after the signal.`);
  process.exit(1);
}
