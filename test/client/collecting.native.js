import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** A weak reference keeps its target until the task that made it has ended, so this waits first. */
export async function collectGarbage() {
  await setImmediate();
  gc();
  await setImmediate();
}
