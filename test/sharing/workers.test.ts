import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Workers } from '../../dist/src/platform/workers/workers.js';
import { scratchFolder } from '../support/databases.js';

const file = join(scratchFolder(), 'work.mjs');
writeFileSync(
  file,
  `export const parse = (text) => JSON.parse(text);
   export const waitFor = (gate) => Atomics.wait(gate, 0, 0) && 'passed';`,
);
const script = pathToFileURL(file).href;
const PARSE = { script, name: 'parse' };
const WAIT = { script, name: 'waitFor', most: { ofOne: 3, called: 'waits' } };

let workers, gate;
beforeEach(() => {
  workers = new Workers({ botThreads: 1 });
  gate = new Int32Array(new SharedArrayBuffer(4));
});
afterEach(() => workers.onModuleDestroy());

const outcomeOf = (work, owner, input) =>
  workers.run(work, owner, () => input).catch(({ code, name }) => code ?? name);

test('two owners’ endless work holds up nobody else’s, and only their own surplus is refused', async () => {
  const held = ['a', 'a', 'a', 'b'].map((owner) => outcomeOf(WAIT, owner, gate));
  expect(await outcomeOf(WAIT, 'a', gate)).toBe('UNAVAILABLE');
  expect(await outcomeOf(PARSE, 'c', '7')).toBe(7);
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect(await Promise.all(held)).toEqual(held.map(() => 'passed'));
});

test('work past its time is ended, and its owner’s next goes on', async () => {
  const ended = outcomeOf({ ...WAIT, longestMs: 1 }, 'a', gate);
  expect([await outcomeOf(PARSE, 'a', '7'), await ended]).toEqual([7, 'UNAVAILABLE']);
});

test('a stop refuses the work under way and any later, and hides no other fault', async () => {
  expect(await outcomeOf(PARSE, 'a', '{')).toBe('SyntaxError');
  const underWay = outcomeOf(WAIT, 'a', gate);
  await new Promise(setImmediate);
  await workers.onModuleDestroy();
  expect([await underWay, await outcomeOf(PARSE, 'a', '7')]).toEqual([
    'UNAVAILABLE',
    'UNAVAILABLE',
  ]);
});
