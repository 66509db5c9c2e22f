import { FairQueue } from '../../src/lib/fair-queue.js';
import { outcomeOf } from '../../src/notices/webhooks/retries.js';
import { slotsFor } from '../../src/notices/webhooks/send-slots.js';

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
    const ask = (owner, ms) => queue.run(owner, async () => ([time, order] = [time + ms, order + owner]));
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
    expect([most, queue.size]).toEqual([2, 0]);
  });
});

describe('attempts at webhooks', () => {
  const hook = (player, number = 0) => ({ id: `${player}-${number}`, playerId: player });

  test('are at most 16 for one hook', () => {
    const [slow, other] = [hook('a'), hook('a', 1)];
    const slots = slotsFor(
      [slow, other],
      times(15, () => slow),
    );
    expect(Object.fromEntries(slots)).toEqual({ [slow.id]: 1, [other.id]: 16 });
  });

  test('leave room for a newcomer when silent receivers hold all that is shared', () => {
    const silent = times(40, (n) => hook(`p${n % 4}`, n));
    const underWay = [...slotsFor(silent, [])].flatMap(([id, count]) =>
      times(count, () => silent.find((it) => it.id === id)),
    );
    expect(underWay).toHaveLength(512);
    expect([...slotsFor([...silent, hook('new')], underWay)]).toEqual([['new-0', 1]]);
  });

  test.each([
    ['120', 120],
    ['999999999999999999999', 21_600],
    ['Fri, 31 Dec 9999 23:59:59 GMT', 21_600],
    ['Thu, 01 Jan 1970 00:00:00 GMT', 0],
    ['soon', 0],
    [undefined, 0],
  ])('pause after Retry-After: %s for %d s', (retryAfter, pauseSeconds) => {
    expect(outcomeOf({ status: 429, retryAfter }, 0)).toMatchObject({
      status: 'pending',
      pauseSeconds,
    });
  });

  test('end with the eighteenth', () => {
    const statuses = [16, 17].map((earlier) => outcomeOf('No answer came.', earlier).status);
    expect(statuses).toEqual(['pending', 'failed']);
  });
});
