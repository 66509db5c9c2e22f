import { Injectable } from '@nestjs/common';
import { BotsService } from '../bots/bots.service.js';
import type { WrittenMove } from '../engine/index.js';
import { abandon, missTurn, refundTime, resign, STAND_IN } from '../games/model/absence.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import type { DueAction } from '../games/model/due-actions.js';
import type { Actor, NewEntry } from '../games/model/events.js';
import { type GameState, openWaits, seatAt, waitOf } from '../games/model/game.js';
import { moveBy } from '../games/model/moving.js';
import { warningOf } from '../games/model/notices.js';
import { plannedMove } from '../games/model/plans.js';
import { callOff } from '../games/model/seating.js';
import { endOnTime, refundLimit } from '../games/model/time-limit.js';
import { retimed } from '../games/model/timing.js';
import type { Amendment } from '../games/store/game-writer.js';
import type { StoredGame } from '../games/store/stored-game.js';
import { Timekeeper } from '../games/store/timekeeper.js';
import { WallClock } from '../platform/wall-clock.js';
import { awakeWithin } from '../players/schedules/calendar.js';
import { readMove } from '../rulesets/move-input.js';
import { Heartbeat } from './heartbeat.js';
import { Outages } from './outages.js';

/** Works out what a due action comes to. It writes nothing, and holds no transaction while a bot thinks. */
@Injectable()
export class DueActionsService {
  constructor(
    private readonly bots: BotsService,
    private readonly heartbeat: Heartbeat,
    private readonly outages: Outages,
    private readonly timekeeper: Timekeeper,
    private readonly clock: WallClock,
  ) {}

  /** Null if there is nothing to do yet. */
  async decide(game: StoredGame, action: DueAction): Promise<NewEntry | Amendment | null> {
    const { state } = game;
    switch (action.kind) {
      case 'expire':
        return action.at <= this.clock.now() ? callOff(state, 'expired') : null;
      case 'abandon':
        return action.at <= this.clock.now() ? abandon(state) : null;
      case 'time-up':
        return this.watchLimit(state, action.at);
      case 'plan': {
        const written = plannedMove(state, game.plans);
        return written && moveBy('plan', state, action.seat, written);
      }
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

  private async watchLimit(state: GameState, dueAt: number): Promise<NewEntry | null> {
    await this.heartbeat.refresh();
    const now = this.heartbeat.now();
    return (await this.limitRefundIn(state)) ?? (now < dueAt ? null : endOnTime(state));
  }

  /** Outages are known only while some turn has a deadline. */
  private async limitRefundIn({ clock: { limit }, settings }: GameState): Promise<NewEntry | null> {
    if (!limit || settings.turnSeconds === null) return null;
    const outages = await this.outages.between(limit.since, limit.endsAt);
    return refundLimit(outages.reduce((sum, { from, until }) => sum + until - from, 0));
  }

  private async watchClock(
    { id, state, warned }: StoredGame,
    seat: number,
    dueAt: number,
  ): Promise<NewEntry | Amendment | null> {
    const wait = waitOf(state, seat);
    if (!wait?.deadline) return null;
    // The time is read first: an outage that begins after it cannot have cost this deadline.
    const now = this.heartbeat.now();
    const refund =
      refundTime(state, await this.timeLostIn(state, now)) ?? (await this.limitRefundIn(state));
    if (refund) return refund;
    if (now < dueAt) return null;
    const moved = retimed(state, seat, await this.timekeeper.calendarFor(state, wait, now), now);
    if (moved) return moved;
    if (now < wait.deadline) {
      const amend = {
        warned: state.seats.map((_, it) => (it === seat ? wait.version : (warned[it] ?? 0))),
      };
      return { amend, notices: warningOf(id, state, seat) };
    }
    if (state.settings.onTimeout === 'resign') return resign(state, seat, 'timeout');
    return missTurn(state, seat, await this.move(STAND_IN, state, seat));
  }

  /** By seat: the time for which its clock ran while the service was down. */
  private async timeLostIn(state: GameState, now: number): Promise<Map<number, number>> {
    const lost = new Map<number, number>();
    for (const wait of openWaits(state)) {
      if (wait.deadline === null || seatAt(state, wait.seat).bot) continue;
      const outages = await this.outages.between(wait.since, wait.deadline);
      if (outages.length === 0) continue;
      const calendar = await this.timekeeper.calendarFor(state, wait, now);
      lost.set(
        wait.seat,
        outages.reduce((sum, span) => sum + awakeWithin(calendar, span), 0),
      );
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
