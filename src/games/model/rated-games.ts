/** Which games may be rated, and what each player is taken to have achieved in one. */
import { teamOf } from '../../engine/index.js';
import { invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { wasMostlyBot } from './credit.js';
import type { Settings } from './events.js';
import { type GameState, hasEnded, isAway, type Seat, wasStopped } from './game.js';

/** `uncredited` is a win or a draw that a bot mostly played. */
export const OUTCOMES = ['win', 'loss', 'draw', 'uncredited'] as const;

export interface RatedSeat {
  readonly playerId: string;
  readonly team: number;
  readonly outcome: (typeof OUTCOMES)[number];
}

/** Refuses whatever would make a result say less about the players. */
export function requireRatable(
  { ruleset, origin, hints }: Pick<Settings, 'ruleset' | 'origin' | 'hints'>,
  hasBots: boolean,
): void {
  const refuse = (what: 'setup' | 'seed' | 'hints' | 'bots' | 'house'): never => {
    throw invalidInput('rated', message('rated.takesNo', { what }));
  };
  if (origin !== 'normal') refuse(origin === 'setup' ? 'setup' : 'seed');
  if (hints) refuse('hints');
  if (hasBots) refuse('bots');
  if (ruleset.house) refuse('house');
}

/** Every seat's outcome, or null unless the game is rated and was played to an end. */
export function ratedSeatsOf(game: GameState): RatedSeat[] | null {
  const { settings, seats, startedAt, play } = game;
  if (!settings.rated || startedAt === null || !hasEnded(game) || wasStopped(game)) return null;
  const teamAt = (seat: number): number => teamOf(settings.ruleset, seat);
  const stayed = new Set(seats.flatMap((it, seat) => (hasForfeited(it) ? [] : teamAt(seat))));
  // With no winner, or one whose people have all gone, those who stayed share first place.
  const winner = play.result?.winner ?? null;
  const first = winner !== null && stayed.has(winner) ? new Set([winner]) : stayed;

  return seats.map((it, seat): RatedSeat => {
    const [{ playerId }, team] = [it, teamAt(seat)];
    if (playerId === null) throw new Error(`Seat ${seat} of a rated game has no person`);
    if (hasForfeited(it) || !first.has(team)) return { playerId, team, outcome: 'loss' };
    if (wasMostlyBot(it)) return { playerId, team, outcome: 'uncredited' };
    return { playerId, team, outcome: first.size === 1 ? 'win' : 'draw' };
  });
}

/** A ban and a deletion are resignations too. */
function hasForfeited(seat: Seat): boolean {
  return seat.resigned || isAway(seat);
}
