/** The small changes of state that folds are made of. */
import { replaced } from '../../lib/lists.js';
import { type Clock, type GameState, type Seat, seatAt, type Wait } from './game.js';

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

/** A seat's full time, from now. In a paused game that time has yet to begin. */
export function newWait(game: GameState, seat: number, at: number): Wait {
  const { turnSeconds } = game.settings;
  const deadline = turnSeconds === null ? null : (game.clock.pausedAt ?? at) + turnSeconds * 1000;
  return { seat, version: game.version, since: at, deadline };
}

/** Changes a seat's wait, if it has one. */
export function withWait(game: GameState, seat: number, change: (wait: Wait) => Wait): GameState {
  const waits = game.clock.waits.map((wait) => (wait.seat === seat ? change(wait) : wait));
  return withClock(game, { waits });
}

export function withoutOverdue(game: GameState, seat: number): GameState {
  return game.clock.overdue === seat ? withClock(game, { overdue: null }) : game;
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

/** Each wait goes on with the time that it had left. */
export function resumed(game: GameState, at: number): GameState {
  const paused = at - (game.clock.pausedAt ?? at);
  const waits = game.clock.waits.map(({ seat, deadline }) => {
    return { seat, version: game.version, since: at, deadline: later(deadline, paused) };
  });
  return withClock(withoutVotes(game), { waits, pausedAt: null });
}

export function uninvited(game: GameState, playerId: string): GameState {
  return { ...game, invited: game.invited.filter((it) => it.playerId !== playerId) };
}
