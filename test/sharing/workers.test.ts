import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WorkerPool } from '../../dist/src/platform/workers.js';
import { scratchFolder } from '../support/databases.js';

test('a pool that stops refuses the task under way and later ones, and hides no other fault', async () => {
  const script = join(scratchFolder(), 'worker.mjs');
  writeFileSync(
    script,
    'export default (text) => text ? JSON.parse(text) : new Promise(() => {});',
  );
  const pool = new WorkerPool(pathToFileURL(script), 1);
  const codeOf = (task) => pool.run(task).catch(({ code, name }) => code ?? name);
  expect([await codeOf('7'), await codeOf('{')]).toEqual([7, 'SyntaxError']);

  const underWay = codeOf('');
  await pool.stop();
  expect([await underWay, await codeOf('7')]).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
});
