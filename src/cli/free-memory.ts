import { Session } from 'node:inspector/promises';
import { setImmediate } from 'node:timers/promises';

/**
 * Gives the system back what garbage holds, and shrinks the heap. An idle V8 waits 100 seconds
 * before it does so. The session is within this process, and opens no port.
 */
export async function freeMemory(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // V8 answers while it holds a lock that disconnecting takes too.
  await setImmediate();
  session.disconnect();
}
