/** The small changes of state that folds are made of. */
import { replaced } from '../../lib/lists.js';
import { bankOf, type GameState, type Seat, seatAt, type TableClock, type Wait } from './game.js';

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

/** Sets a seat's clock. The turn's own time goes first, so the bank is whatever is left of it after that. */
export function withTimeLeft(
  game: GameState,
  seat: number,
  left: number,
  at: number,
  running?: { readonly deadline: number; readonly remindAt: number },
): GameState {
  const banked = withSeat(game, seat, { bank: Math.min(bankOf(game, seat), left) });
  return withWait(banked, seat, (wait) => ({
    ...wait,
    since: at,
    deadline: running?.deadline ?? wait.deadline,
    timing: { began: wait.timing?.began ?? at, left, remindAt: running?.remindAt ?? null },
  }));
}

/** The seat is open again. */
export function vacated(game: GameState, seat: number): GameState {
  const isHost = seatAt(game, seat).playerId === game.settings.hostId;
  return withSeat(isHost ? { ...game, hasHostLeft: true } : game, seat, EMPTY_SEAT);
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

export function withClock(game: GameState, change: Partial<TableClock>): GameState {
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
  const waits = game.clock.waits.map((wait) => {
    return { ...wait, version: game.version, since: at, deadline: later(wait.deadline, paused) };
  });
  return withClock(withoutVotes(withLaterLimit(game, paused, at)), { waits, pausedAt: null });
}

export function withLaterLimit(game: GameState, milliseconds: number, at: number): GameState {
  const { limit } = game.clock;
  return limit
    ? withClock(game, { limit: { since: at, endsAt: limit.endsAt + milliseconds } })
    : game;
}

export function started(game: GameState, at: number): GameState {
  const { gameSeconds, ratingRules, queued } = game.settings;
  const unmoved = game.seats.flatMap(({ playerId }, seat) => (playerId ? seat : []));
  const playing: GameState = {
    ...game,
    status: 'playing',
    invited: [],
    startedAt: at,
    ...((ratingRules !== undefined || queued) && { conduct: { unmoved, departed: [] } }),
  };
  if (!gameSeconds) return playing;
  return withClock(playing, { limit: { since: at, endsAt: at + gameSeconds * 1000 } });
}

/** Drops the invitations to take over these seats. */
export function withoutOffersOf(game: GameState, seats: readonly number[]): GameState {
  const invited = game.invited.filter(({ heldSeat }) => !seats.some((it) => it === heldSeat));
  return invited.length < game.invited.length ? { ...game, invited } : game;
}

export function uninvited(game: GameState, playerId: string): GameState {
  return { ...game, invited: game.invited.filter((it) => it.playerId !== playerId) };
}
