/** What can be done at a table before its game starts. */
import type { BotLevel } from '../../bots/strategy/index.js';
import { type Setup, start } from '../../engine/index.js';
import { range } from '../../engine/lists.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { Draft } from './draft.js';
import type { Deed, GameCreated, Settings } from './events.js';
import { createdBy } from './evolve.js';
import { chanceOf, type GameState, type Invitation, isEmpty, seatAt, seatOf } from './game.js';

const MOST_INVITATIONS = 16;

export interface BotSeat {
  readonly seat: number;
  readonly level: BotLevel;
}

export interface NewTable {
  readonly settings: Settings;
  readonly entropy: string | null;
  readonly hostSeat: number | null;
  readonly bots: readonly BotSeat[];
  readonly invited: readonly Invitation[];
  /** The position that a fork plays on from. */
  readonly setup: Setup | null;
}

export function create({ settings, entropy, hostSeat, bots, invited, setup }: NewTable): Deed {
  const created: GameCreated = { type: 'GameCreated', ...settings, entropy };
  const draft = new Draft(createdBy(created, 0)).record(created);
  if (setup) draft.record({ type: 'PositionSet', ...setup });
  if (hostSeat !== null) {
    requireSeat(draft.game, hostSeat, 'seat');
    draft.record({
      type: 'PlayerJoined',
      seat: hostSeat,
      playerId: settings.hostId,
      entropy: null,
    });
  }
  for (const [index, { seat, level }] of bots.entries()) {
    const field = `bots[${index}].seat`;
    requireSeat(draft.game, seat, field);
    if (!isEmpty(seatAt(draft.game, seat)))
      throw invalidInput(field, `seat ${seat} is given twice.`);
    draft.record({ type: 'BotSeated', seat, level });
  }
  if (draft.game.seats.some(isEmpty)) for (const it of invited) extend(draft, it);
  return { seat: hostSeat, move: null, by: 'player', events: startIfFull(draft).events };
}

export interface Joining {
  readonly seat?: number | null;
  readonly entropy?: string | null;
}

export function join(
  game: GameState,
  playerId: string,
  { seat: wanted, entropy = null }: Joining,
): Deed | null {
  const own = seatOf(game, playerId);
  if (own !== null)
    throw new ApiError('ALREADY_SEATED', `You already have seat ${own} in this game.`);
  if (game.startedAt !== null) throw new ApiError('SEAT_TAKEN', 'Every seat is taken.');
  requireWaiting(game);
  if (entropy !== null && game.settings.origin === 'seeded') {
    throw invalidInput('entropy', 'a game with a chosen seed takes none.');
  }
  const open = emptySeats(game).filter((seat) => (holderOf(game, seat) ?? playerId) === playerId);
  const seat = wanted ?? open.find((it) => holderOf(game, it) === playerId) ?? open[0];
  if (seat === undefined) throw new ApiError('SEAT_TAKEN', 'Every seat is taken or held.');
  requireSeat(game, seat, 'seat');
  if (!open.includes(seat)) throw new ApiError('SEAT_TAKEN', `Seat ${seat} is taken or held.`);
  const draft = new Draft(game).record({ type: 'PlayerJoined', seat, playerId, entropy });
  return startIfFull(draft).by('player', seat);
}

/** Frees the player's seat, or declines their invitation. */
export function leave(game: GameState, playerId: string): Deed | null {
  requireWaiting(game, 'Resign instead.');
  const seat = seatOf(game, playerId);
  const draft = new Draft(game);
  if (seat !== null) draft.record({ type: 'PlayerLeft', seat, playerId });
  else if (isInvited(game, playerId)) draft.record({ type: 'InvitationDeclined', playerId });
  else throw new ApiError('FORBIDDEN', 'You have no seat or invitation in this game.');
  return draft.by('player', seat);
}

export function invite(
  game: GameState,
  bySeat: number | null,
  invitation: Invitation,
): Deed | null {
  requireWaiting(game);
  const { heldSeat, playerId } = invitation;
  if (heldSeat !== null) {
    requireSeat(game, heldSeat, 'seat');
    const isFree =
      isEmpty(seatAt(game, heldSeat)) && (holderOf(game, heldSeat) ?? playerId) === playerId;
    if (!isFree) throw new ApiError('SEAT_TAKEN', `Seat ${heldSeat} is taken or held.`);
  }
  if (game.invited.length >= MOST_INVITATIONS) {
    throw new ApiError('LIMIT_REACHED', `A game takes at most ${MOST_INVITATIONS} invitations.`);
  }
  return extend(new Draft(game), invitation).by('player', bySeat);
}

/** The host may give bots any empty seats, held ones too. */
export function seatBots(game: GameState, bots: readonly BotSeat[]): Deed | null {
  requireWaiting(game);
  const draft = new Draft(game);
  for (const { seat, level } of bots) {
    requireSeat(game, seat, 'seat');
    if (!isEmpty(seatAt(draft.game, seat)))
      throw new ApiError('SEAT_TAKEN', `Seat ${seat} is taken.`);
    draft.record({ type: 'BotSeated', seat, level });
  }
  return startIfFull(draft).by('player', seatOf(game, game.settings.hostId));
}

export function callOff(game: GameState, reason: 'cancelled' | 'expired'): Deed | null {
  requireWaiting(game);
  const draft = new Draft(game).record({ type: 'GameEnded', winner: null, reason });
  return reason === 'expired'
    ? draft.by('system', null)
    : draft.by('player', seatOf(game, game.settings.hostId));
}

export function isInvited(game: GameState, playerId: string | null): boolean {
  return game.invited.some((it) => it.playerId === playerId);
}

export function requireSeat({ seats }: GameState, seat: number, field: string): void {
  if (seat >= seats.length) throw invalidInput(field, `must be 0 to ${seats.length - 1}.`);
}

function requireWaiting({ status }: GameState, advice = ''): void {
  if (status === 'waiting') return;
  const detail = status === 'playing' ? `The game has begun. ${advice}` : 'The game has ended.';
  throw new ApiError('GAME_NOT_WAITING', detail.trim());
}

function extend(draft: Draft, { playerId, heldSeat }: Invitation): Draft {
  const isKnown = seatOf(draft.game, playerId) !== null || isInvited(draft.game, playerId);
  return isKnown ? draft : draft.record({ type: 'PlayerInvited', playerId, heldSeat });
}

export function emptySeats(game: GameState): number[] {
  return range(game.seats.length).filter((seat) => isEmpty(seatAt(game, seat)));
}

function holderOf(game: GameState, seat: number): string | undefined {
  return game.invited.find(({ heldSeat }) => heldSeat === seat)?.playerId;
}

function startIfFull(draft: Draft): Draft {
  if (draft.game.seats.some(isEmpty)) return draft;
  return draft.record(
    { type: 'GameStarted' },
    ...start(draft.game.play, chanceOf(draft.game)).events,
  );
}
