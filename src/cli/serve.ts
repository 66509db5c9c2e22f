import { startServer } from '../app/server.js';
import type { Config } from '../platform/config.js';

const LONGEST_STOP_MS = 25_000;

export async function serve(config: Config): Promise<void> {
  // Listening first lets a signal that comes during the start end the service cleanly too.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const server = await startServer(config);
  console.log(`Marbled is listening on ${server.url}`);

  await signalled;
  setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
  await server.stop();
}
