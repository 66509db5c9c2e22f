import { legalMovesOf } from '../../engine/index.js';
import { DAY_MS } from './absence.js';
import { type GameState, openWaits, seatAt, type Wait } from './game.js';
import { isOverlong } from './log-limits.js';

const WAITING_DAYS = 14;

/** Something that the service itself must do for a game, and when. */
export type DueAction =
  | { readonly kind: 'expire'; readonly at: number }
  | {
      readonly kind: 'bot' | 'finish-turn' | 'auto' | 'warn' | 'time-out';
      readonly at: number;
      readonly seat: number;
    };

/** `warned` is the version of the last waits whose deadlines were announced as near. */
export function nextDueAction(game: GameState, warned: number): DueAction | null {
  if (game.status === 'waiting')
    return { kind: 'expire', at: game.createdAt + WAITING_DAYS * DAY_MS };
  let soonest: DueAction | null = null;
  for (const wait of openWaits(game)) {
    const action = dueActionFor(game, wait, warned);
    if (action && action.at < (soonest?.at ?? Infinity)) soonest = action;
  }
  return soonest;
}

export interface AwaitedPerson extends Wait {
  readonly playerId: string;
}

/** The people whom the game is waiting for, without those for whom the service is about to move. */
export function awaitedPeople(game: GameState): AwaitedPerson[] {
  return openWaits(game).flatMap((wait) => {
    const { playerId } = seatAt(game, wait.seat);
    return playerId === null || standInFor(game, wait.seat) ? [] : { ...wait, playerId };
  });
}

function dueActionFor(game: GameState, wait: Wait, warned: number): DueAction | null {
  const { seat, since, deadline, version } = wait;
  const kind = standInFor(game, seat);
  if (kind) return { kind, at: since, seat };
  if (deadline === null) return null;
  if (warned >= version) return { kind: 'time-out', at: deadline, seat };
  const notice = Math.min(DAY_MS, ((game.settings.turnSeconds ?? 0) * 1000) / 4);
  return { kind: 'warn', at: deadline - notice, seat };
}

function standInFor(game: GameState, seat: number): 'bot' | 'finish-turn' | 'auto' | null {
  const { bot, autoPlay } = seatAt(game, seat);
  if (bot || isOverlong(game)) return 'bot';
  if (game.clock.overdue === seat) return 'finish-turn';
  return autoPlay && legalMovesOf(game.play, seat).length === 1 ? 'auto' : null;
}
