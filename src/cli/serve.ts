import { startServer } from '../app/server.js';
import type { Config } from '../platform/config.js';

/** Less than the 30 seconds that Kubernetes and our compose files allow. */
const LONGEST_STOP_MS = 25_000;

export async function serve(config: Config): Promise<void> {
  // Listening first lets a signal that comes during the start end the service cleanly too.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  void signalled.then(() => setTimeout(giveUp, LONGEST_STOP_MS).unref());
  const server = await startServer(config);
  console.log(`Marbled is listening on ${server.url}`);

  await signalled;
  await server.stop();
}

function giveUp(): never {
  console.error(`marbled: Work was still under way ${LONGEST_STOP_MS / 1000} s after the signal.`);
  process.exit(1);
}
