import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Vacation } from './calendar.js';
import type { ScheduleChange } from './schedule-changes.js';

/** A player's quiet time. No log holds it, so it goes with the account. */
@Entity('calendars')
export class CalendarRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'calendars_pk' })
  playerId!: string;

  /** The last few, oldest first, since a turn keeps the one that it began under. */
  @Column('json')
  schedules!: ScheduleChange[];

  @Column('json')
  vacations!: Vacation[];
}
