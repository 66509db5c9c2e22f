import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { DAY_MS } from '../../lib/durations.js';
import { invalidInput } from '../../platform/errors.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { message } from '../../platform/words/message.js';
import { lockPlayer } from '../lock-player.js';
import { CalendarRow } from './calendar.entity.js';
import {
  afterAwake,
  type Calendar,
  type Schedule,
  timeOfDay,
  WEEKDAYS,
  zoneNamed,
} from './calendar.js';
import { scheduleAt, withChange } from './schedule-changes.js';
import type { ScheduleDto, ScheduleInput } from './schedules.dto.js';
import { vacationAt, vacationLeft, withoutVacation, withVacation } from './vacations.js';

type Stored = Omit<CalendarRow, 'playerId'>;

const UNSET: Stored = { schedules: [{ from: 0, schedule: null }], vacations: [] };

/** Keeps each player's quiet hours, quiet days and vacations. */
@Injectable()
export class Schedules {
  constructor(
    @InjectRepository(CalendarRow) private readonly rows: Repository<CalendarRow>,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'calendars',
      exported: async (playerId) => ({ schedule: await this.view(playerId) }),
      onReset: 'keep',
    });
  }

  /** With the schedule that the player had at a moment, in a game of theirs `since` an earlier one, and every vacation. */
  async calendarOf(playerId: string, at: number, since = at): Promise<Calendar> {
    const { schedules, vacations } = await this.read(playerId);
    return { schedule: scheduleAt(schedules, at, since), vacations };
  }

  /** When the player's quiet hours or days end: `now`, if they are awake. A vacation stops no news. */
  async quietUntil(playerId: string, now: number): Promise<number> {
    return afterAwake({ ...(await this.calendarOf(playerId, now)), vacations: [] }, now, 0);
  }

  async view(playerId: string): Promise<ScheduleDto> {
    return viewOf(await this.read(playerId), this.clock.now());
  }

  setSchedule(playerId: string, input: ScheduleInput): Promise<ScheduleDto> {
    const schedule = scheduleFrom(input);
    return this.change(playerId, ({ schedules }, now) => ({
      schedules: withChange(schedules, schedule, now),
    }));
  }

  /** With null, it ends the vacation that is under way. */
  setVacation(playerId: string, until: Date | null): Promise<ScheduleDto> {
    return this.change(playerId, ({ vacations }, now) => ({
      vacations: until
        ? withVacation(vacations, now, until.getTime())
        : withoutVacation(vacations, now),
    }));
  }

  private async read(playerId: string): Promise<Stored> {
    return (await this.rows.findOneBy({ playerId })) ?? UNSET;
  }

  private change(
    playerId: string,
    decide: (stored: Stored, now: number) => Partial<Stored>,
  ): Promise<ScheduleDto> {
    return this.rows.manager.transaction(async (manager) => {
      // One player's changes take turns here.
      await lockPlayer(manager, playerId);
      const stored = (await manager.findOneBy(CalendarRow, { playerId })) ?? UNSET;
      const row = { ...stored, ...decide(stored, this.clock.now()), playerId };
      await manager.save(CalendarRow, row);
      return viewOf(row, this.clock.now());
    });
  }
}

function scheduleFrom({ timeZone: name, quietHours, quietDays }: ScheduleInput): Schedule {
  const timeZone = zoneNamed(name);
  if (!timeZone) throw invalidInput('timeZone', message('schedule.timeZone'));
  const length =
    quietHours && (timeOfDay(quietHours.to) - timeOfDay(quietHours.from) + DAY_MS) % DAY_MS;
  if (length === 0 || (length ?? 0) > DAY_MS / 2)
    throw invalidInput('quietHours', message('schedule.quietLength'));
  return {
    timeZone,
    quietHours: quietHours ? { from: quietHours.from, to: quietHours.to } : null,
    quietDays: WEEKDAYS.filter((day) => quietDays?.includes(day)),
  };
}

function viewOf({ schedules, vacations }: Stored, now: number): ScheduleDto {
  const vacation = vacationAt(vacations, now);
  const { heldUntil = 0 } = schedules.at(-1) ?? {};
  return {
    ...(schedules.at(-1)?.schedule ?? { timeZone: null, quietHours: null, quietDays: [] }),
    reachesGamesAt: heldUntil > now ? new Date(heldUntil) : null,
    vacationUntil: vacation ? new Date(vacation.until) : null,
    vacationSecondsLeft: Math.floor(vacationLeft(vacations, now) / 1000),
  };
}
