import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Node's options for a process that `memoryNow` is to measure. It needs an IPC channel too. */
export const PROBE = ['--expose-gc', '--import', import.meta.resolve('./memory-probe.js')];

/** Bytes in use, after garbage collection. */
export async function memoryNow(child: ChildProcess) {
  child.send('measure');
  const [usage] = await once(child, 'message');
  return { resident: usage.rss as number, heap: (usage.heapUsed + usage.external) as number };
}
