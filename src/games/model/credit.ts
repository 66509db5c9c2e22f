/** Who gets the credit for a win. */
import { seatsOfTeam, teamOf } from '../../engine/index.js';
import type { Actor } from './events.js';
import { type GameState, isInPlay, type Seat, seatAt } from './game.js';

/** A move that auto-play made was forced, so it counts for neither side. */
const BOT_LEAD: Partial<Record<Actor, number>> = { bot: 1, timeout: 1, player: -1, plan: -1 };

export function botLeadAfter({ botLead = 0 }: Seat, by: Actor): number {
  return botLead + (BOT_LEAD[by] ?? 0);
}

/** Whether a bot made more of the seat's moves than its person did. */
export function wasMostlyBot({ botLead = 0 }: Seat): boolean {
  return botLead > 0;
}

/**
 * Whether the seat's team won, and its person did not resign. A correction may name a team whose
 * people have all resigned, and then they have won. Ratings also ask who played.
 */
export function hasEarnedWin(game: GameState, seat: number): boolean {
  const { ruleset } = game.settings;
  const team = teamOf(ruleset, seat);
  if (game.play.result?.winner !== team) return false;
  if (!seatAt(game, seat).resigned) return true;
  const hasPlayedOn = seatsOfTeam(ruleset, team).some((it) => isInPlay(seatAt(game, it)));
  return game.corrections !== undefined && !hasPlayedOn;
}
