import { Injectable } from '@nestjs/common';
import { seatOf, waitOf } from '../games/model/game.js';
import { hasRoomInLog } from '../games/model/log-limits.js';
import { retimed } from '../games/model/timing.js';
import { GameWriter } from '../games/store/game-writer.js';
import { MemberStore } from '../games/store/member.store.js';
import { isReadable, type StoredGame } from '../games/store/stored-game.js';
import { Timekeeper } from '../games/store/timekeeper.js';
import type { Caller } from '../identity/caller.js';
import { Pacer } from '../platform/pacer.js';
import { WallClock } from '../platform/wall-clock.js';
import type { ScheduleDto } from '../players/schedules/schedules.dto.js';
import { Schedules } from '../players/schedules/schedules.js';

const GAMES_AT_ONCE = 50;

/** A vacation applies at once, so it moves the deadlines of the turns that are waiting. */
@Injectable()
export class VacationsService {
  constructor(
    private readonly schedules: Schedules,
    private readonly members: MemberStore,
    private readonly timekeeper: Timekeeper,
    private readonly writer: GameWriter,
    private readonly pacer: Pacer,
    private readonly clock: WallClock,
  ) {}

  /** A deadline that this misses, by a crash or a race, is moved by the scheduler before it can pass. */
  async set(caller: Caller, until: Date | null): Promise<ScheduleDto> {
    const { playerId } = caller;
    const schedule = await this.schedules.setVacation(playerId, until);
    const filter = { playerId, statuses: ['playing'] as const, limit: GAMES_AT_ONCE };
    let games = await this.members.newest(filter, null);
    for (let last = games.at(-1); last; last = games.at(-1)) {
      for (const game of games.filter(isReadable)) await this.retime(caller, game);
      games = await this.members.newest(filter, last.id);
    }
    return schedule;
  }

  private async retime(caller: Caller, { id, state }: StoredGame): Promise<void> {
    const seat = seatOf(state, caller.playerId);
    const wait = seat !== null && waitOf(state, seat);
    if (!wait || !state.settings.quietTime || !hasRoomInLog(state)) return;
    await this.pacer.turn(caller);
    const calendar = await this.timekeeper.calendarFor(state, wait, this.clock.now());
    await this.writer.change(id, null, (game, now) =>
      waitOf(game.state, seat)?.timing?.began === wait.timing?.began
        ? retimed(game.state, seat, calendar, now)
        : null,
    );
  }
}
