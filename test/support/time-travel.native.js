import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { clock } from './movable-clock.native.js';

let source;

/** Give it among a service's `imports`, on the embedded database, whose clock is the process's own. */
export class TimeTravelModule {}

const useFactory = (given) => (source = given);
Module({ providers: [{ provide: 'the database', inject: [DataSource], useFactory }] })(
  TimeTravelModule,
);

export const now = () => clock.now();

export const query = (text, values) => source.query(text, values);

/** Puts the clock forward as if the service had run all the while, so that it sees no outage. */
export function travelTo(time) {
  // This holds the only connection, so no beat can come between the two.
  return source.transaction(async (manager) => {
    skipTo(time);
    await manager.query('UPDATE heartbeat SET beat_at = clock_timestamp()');
  });
}

/** Puts the clock forward as if the service had been down. */
export function skipTo(time) {
  clock.set(Math.max(time, clock.now()));
}

export function comeBack() {
  clock.reset();
}
