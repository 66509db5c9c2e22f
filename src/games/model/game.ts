import { botSeedOf, fairChance } from '../../decks/fair-chance.js';
import { END_REASONS } from '../../engine/flow/events.js';
import type { Chance, PlayState } from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import type { BotLevel } from './bot-levels.js';
import type { Settings } from './events.js';

export const STATUSES = ['waiting', 'playing', 'finished', 'abandoned'] as const;
export type Status = (typeof STATUSES)[number];

/** A corrected result has a reason that no ending has. */
export const RESULT_REASONS: readonly string[] = [...END_REASONS, 'corrected', 'void'];

/** Turns that are shorter need their players to be there. */
const SHORTEST_SLOW_TURN_SECONDS = 3600;

export interface Seat {
  /** The person who sits here. They stay after resigning, though a bot plays. */
  readonly playerId: string | null;
  /** The bot that plays this seat, for itself or for a person who has resigned or is away. */
  readonly bot: BotLevel | null;
  readonly resigned: boolean;
  readonly autoPlay: boolean;
  readonly wantsPause: boolean;
  /** Deadlines missed in a row. */
  readonly misses: number;
  readonly captures: number;
  /** The last version at which this seat was given a decision or made one. */
  readonly decisionVersion: number;
  /** The moves that a bot has made here, less those of the seat's person. */
  readonly botLead?: number;
  /** What is left of its bank, in milliseconds, once its clock has run. */
  readonly bank?: number;
}

export interface Invitation {
  readonly playerId: string;
  readonly heldSeat: number | null;
}

/** The time that one seat has for its decision. */
export interface Wait {
  readonly seat: number;
  /** The entry with which the wait began or resumed. */
  readonly version: number;
  /** From when time has run that has not been given back. */
  readonly since: number;
  readonly deadline: number | null;
  /** Only in a game with banks or quiet time. */
  readonly timing?: {
    /** When the decision first came up. */
    readonly began: number;
    /** What the seat's clock showed at `since`, or when the game was paused. */
    readonly left: number;
    readonly remindAt: number | null;
  };
}

export interface TableClock {
  /** One for each awaited seat, in their order: the seat on turn, or several in an exchange. */
  readonly waits: readonly Wait[];
  readonly pausedAt: number | null;
  /** The seat whose deadline was missed, so that a bot plays what is left of its turn. */
  readonly overdue: number | null;
  /** Since when every person has been away, while that is so. */
  readonly desertedAt?: number;
  /** With `gameSeconds`: when the game ends, and from when time has run that has not been given back. */
  readonly limit?: { readonly since: number; readonly endsAt: number };
}

export interface Substitution {
  readonly seat: number;
  readonly version: number;
  readonly at: number;
  readonly playerId: string;
  /** The seat as it was left. */
  readonly former: Pick<Seat, 'playerId' | 'bot' | 'captures'>;
}

export interface Correction {
  readonly at: number;
  /** Null if the game is void. */
  readonly winner: number | null;
  readonly reason: string;
  /** Null for the operator. */
  readonly correctorId: string | null;
  readonly annulment?: boolean;
}

/** What ratings and the queue need to know of how people behaved. */
export interface Conduct {
  /** The people's seats in which no person has made a move yet. */
  readonly unmoved: readonly number[];
  /** The seats whose first person has resigned, was replaced or is away, in the order in which they went. */
  readonly departed: readonly number[];
}

/** All there is to know about a game at one version, secrets included. It is plain JSON. */
export interface GameState {
  readonly version: number;
  readonly status: Status;
  readonly settings: Settings;
  readonly entropy: readonly string[];
  readonly seats: readonly Seat[];
  readonly invited: readonly Invitation[];
  /** The host had a seat and gave it up, so cannot be counted on to arrange the table. */
  readonly hasHostLeft?: boolean;
  readonly play: PlayState;
  readonly clock: TableClock;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** The soonest deadline when it ended, which was its place among its players' open games. */
  readonly lastDeadline?: number;
  readonly substitutions?: readonly Substitution[];
  /** Oldest first. `play.result` and `status` follow the last. */
  readonly corrections?: readonly Correction[];
  /** How it ended, once that has been corrected. */
  readonly firstResult?: PlayState['result'];
  /** Only once a game has begun that has `ratingRules` or that the queue made. */
  readonly conduct?: Conduct;
}

export function hasEnded({ endedAt }: GameState): boolean {
  return endedAt !== null;
}

/** Whether the game was ended over its players' heads, so that it says nothing of their play. */
export function wasStopped({ play, firstResult = play.result }: GameState): boolean {
  return firstResult?.reason === 'host' || firstResult?.reason === 'operator';
}

export function isVoid({ play }: GameState): boolean {
  return play.result?.reason === 'void';
}

/** Whether a player has had a seat in the running game, and a substitute has taken it. */
export function wasReplaced({ substitutions }: GameState, playerId: string | null): boolean {
  return (
    playerId !== null && (substitutions?.some((it) => it.former.playerId === playerId) ?? false)
  );
}

/** The seat that a player has, or had until a substitute took it. Nobody ever has two. */
export function seatEverOf(game: GameState, playerId: string): number | null {
  const left = game.substitutions?.find(({ former }) => former.playerId === playerId);
  return left?.seat ?? seatOf(game, playerId);
}

/** The seats with the people and bots that they had at an earlier version. */
export function seatsAsOf({ seats, substitutions = [] }: GameState, version: number): Seat[] {
  return seats.map((it, seat) => {
    const next = substitutions.find((change) => change.seat === seat && change.version > version);
    return { ...it, ...next?.former };
  });
}

export function hasQuickTurns({ turnSeconds }: Pick<Settings, 'turnSeconds'>): boolean {
  return turnSeconds !== null && turnSeconds < SHORTEST_SLOW_TURN_SECONDS;
}

export function isPaused({ clock }: GameState): boolean {
  return clock.pausedAt !== null;
}

/** The waits of the seats that must act now. There are none while a game is paused. */
export function openWaits(game: GameState): readonly Wait[] {
  return isPaused(game) ? [] : game.clock.waits;
}

export function soonestDeadline(game: GameState): number | null {
  let soonest = Infinity;
  for (const { deadline } of openWaits(game)) soonest = Math.min(soonest, deadline ?? Infinity);
  return soonest === Infinity ? null : soonest;
}

/** A seat's wait, which a pause does not end. */
export function waitOf({ clock }: GameState, seat: number): Wait | undefined {
  return clock.waits.find((wait) => wait.seat === seat);
}

export function isExchanging({ clock, play }: GameState): boolean {
  return play.turn === null && clock.waits.length > 0;
}

export function seatAt(game: GameState, seat: number): Seat {
  return nth(game.seats, seat);
}

export function seatOf(game: GameState, playerId: string | null): number | null {
  const seat = playerId ? game.seats.findIndex((it) => it.playerId === playerId) : -1;
  return seat < 0 ? null : seat;
}

export function isEmpty({ playerId, bot }: Seat): boolean {
  return playerId === null && bot === null;
}

/** Whether a person sits here who has not resigned. They may be away. */
export function isInPlay({ playerId, resigned }: Seat): boolean {
  return playerId !== null && !resigned;
}

export function isAway(seat: Seat): boolean {
  return isInPlay(seat) && seat.bot !== null;
}

export function chanceOf({ settings, entropy, play }: GameState): Chance {
  return fairChance({ seed: settings.seed, entropy }, play.draws);
}

/** Makes bots repeatable in a seeded game. */
export function botSeedAt(game: GameState, seat: number): string {
  return botSeedOf(game.settings.seed, seatAt(game, seat).decisionVersion);
}

/** Whether the game has banks or quiet time, so that its log holds its clocks. */
export function hasClocks({ bankSeconds, quietTime }: Settings): boolean {
  return bankSeconds !== undefined || quietTime === true;
}

export function isInvited(game: GameState, playerId: string | null): boolean {
  return game.invited.some((it) => it.playerId === playerId);
}

/** Whether a person is playing, and so waits for what the service does. */
export function isAttended({ seats }: GameState): boolean {
  return seats.some((seat) => isInPlay(seat) && !isAway(seat));
}

/** Whether the game has people, and all of them are away. Bots then play no further. */
export function isDeserted(game: GameState): boolean {
  return game.status === 'playing' && !isAttended(game) && game.seats.some(isInPlay);
}

/** In milliseconds. */
export function bankOf(game: GameState, seat: number): number {
  return seatAt(game, seat).bank ?? (game.settings.bankSeconds ?? 0) * 1000;
}
