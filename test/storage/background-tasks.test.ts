import { BackgroundTasks } from '../../src/platform/background-tasks.js';
import { WallClock } from '../../src/platform/wall-clock.js';

let reports, tasks;

beforeEach(() => {
  jest.useFakeTimers();
  reports = [];
  tasks = new BackgroundTasks(
    {
      report: (task, { message }) => reports.push(`${task}: ${message}`),
    },
    new WallClock(),
  );
});

afterEach(() => jest.useRealTimers());

test('a run that never ends is logged and left behind, by later runs and by a stop', async () => {
  let runs = 0;
  tasks.every('poll', 1000, () => (++runs === 1 ? new Promise(() => null) : Promise.resolve()));
  await jest.advanceTimersByTimeAsync(100_000);
  expect([runs, reports]).toEqual([1, []]);
  await jest.advanceTimersByTimeAsync(30_000);
  expect(runs).toBeGreaterThan(1);
  expect(reports).toEqual(['poll: It has not ended in 120 s.']);
  await tasks.beforeApplicationShutdown();
});

test('work that throws before its first wait is logged, and runs again', async () => {
  tasks.every('poll', 1000, () => {
    throw new Error('At once');
  });
  await jest.advanceTimersByTimeAsync(2000);
  expect(reports).toEqual(['poll: At once', 'poll: At once']);
});
