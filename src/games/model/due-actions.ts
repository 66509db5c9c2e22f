import { legalMoves } from '../../engine/index.js';
import { DAY_MS } from './absence.js';
import { type GameState, seatAt, seatToAct } from './game.js';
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

/** `warned` is the version of the last wait whose deadline was announced as near. */
export function nextDueAction(game: GameState, warned: number): DueAction | null {
  if (game.status === 'waiting')
    return { kind: 'expire', at: game.createdAt + WAITING_DAYS * DAY_MS };
  const seat = seatToAct(game);
  if (seat === null) return null;
  const { since, deadline, version } = game.clock;
  const kind = standInFor(game, seat);
  if (kind) return { kind, at: since, seat };
  if (deadline === null) return null;
  if (warned === version) return { kind: 'time-out', at: deadline, seat };
  const notice = Math.min(DAY_MS, ((game.settings.turnSeconds ?? 0) * 1000) / 4);
  return { kind: 'warn', at: deadline - notice, seat };
}

/** The person whom the game is waiting for, unless the service is about to move for them. */
export function awaitedPlayer(game: GameState): string | null {
  const seat = seatToAct(game);
  return seat === null || standInFor(game, seat) ? null : seatAt(game, seat).playerId;
}

function standInFor(game: GameState, seat: number): 'bot' | 'finish-turn' | 'auto' | null {
  const { bot, autoPlay } = seatAt(game, seat);
  if (bot || isOverlong(game)) return 'bot';
  if (game.clock.overdue) return 'finish-turn';
  return autoPlay && legalMoves(game.play).length === 1 ? 'auto' : null;
}
