import { Injectable } from '@nestjs/common';
import { BotsService } from '../bots/bots.service.js';
import type { WrittenMove } from '../engine/index.js';
import { missTurn, refundTime, resign, STAND_IN } from '../games/model/absence.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import type { DueAction } from '../games/model/due-actions.js';
import type { Actor, NewEntry } from '../games/model/events.js';
import { type GameState, openWaits, seatAt, waitOf } from '../games/model/game.js';
import { moveBy } from '../games/model/moving.js';
import { warningsOf } from '../games/model/notices.js';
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
        return this.moveFor('bot', state, action.seat);
      case 'finish-turn':
        return this.moveFor('timeout', state, action.seat);
      case 'auto':
        return this.moveFor('auto', state, action.seat);
      case 'warn':
      case 'time-out':
        return this.watchClock(game, action.seat, action.at);
    }
  }

  private async watchClock(
    { id, state, warned }: StoredGame,
    seat: number,
    dueAt: number,
  ): Promise<NewEntry | Amendment | null> {
    const { deadline = null, version = 0 } = waitOf(state, seat) ?? {};
    if (deadline === null) return null;
    // The time is read first: an outage that begins after it cannot have cost this deadline.
    const now = this.outages.now();
    const refund = refundTime(state, await this.timeLostIn(state));
    if (refund) return refund;
    if (now < dueAt) return null;
    if (now < deadline)
      return { amend: { warned: version }, notices: warningsOf(id, state, warned, version) };
    if (state.settings.onTimeout === 'resign') return resign(state, seat, 'timeout');
    return missTurn(state, seat, await this.move(STAND_IN, state, seat));
  }

  /** By seat. A bot's own seat has a deadline too, but no use for one. */
  private async timeLostIn(state: GameState): Promise<Map<number, number>> {
    const lost = new Map<number, number>();
    for (const { seat, since, deadline } of openWaits(state)) {
      if (deadline !== null && !seatAt(state, seat).bot)
        lost.set(seat, await this.outages.timeLost(since, deadline));
    }
    return lost;
  }

  private async moveFor(by: Actor, state: GameState, seat: number): Promise<NewEntry> {
    const level = seatAt(state, seat).bot ?? STAND_IN;
    return moveBy(by, state, seat, await this.move(level, state, seat));
  }

  private async move(level: BotLevel, state: GameState, seat: number): Promise<WrittenMove> {
    return readMove((await this.bots.choose(level, state, seat)).move);
  }
}
