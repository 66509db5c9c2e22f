/** The small changes of state that folds are made of. */
import { replaced } from '../../lib/lists.js';
import { type Clock, type GameState, type Seat, seatAt } from './game.js';

export const EMPTY_SEAT: Seat = {
  playerId: null,
  bot: null,
  resigned: false,
  autoPlay: false,
  wantsPause: false,
  misses: 0,
  captures: 0,
  decisionVersion: 0,
};

/** Gives the seat on turn its full time. In a paused game that time has yet to begin. */
export function asked(game: GameState, at: number): GameState {
  const { turnSeconds } = game.settings;
  const deadline = turnSeconds === null ? null : (game.clock.pausedAt ?? at) + turnSeconds * 1000;
  return withClock(game, { version: game.version, since: at, deadline });
}

export function later(time: number | null, milliseconds: number): number | null {
  return time === null ? null : time + milliseconds;
}

export function withSeat(game: GameState, seat: number, change: Partial<Seat>): GameState {
  return { ...game, seats: replaced(game.seats, seat, { ...seatAt(game, seat), ...change }) };
}

export function withClock(game: GameState, change: Partial<Clock>): GameState {
  return { ...game, clock: { ...game.clock, ...change } };
}

export function withEntropy(game: GameState, entropy: string | null): GameState {
  return entropy === null ? game : { ...game, entropy: [...game.entropy, entropy] };
}

export function withoutVotes(game: GameState): GameState {
  return { ...game, seats: game.seats.map((seat) => ({ ...seat, wantsPause: false })) };
}

export function uninvited(game: GameState, playerId: string): GameState {
  return { ...game, invited: game.invited.filter((it) => it.playerId !== playerId) };
}
