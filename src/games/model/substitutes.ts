/** Putting another person in a seat of a running game. */
import { teamOf } from '../../engine/index.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { withDeparture } from './conduct.js';
import type { Actor, GameEvent, NewEntry } from './events.js';
import { type GameState, isInvited, seatAt, seatEverOf, seatOf } from './game.js';
import {
  EMPTY_SEAT,
  newWait,
  uninvited,
  withoutOffersOf,
  withoutOverdue,
  withSeat,
  withWait,
} from './updates.js';

export const MOST_SUBSTITUTIONS = 32;

interface Takeover {
  readonly seat: number;
  readonly playerId: string;
}

/** Who acts, as the log has it. */
export interface Author {
  readonly by: Actor;
  readonly seat: number | null;
}

export function hasRoomForSubstitute({ substitutions = [] }: GameState): boolean {
  return substitutions.length < MOST_SUBSTITUTIONS;
}

export function canStillWin({ settings, play }: GameState, seat: number): boolean {
  return !play.conceded.includes(teamOf(settings.ruleset, seat));
}

/** Whoever has sat in another seat has seen its hand. */
export function canTakeOver(game: GameState, { seat, playerId }: Takeover): boolean {
  if (game.status !== 'playing' || !(seat in game.seats) || !hasRoomForSubstitute(game))
    return false;
  return seatOf(game, playerId) === null && (seatEverOf(game, playerId) ?? seat) === seat;
}

/** Seats the player at once. */
export function substitute(game: GameState, takeover: Takeover, author: Author): NewEntry | null {
  if (!isNeeded(game, takeover)) return null;
  const formerId = seatAt(game, takeover.seat).playerId;
  return entryOf({ type: 'PlayerSubstituted', ...takeover, formerId }, author);
}

export function inviteSubstitute(
  game: GameState,
  takeover: Takeover,
  author: Author,
): NewEntry | null {
  if (!isNeeded(game, takeover) || offeredSeatOf(game, takeover.playerId) === takeover.seat)
    return null;
  return entryOf({ type: 'SubstituteInvited', ...takeover }, author);
}

/** A player takes the seat that they were asked to. */
export function acceptSeat(
  game: GameState,
  playerId: string,
  wanted: { readonly seat?: number | null; readonly entropy?: string | null },
): NewEntry | null {
  const seat = wanted.seat ?? offeredSeatOf(game, playerId) ?? 0;
  if (wanted.entropy) throw invalidInput('entropy', 'a game that has begun takes no more.');
  if (seat !== offeredSeatOf(game, playerId))
    throw new ApiError('SEAT_TAKEN', message('seat.taken', { seat }));
  return substitute(game, { seat, playerId }, { by: 'player', seat });
}

export function uninviteSubstitute(game: GameState, playerId: string, author: Author): NewEntry {
  if (!isInvited(game, playerId)) throw new ApiError('NOT_FOUND', message('invitation.notTheirs'));
  return entryOf({ type: 'SubstituteUninvited', playerId }, author);
}

export function offeredSeatOf({ invited }: GameState, playerId: string | null): number | null {
  return invited.find((it) => it.playerId === playerId)?.heldSeat ?? null;
}

/** The fold of a substitution. A person's clock runs on, and one that a bot had in hand starts anew. */
export function substituted(game: GameState, { seat, playerId }: Takeover, at: number): GameState {
  const { playerId: formerId, bot, captures, decisionVersion } = seatAt(game, seat);
  const { version } = game;
  const change = { seat, version, at, playerId, former: { playerId: formerId, bot, captures } };
  const left = uninvited(
    withoutOffersOf(formerId ? withDeparture(game, seat) : game, [seat]),
    playerId,
  );
  const taken = withSeat(
    { ...left, substitutions: [...(game.substitutions ?? []), change] },
    seat,
    { ...EMPTY_SEAT, playerId, decisionVersion, botLead: 0 },
  );
  const wasPersons = bot === null && game.clock.overdue !== seat;
  return withWait(withoutOverdue(taken, seat), seat, (wait) =>
    wasPersons && wait.deadline !== null ? { ...wait, version } : newWait(game, seat, at),
  );
}

/** False if the player has the seat already. It throws if they cannot have it. */
function isNeeded(game: GameState, takeover: Takeover): boolean {
  const { seat, playerId } = takeover;
  if (canTakeOver(game, takeover)) return true;
  const own = seatEverOf(game, playerId);
  if (own !== seat)
    throw new ApiError('ALREADY_SEATED', message('substitute.hasSat', { seat: own }));
  if (seatAt(game, seat).resigned)
    throw new ApiError('ALREADY_SEATED', message('substitute.hasResigned'));
  return false;
}

function entryOf(event: GameEvent, author: Author): NewEntry {
  return { ...author, move: null, events: [event] };
}
