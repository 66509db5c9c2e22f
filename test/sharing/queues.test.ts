import { FairQueue } from '../../src/lib/fair-queue.js';
import { KeyedQueue } from '../../src/lib/keyed-queue.js';
import { pauseAskedBy } from '../../dist/src/notices/webhooks/post.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('a fair queue', () => {
  test('gives its owners turns, and what nobody waits for goes last', async () => {
    const queue = new FairQueue(1, { now: () => 0 });
    const order = [];
    const task = (name) => async () => order.push(name);
    await Promise.all([
      ...times(4, (n) => queue.run('a', task(`a${n}`))),
      queue.run('c', task('c0'), true),
      ...times(2, (n) => queue.run('b', task(`b${n}`))),
    ]);
    expect(order).toEqual(['a0', 'b0', 'a1', 'b1', 'a2', 'a3', 'c0']);
  });

  test('charges a task by its time, even to an owner who asks for one at a time', async () => {
    let [time, order] = [0, ''];
    const queue = new FairQueue(1, { now: () => time });
    const ask = (owner, ms) =>
      queue.run(owner, async () => ([time, order] = [time + ms, order + owner]));
    const quick = times(25, () => ask('q', 9));
    for (let count = 0; count < 3; count++) await ask('S', 99);
    await Promise.all(quick);
    expect(order).toMatch(/^qSq{9,10}Sq{9,10}Sq+$/);
  });

  test('keeps places free of one owner’s tasks, and of those that nobody waits for', async () => {
    const queue = new FairQueue(3, { mostOfOne: 1, mostBehind: 1 });
    const started = [];
    for (const name of ['a', 'a', 'behind 1', 'behind 2', 'b'])
      void queue.run(name, () => new Promise(() => started.push(name)), name.startsWith('behind'));
    await new Promise(setImmediate);
    expect(started).toEqual(['a', 'behind 1', 'b']);
  });

  test('keeps a place free of all those whose last task was long, and serves them in turn', async () => {
    let time = 0;
    const queue = new FairQueue(3, { mostOfOne: 1, mostSlow: 2, now: () => time });
    const [started, ends] = [[], []];
    const ask = (owner) =>
      queue.run(owner, () => new Promise((end) => started.push(owner) && ends.push(end)));
    const endNext = async (count) => {
      for (const end of ends.splice(0, count)) end();
      await new Promise(setImmediate);
    };
    for (const owner of 'abcabc') void ask(owner);
    await endNext(0);
    time += 1000;
    await endNext(3);
    void ask('quick');
    await endNext(0);
    expect(started.slice(3)).toEqual(['a', 'b', 'quick']);
    await endNext(1);
    expect(started.slice(6)).toEqual(['c']);
  });

  test('runs only so many at once, and a failure frees its place', async () => {
    const queue = new FairQueue(2);
    let [running, most] = [0, 0];
    const failing = async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      throw new Error('It failed');
    };
    const settled = await Promise.allSettled(times(7, () => queue.run('a', failing)));
    expect(settled.map(({ status }) => status)).toEqual(times(7, () => 'rejected'));
    expect([most, queue.awaited]).toEqual([2, 0]);
  });
});

test('a keyed queue runs one key’s tasks in order, past a failure, and holds up no other key', async () => {
  const [queue, order] = [new KeyedQueue(), []];
  let fail;
  const first = queue.run('a', () => new Promise((_, reject) => (fail = reject)));
  const later = times(2, (n) => queue.run('a', async () => order.push(`a${n}`)));
  await queue.run('b', async () => order.push('b'));
  fail(new Error('Failed'));
  await expect(first).rejects.toThrow('Failed');
  await Promise.all([...later, queue.run('a', async () => order.push('a2'))]);
  await queue.run('a', async () => order.push('a3'));
  expect(order).toEqual(['b', 'a0', 'a1', 'a2', 'a3']);
});

test.each([
  ['120', 120],
  ['999999999999999999999', 21_600],
  ['Fri, 31 Dec 9999 23:59:59 GMT', 21_600],
  ['Thu, 01 Jan 1970 00:00:00 GMT', 0],
  ['soon', 0],
  [undefined, 0],
])('a receiver that answers Retry-After: %s is left alone for %d s', (retryAfter, seconds) => {
  const now = Date.UTC(2026, 0);
  expect(((pauseAskedBy({ status: 429, retryAfter }, now) ?? now) - now) / 1000).toBe(seconds);
});
