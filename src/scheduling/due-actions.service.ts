import { Injectable } from '@nestjs/common';
import { BotsService } from '../bots/bots.service.js';
import type { WrittenMove } from '../engine/index.js';
import { extendDeadline, missTurn, resign, STAND_IN } from '../games/model/absence.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import type { DueAction } from '../games/model/due-actions.js';
import type { NewEntry } from '../games/model/events.js';
import { type GameState, seatAt } from '../games/model/game.js';
import { moveBy } from '../games/model/moving.js';
import { warningOf } from '../games/model/notices.js';
import { callOff } from '../games/model/seating.js';
import type { Amendment } from '../games/store/game-writer.js';
import type { StoredGame } from '../games/store/stored-game.js';
import { readMove } from '../rulesets/move-input.js';
import { Outages } from './outages.js';

/** Works out what a due action comes to. It writes nothing, and holds no transaction while a bot thinks. */
@Injectable()
export class DueActionsService {
  constructor(
    private readonly bots: BotsService,
    private readonly outages: Outages,
  ) {}

  /** Null if there is nothing to do yet. */
  async plan(game: StoredGame, action: DueAction): Promise<NewEntry | Amendment | null> {
    const { state } = game;
    switch (action.kind) {
      case 'expire':
        return action.at <= Date.now() ? callOff(state, 'expired') : null;
      case 'bot':
        return moveBy(
          'bot',
          state,
          await this.move(seatAt(state, action.seat).bot ?? STAND_IN, state, action.seat),
        );
      case 'finish-turn':
        return moveBy('timeout', state, await this.move(STAND_IN, state, action.seat));
      case 'auto':
        return moveBy('auto', state, await this.move(STAND_IN, state, action.seat));
      case 'warn':
      case 'time-out':
        return this.watchClock(game, action.seat, action.at);
    }
  }

  private async watchClock(
    { id, state }: StoredGame,
    seat: number,
    dueAt: number,
  ): Promise<NewEntry | Amendment | null> {
    const { since, deadline, version } = state.clock;
    if (deadline === null) return null;
    // The time is read first: an outage that begins after it cannot have cost this deadline.
    const now = this.outages.now();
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
