/** What is done to the embedded database's disk, through the file that `failing-disk.js` reads. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { expectLogged, untilHealthy } from './faults.js';
import type { Instance } from './instance.js';
import { until } from './rig.js';
import { call } from './transports.js';

const PATIENCE_MS = 30_000;

/** No file can grow. A table meets that first, unless the write-ahead log needs a new file. */
export async function fillDisk(instance: Instance, disk: string) {
  writeFileSync(disk, 'full');
  const isHealthy = async () => !(await call(`${instance.url}/health`)).code;
  await until('health shows the full disk', async () => !(await isHealthy()), PATIENCE_MS);
  writeFileSync(disk, '');
  await until('it recovers or ends', () => !instance.isRunning || isHealthy(), PATIENCE_MS);
  if (instance.isRunning) await expectLogged([instance], /No space left on device/);
  else await startAgain(instance, /No space left on device/);
}

/** The write-ahead log cannot be written or flushed. */
export async function failDisk(instance: Instance, disk: string, way: string, reason: RegExp) {
  writeFileSync(disk, way);
  await until('the instance ends', () => !instance.isRunning, PATIENCE_MS);
  writeFileSync(disk, '');
  await startAgain(instance, reason);
}

async function startAgain(instance: Instance, reason: RegExp) {
  const [lastWords, end] = instance.complaints.splice(-2);
  assert.match(lastWords, reason);
  assert.equal(end, 'It ended by itself, with 1');
  await instance.start();
  await untilHealthy([instance]);
}
