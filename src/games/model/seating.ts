/** What can be done at a table before its game starts. */
import { type Setup, start } from '../../engine/index.js';
import { nth, range } from '../../lib/lists.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import type { BotLevel } from './bot-levels.js';
import { EntryBuilder } from './entry-builder.js';
import type { GameCreated, NewEntry, Settings } from './events.js';
import { createdBy } from './evolve.js';
import {
  chanceOf,
  type GameState,
  type Invitation,
  isEmpty,
  isInPlay,
  isInvited,
  seatAt,
  seatOf,
} from './game.js';
import { requireRoomForEntropy } from './log-limits.js';
import { requireRatable } from './rated-games.js';

const MOST_INVITATIONS = 16;

export interface BotSeat {
  readonly seat: number;
  readonly level: BotLevel;
}

export interface PlayerSeat {
  readonly seat: number;
  readonly playerId: string;
}

export interface NewGame {
  readonly settings: Settings;
  readonly entropy: string | null;
  /** Whoever asks for the game, if they sit down. They need not be its host. */
  readonly maker: PlayerSeat | null;
  /** Those whom an application seats. */
  readonly players: readonly PlayerSeat[];
  readonly bots: readonly BotSeat[];
  readonly invited: readonly Invitation[];
  /** The position that a fork or a set-up game begins from. */
  readonly setup: Setup | null;
}

export function create({
  settings,
  entropy,
  maker,
  players,
  bots,
  invited,
  setup,
}: NewGame): NewEntry {
  if (settings.rated) requireRatable(settings, bots.length > 0);
  const created: GameCreated = { type: 'GameCreated', ...settings, entropy };
  const entry = new EntryBuilder(createdBy(created, 0)).record(created);
  if (setup) entry.record({ type: 'PositionSet', ...setup });
  if (maker) {
    requireSeat(entry.game, maker.seat, 'seat');
    entry.record({ type: 'PlayerJoined', ...maker, entropy: null });
  }
  for (const [index, { seat, playerId }] of players.entries()) {
    requireUngiven(entry.game, seat, `players[${index}].seat`);
    if (seatOf(entry.game, playerId) !== null)
      throw invalidInput(`players[${index}].externalId`, 'is given twice.');
    entry.record({ type: 'PlayerJoined', seat, playerId, entropy: null });
  }
  for (const [index, { seat, level }] of bots.entries()) {
    requireUngiven(entry.game, seat, `bots[${index}].seat`);
    entry.record({ type: 'BotSeated', seat, level });
  }
  if (entry.game.seats.some(isEmpty)) for (const it of invited) extend(entry, it);
  return { seat: maker?.seat ?? null, move: null, by: 'player', events: startIfFull(entry).events };
}

export interface Joining {
  readonly seat?: number | null;
  readonly entropy?: string | null;
}

export function join(
  game: GameState,
  playerId: string,
  { seat: wanted, entropy = null }: Joining,
): NewEntry | null {
  if (entropy !== null && game.settings.origin === 'seeded') {
    throw invalidInput('entropy', 'a game with a chosen seed takes none.');
  }
  if (entropy !== null) requireRoomForEntropy(game);
  const open = openSeats(game, playerId);
  const seat = wanted ?? open.find((it) => holderOf(game, it) === playerId) ?? nth(open, 0);
  requireSeat(game, seat, 'seat');
  if (!open.includes(seat)) throw new ApiError('SEAT_TAKEN', message('seat.takenOrHeld', { seat }));
  const entry = new EntryBuilder(game).record({ type: 'PlayerJoined', seat, playerId, entropy });
  return startIfFull(entry).by('player', seat);
}

/** A rated rematch is for the same people in the same seats, and nobody else. */
export function hasFixedLineUp({ settings, status }: GameState): boolean {
  return status === 'waiting' && settings.rated === true && settings.rematchOf !== null;
}

/**
 * Frees the player's seat, or declines their invitation. A rematch is off once its last seat is
 * left, and a rated one as soon as anybody is missing.
 */
export function leave(game: GameState, playerId: string): NewEntry | null {
  const seat = seatOf(game, playerId);
  const entry = new EntryBuilder(game);
  if (seat !== null) entry.record({ type: 'PlayerLeft', seat, playerId });
  else entry.record({ type: 'InvitationDeclined', playerId });
  const isLastToGo = seat !== null && !entry.game.seats.some(isInPlay);
  if (hasFixedLineUp(game) || (game.settings.rematchOf && isLastToGo))
    entry.record({ type: 'GameEnded', winner: null, reason: 'cancelled' });
  return entry.by('player', seat);
}

export function invite(
  game: GameState,
  bySeat: number | null,
  invitation: Invitation,
): NewEntry | null {
  const { heldSeat, playerId } = invitation;
  if (heldSeat !== null) {
    requireSeat(game, heldSeat, 'seat');
    const isFree =
      isEmpty(seatAt(game, heldSeat)) && (holderOf(game, heldSeat) ?? playerId) === playerId;
    if (!isFree) throw new ApiError('SEAT_TAKEN', message('seat.takenOrHeld', { seat: heldSeat }));
  }
  const own = seatOf(game, playerId);
  if (own !== null && heldSeat !== null)
    throw new ApiError('ALREADY_SEATED', message('seat.theirsAlready', { seat: own }));
  if (isInvited(game, playerId)) {
    if (heldSeat === null || holderOf(game, heldSeat) === playerId) return null;
    return new EntryBuilder(game)
      .record({ type: 'SeatHeld', playerId, seat: heldSeat })
      .by('player', bySeat);
  }
  if (game.invited.length >= MOST_INVITATIONS) {
    throw new ApiError('LIMIT_REACHED', message('invitation.tooMany', { most: MOST_INVITATIONS }));
  }
  return extend(new EntryBuilder(game), invitation).by('player', bySeat);
}

/** Bots may have any empty seats, held ones too. */
export function seatBots(
  game: GameState,
  bySeat: number | null,
  bots: readonly BotSeat[],
): NewEntry | null {
  const entry = new EntryBuilder(game);
  for (const { seat, level } of bots) {
    requireSeat(game, seat, 'seat');
    if (!isEmpty(seatAt(entry.game, seat)))
      throw new ApiError('SEAT_TAKEN', message('seat.taken', { seat }));
    entry.record({ type: 'BotSeated', seat, level });
  }
  return startIfFull(entry).by('player', bySeat);
}

export function callOff(game: GameState, reason: 'cancelled' | 'expired'): NewEntry | null {
  const entry = new EntryBuilder(game).record({ type: 'GameEnded', winner: null, reason });
  return reason === 'expired'
    ? entry.by('system', null)
    : entry.by('player', seatOf(game, game.settings.hostId));
}

export function requireSeat({ seats }: GameState, seat: number, field: string): void {
  if (!(seat in seats)) throw invalidInput(field, `must be 0 to ${seats.length - 1}.`);
}

function requireUngiven(game: GameState, seat: number, field: string): void {
  requireSeat(game, seat, field);
  if (!isEmpty(seatAt(game, seat))) throw invalidInput(field, `seat ${seat} is given twice.`);
}

function extend(entry: EntryBuilder, { playerId, heldSeat }: Invitation): EntryBuilder {
  const isKnown = seatOf(entry.game, playerId) !== null || isInvited(entry.game, playerId);
  return isKnown ? entry : entry.record({ type: 'PlayerInvited', playerId, heldSeat });
}

export function emptySeats(game: GameState): number[] {
  return range(game.seats.length).filter((seat) => isEmpty(seatAt(game, seat)));
}

/** The empty seats that are not held for anyone, or only for this player. */
export function openSeats(game: GameState, playerId: string | null = null): number[] {
  return emptySeats(game).filter((seat) => (holderOf(game, seat) ?? playerId) === playerId);
}

/** Whether a stranger could sit down at a waiting table, and find someone there. */
export function isInviting(game: GameState): boolean {
  return openSeats(game).length > 0 && (!game.hasHostLeft || game.seats.some(isInPlay));
}

export function holderOf(game: GameState, seat: number): string | undefined {
  return game.invited.find(({ heldSeat }) => heldSeat === seat)?.playerId;
}

function startIfFull(entry: EntryBuilder): EntryBuilder {
  if (entry.game.seats.some(isEmpty)) return entry;
  return entry.record(
    { type: 'GameStarted' },
    ...start(entry.game.play, chanceOf(entry.game)).events,
  );
}
