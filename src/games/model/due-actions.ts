import { legalMovesWithin } from '../../engine/index.js';
import { DAY_MS } from '../../lib/durations.js';
import { noticeFor } from './clock.js';
import { type GameState, isDeserted, isPaused, openWaits, seatAt, type Wait } from './game.js';
import { isOverlong } from './log-limits.js';
import { type Plan, plannedMove } from './plans.js';
import { timeUpAt } from './time-limit.js';

const WAITING_DAYS = 14;
const DESERTED_DAYS = 30;

/** Something that the service itself must do for a game, and when. */
export type DueAction =
  | { readonly kind: 'expire' | 'abandon' | 'time-up'; readonly at: number }
  | {
      readonly kind: 'plan' | 'bot' | 'finish-turn' | 'auto' | 'warn' | 'time-out';
      readonly at: number;
      readonly seat: number;
    };

/** A game, with what its log does not say. */
export interface WatchedGame {
  readonly state: GameState;
  /** By seat: the version of the last wait whose deadline was announced as near. */
  readonly warned: readonly number[];
  readonly plans: readonly Plan[];
}

export function nextDueAction(game: WatchedGame): DueAction | null {
  const action = nextInPlay(game);
  const at = timeUpAt(game.state);
  return at !== null && at <= (action?.at ?? Infinity) ? { kind: 'time-up', at } : action;
}

function nextInPlay(game: WatchedGame): DueAction | null {
  const { state } = game;
  const lapsesAt = expiryOf(state);
  if (lapsesAt !== null)
    return { kind: state.status === 'waiting' ? 'expire' : 'abandon', at: lapsesAt };
  let soonest: DueAction | null = null;
  for (const wait of openWaits(state)) {
    const action = dueActionFor(game, wait);
    if (action && action.at < (soonest?.at ?? Infinity)) soonest = action;
  }
  return soonest;
}

/** When a table that does not fill, or a game to which nobody returns, is given up. */
export function expiryOf(game: GameState): number | null {
  if (game.status === 'waiting') return game.createdAt + WAITING_DAYS * DAY_MS;
  if (!isDeserted(game) || isPaused(game)) return null;
  // A pause does not count.
  const times = game.clock.waits.map(({ since }) => since);
  return Math.max(game.clock.desertedAt ?? 0, ...times) + DESERTED_DAYS * DAY_MS;
}

export interface AwaitedPerson extends Pick<Wait, 'seat' | 'version' | 'deadline'> {
  readonly playerId: string;
}

/** The people whom the game is waiting for, without those for whom the service is about to move. */
export function awaitedPeople(game: GameState): AwaitedPerson[] {
  const people: AwaitedPerson[] = [];
  for (const { seat, version, deadline } of openWaits(game)) {
    const { playerId } = seatAt(game, seat);
    if (playerId !== null && !standInFor(game, seat))
      people.push({ playerId, seat, version, deadline });
  }
  return people;
}

function dueActionFor({ state, warned, plans }: WatchedGame, wait: Wait): DueAction | null {
  const { seat, since, deadline, version, timing } = wait;
  const kind = plannedMove(state, plans) ? 'plan' : standInFor(state, seat);
  if (kind) return { kind, at: since, seat };
  if (deadline === null) return null;
  if (warned[seat] === version) return { kind: 'time-out', at: deadline, seat };
  const at = timing?.remindAt ?? deadline - noticeFor(state.settings.turnSeconds ?? 0);
  return { kind: 'warn', at, seat };
}

function standInFor(game: GameState, seat: number): 'bot' | 'finish-turn' | 'auto' | null {
  const { bot, autoPlay } = seatAt(game, seat);
  if (bot || isOverlong(game)) return 'bot';
  if (game.clock.overdue === seat) return 'finish-turn';
  return autoPlay && legalMovesWithin(game.play, seat, 1)?.length === 1 ? 'auto' : null;
}
