import { Injectable } from '@nestjs/common';
import { BotsService } from '../bots/bots.service.js';
import type { BotLevel } from '../bots/strategy/index.js';
import type { WrittenMove } from '../engine/index.js';
import { extendDeadline, missTurn, resign, STAND_IN } from '../games/model/absence.js';
import type { Duty } from '../games/model/duties.js';
import type { Deed } from '../games/model/events.js';
import { type GameState, seatAt } from '../games/model/game.js';
import { moveBy, readMove } from '../games/model/moving.js';
import { warningOf } from '../games/model/notices.js';
import { callOff } from '../games/model/seating.js';
import type { Amendment } from '../games/store/game-writer.js';
import type { StoredGame } from '../games/store/stored-game.js';
import { Outages } from './outages.js';

/** Works out what a duty comes to. It writes nothing, and holds no transaction while a bot thinks. */
@Injectable()
export class DutiesService {
  constructor(
    private readonly bots: BotsService,
    private readonly outages: Outages,
  ) {}

  /** Null if there is nothing to do yet. */
  async plan(game: StoredGame, duty: Duty): Promise<Deed | Amendment | null> {
    const { state } = game;
    switch (duty.kind) {
      case 'expire':
        return duty.at <= Date.now() ? callOff(state, 'expired') : null;
      case 'bot':
        return moveBy(
          'bot',
          state,
          await this.move(seatAt(state, duty.seat).bot ?? STAND_IN, state, duty.seat),
        );
      case 'finish-turn':
        return moveBy('timeout', state, await this.move(STAND_IN, state, duty.seat));
      case 'auto':
        return moveBy('auto', state, await this.move(STAND_IN, state, duty.seat));
      case 'warn':
      case 'time-out':
        return this.watchClock(game, duty.seat, duty.at);
    }
  }

  private async watchClock(
    { id, state }: StoredGame,
    seat: number,
    dueAt: number,
  ): Promise<Deed | Amendment | null> {
    const { since, deadline, version } = state.clock;
    if (deadline === null) return null;
    // The time is read first: an outage that begins after it cannot have cost this deadline.
    const now = Date.now();
    const lost = await this.outages.timeLost(since, deadline);
    if (lost > 0) return extendDeadline(state, seat, lost);
    if (now < dueAt) return null;
    if (now < deadline) return { amend: { warned: version }, notices: warningOf(id, state) };
    if (state.settings.onTimeout === 'resign') return resign(state, seat, 'timeout');
    return missTurn(state, seat, await this.move(STAND_IN, state, seat));
  }

  private async move(level: BotLevel, state: GameState, seat: number): Promise<WrittenMove> {
    return readMove((await this.bots.choose(level, state, seat)).move);
  }
}
