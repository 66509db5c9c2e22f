/** Who has moved and who has walked away, in the games where that matters. */
import { teamOf } from '../../engine/index.js';
import { type GameState, hasEnded, seatAt, seatsAsOf, wasStopped } from './game.js';

export function withMoveBy(game: GameState, seat: number): GameState {
  const { conduct } = game;
  if (!conduct?.unmoved.includes(seat)) return game;
  return { ...game, conduct: { ...conduct, unmoved: conduct.unmoved.filter((it) => it !== seat) } };
}

export function withDeparture(game: GameState, seat: number): GameState {
  const { conduct } = game;
  if (!conduct || conduct.departed.includes(seat)) return game;
  return { ...game, conduct: { ...conduct, departed: [...conduct.departed, seat] } };
}

export function withReturn(game: GameState, seat: number): GameState {
  const { conduct } = game;
  if (!conduct || hasChangedHands(game, seat)) return game;
  const departed = conduct.departed.filter((it) => it !== seat);
  return { ...game, conduct: { ...conduct, departed } };
}

export function hasChangedHands({ substitutions = [] }: GameState, seat: number): boolean {
  return substitutions.some((it) => it.seat === seat);
}

/** Whether the game ended before every person had made a move, and so counts for nobody. */
export function endedEarly(game: GameState): boolean {
  return hasEnded(game) && (game.conduct?.unmoved.length ?? 0) > 0;
}

/** Whether a teammate whom the seat's person did not choose was the first of the team to go. */
export function wasDeserted({ settings, conduct }: GameState, seat: number): boolean {
  const { ruleset, partners = [] } = settings;
  const first = conduct?.departed.find((it) => teamOf(ruleset, it) === teamOf(ruleset, seat));
  if (first === undefined || first === seat) return false;
  return !partners.some((seats) => seats.includes(seat) && seats.includes(first));
}

/**
 * Who made one of the queue's games end early: those who let their time run out with no move made,
 * or else the first to go. Anyone may leave a game that they wanted rated, and that is not.
 */
export function earlyLeaversOf(game: GameState): string[] {
  const { settings, conduct } = game;
  if (!conduct || !settings.queued || settings.whyUnrated) return [];
  if (!endedEarly(game) || wasStopped(game)) return [];
  const absent = conduct.unmoved.filter((seat) => seatAt(game, seat).misses > 0);
  const blamed = absent.length > 0 ? absent : conduct.departed.slice(0, 1);
  return blamed.flatMap((seat) => seatsAsOf(game, 0)[seat]?.playerId ?? []);
}
