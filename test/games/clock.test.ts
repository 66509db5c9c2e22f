import { Clock } from '../../src/games/model/clock.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/lib/durations.js';
import { afterAwake, zoneNamed } from '../../src/players/schedules/calendar.js';
import {
  vacationLeft,
  withoutVacation,
  withVacation,
} from '../../src/players/schedules/vacations.js';
import { isQuietAt, randomSchedule } from '../support/calendars.js';
import { seededUniform } from '../support/chance.js';

/** Each is a day or two before some of the zones change their clocks. */
const EVES = [
  '2026-03-07',
  '2026-03-28',
  '2026-04-03',
  '2026-09-04',
  '2026-09-25',
  '2026-10-02',
  '2026-10-24',
  '2026-10-31',
];

test.each(Array.from({ length: 120 }, (_, seed) => seed))(
  'a clock agrees with a count of the minutes, through pauses and vacations (seed %i)',
  (seed) => {
    const below = seededUniform(seed);
    const minutes = (most) => (1 + below(most)) * MINUTE_MS;
    const calendar = { schedule: randomSchedule(below), vacations: [] };
    const [turn, bank] = [minutes(24 * 60), below(2) * minutes(12 * 60)];
    let now = Date.parse(EVES[below(EVES.length)]) + minutes(36 * 60);
    let [clock, isPaused] = [Clock.running(turn + bank, now), false];
    const counted = { turn, bank };
    const tick = () => {
      if (!isPaused && !isQuietAt(calendar, now))
        counted[counted.turn > 0 ? 'turn' : 'bank'] -= MINUTE_MS;
      now += MINUTE_MS;
    };
    const isOver = () => counted.turn + counted.bank === 0;

    for (let changes = below(6); changes > 0; changes--) {
      const until = now + minutes(10 * 60);
      while (now < until && !isOver()) tick();
      if (isOver()) break;
      const left = clock.leftAt(calendar, now);
      expect([left, Math.min(bank, left)]).toEqual([counted.turn + counted.bank, counted.bank]);

      const change = below(3);
      if (change === 0) isPaused = !isPaused;
      if (change === 1)
        calendar.vacations = withVacation(calendar.vacations, now, now + minutes(24 * 60));
      if (change === 2) calendar.vacations = withoutVacation(calendar.vacations, now);
      if (change === 0)
        clock = isPaused ? clock.stoppedAt(calendar, now) : Clock.running(left, now);
    }
    if (isPaused) [clock, isPaused] = [Clock.running(clock.leftAt(calendar, now), now), false];

    while (!isOver() || isQuietAt(calendar, now)) tick();
    expect(new Date(clock.reaches(calendar, 0))).toEqual(new Date(now));
  },
);

// prettier-ignore
test.each([
  ['across midnight', 'Europe/Lisbon', '22:00', '08:00', '2026-01-10T21:00Z', 2, '2026-01-11T09:00Z'],
  ['ending as quiet begins', 'Europe/Lisbon', '22:00', '08:00', '2026-01-10T21:00Z', 1, '2026-01-11T08:00Z'],
  ['in a half-hour zone', 'Asia/Kolkata', '22:00', '08:00', '2026-01-10T16:00Z', 1, '2026-01-11T03:00Z'],
  ['on a night that is an hour short', 'Europe/Berlin', '22:00', '08:00', '2026-03-28T20:00Z', 2, '2026-03-29T07:00Z'],
  ['on a night that is an hour long', 'Europe/Berlin', '22:00', '08:00', '2026-10-24T19:00Z', 2, '2026-10-25T08:00Z'],
  ['from a time that never comes', 'Europe/Berlin', '02:30', '08:00', '2026-03-29T00:00Z', 2, '2026-03-29T07:00Z'],
  ['up to a time that comes twice', 'Europe/Berlin', '22:00', '02:30', '2026-10-24T20:00Z', 1, '2026-10-25T02:00Z'],
])('quiet hours %s', (_case, timeZone, from, to, began, hours, due) => {
  const calendar = { schedule: { timeZone, quietHours: { from, to }, quietDays: [] }, vacations: [] };
  expect(new Date(afterAwake(calendar, Date.parse(began), hours * HOUR_MS))).toEqual(new Date(due));
});

test('a zone is an IANA name, in any letter case', () => {
  expect(
    ['europe/LISBON', 'UTC', 'Mars/Olympus', '+02:00', '2026-01-01T00:00Z', ''].map(zoneNamed),
  ).toEqual(['Europe/Lisbon', 'UTC', ...Array(4).fill(null)]);
});

test('vacations take 30 days in any 365, and days that were not used are kept', () => {
  const day = (count) => count * DAY_MS;
  const cutShort = withoutVacation(withVacation([], 0, day(30)), day(20));
  expect(vacationLeft(cutShort, day(100))).toBe(day(10));
  expect(() => withVacation(cutShort, day(100), day(110) + 1)).toThrow(
    'You have 10 whole days left',
  );
  const extended = withVacation(withVacation(cutShort, day(100), day(105)), day(104), day(110));
  expect(extended).toEqual([...cutShort, { from: day(100), until: day(110) }]);
  expect(() => withVacation(extended, day(364), day(366))).toThrow('over 30 days');
  expect(withVacation(extended, day(365), day(385))).toHaveLength(3);
});
