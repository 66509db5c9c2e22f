import { asNamedValue, In, InputType, Out, OutputType } from '../../platform/api/index.js';
import { message } from '../../platform/words/message.js';
import { type Weekday, WEEKDAYS } from './calendar.js';

const TIME = { regex: /^([01]\d|2[0-3]):[0-5]\d$/, why: message('schedule.timeOfDay') };
const NONE = { nullable: true, example: null };

/** Takes `8:00`, `24:00`, and the `22:00:00` of a time input. */
function asTime(typed: string): string {
  return typed
    .trim()
    .replace(/^(\d\d?:\d\d):00$/, '$1')
    .padStart(5, '0')
    .replace('24:00', '00:00');
}

function asWeekday(typed: string): string {
  const day = asNamedValue(typed);
  return /^(mon|tues|wednes|thurs|fri|satur|sun)day$/.test(day) ? day.slice(0, 3) : day;
}

@OutputType('QuietHours', 'The same hours of every day, by the wall clock.')
class QuietHoursDto {
  @Out('string', 'When they begin.', { example: '22:00' })
  readonly from!: string;

  @Out('string', 'When they end.', { example: '08:00' })
  readonly to!: string;
}

@OutputType('Schedule', 'When a player sleeps or is away. Only they see it.')
export class ScheduleDto {
  @Out('string', 'Their IANA time zone. Null until they set a schedule.', {
    nullable: true,
    example: 'Europe/Lisbon',
  })
  readonly timeZone!: string | null;

  @Out(QuietHoursDto, 'Their quiet hours.', { nullable: true })
  readonly quietHours!: QuietHoursDto | null;

  @Out(['string'], 'Their quiet days.', { example: ['sun'] })
  readonly quietDays!: readonly string[];

  @Out(
    'time',
    'When the last change reaches the games that began before it, if it has yet to.',
    NONE,
  )
  readonly reachesGamesAt!: Date | null;

  @Out('time', 'When the vacation that they are on ends.', NONE)
  readonly vacationUntil!: Date | null;

  @Out('int', 'The vacation that they have not used in the last 365 days.', { example: 2_592_000 })
  readonly vacationSecondsLeft!: number;
}

@InputType('QuietHoursInput', 'At most 12 hours, which may run across midnight.')
class QuietHoursInput {
  @In('string', 'When they begin.', { pattern: TIME, tidy: asTime, example: '22:00' })
  readonly from!: string;

  @In('string', 'When they end.', { pattern: TIME, tidy: asTime, example: '08:00' })
  readonly to!: string;
}

@InputType('ScheduleInput', 'When you sleep. It replaces the whole of your schedule.')
export class ScheduleInput {
  @In('string', 'An IANA time zone.', { tidy: (it) => it.trim(), example: 'Europe/Lisbon' })
  readonly timeZone!: string;

  @In(QuietHoursInput, 'Your quiet hours; by default, none.', { optional: true })
  readonly quietHours?: QuietHoursInput | null;

  @In(['string'], 'Up to two whole days of the week.', {
    optional: true,
    max: 2,
    oneOf: WEEKDAYS,
    tidy: asWeekday,
  })
  readonly quietDays?: readonly Weekday[] | null;
}

@InputType('VacationInput', 'A vacation, from now.')
export class VacationInput {
  @In('time', 'When it ends.', { example: '2026-01-15T12:00:00.000Z' })
  readonly until!: Date;
}
