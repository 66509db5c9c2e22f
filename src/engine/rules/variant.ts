import type { BoardShape } from '../board/board.js';
import type { Deck } from './cards.js';

/** What a card or a die lets a player do. */
export interface Power {
  /** Holes to move, backward if negative. */
  readonly steps?: number;
  /** Brings a marble out of its base, or out of the centre. */
  readonly starts?: boolean;
  /** The steps may be shared among several marbles. */
  readonly splits?: boolean;
  /** Captures the opponents that it passes too. */
  readonly sweeps?: boolean;
  readonly swaps?: 'any-two' | 'with-another-seat';
  /** Playing it draws a card that must be played at once. */
  readonly drawsCard?: boolean;
}

export interface DiceSupply {
  readonly kind: 'dice';
  readonly count: number;
  readonly earnsRoll: (dice: readonly number[]) => boolean;
}

/** Everyone is dealt together, and the deal passes on once the deck is played out. */
export interface RoundsSupply {
  readonly kind: 'rounds';
  readonly deck: Deck;
  readonly deals: readonly number[];
}

/** An empty hand is refilled at once, and the discards become the next stack. */
export interface RefillSupply {
  readonly kind: 'refill';
  readonly deck: Deck;
  readonly handSize: number;
}

export type Supply = DiceSupply | RoundsSupply | RefillSupply;

/** All that sets one game apart from another. No shared code asks for a game's name. */
export interface Variant {
  readonly shape: BoardShape;
  readonly supply: Supply;
  /** By a card's rank, or by a die's token. */
  readonly powers: Readonly<Record<string, Power>>;
  /** Which marbles on the track cannot be passed. */
  readonly blockers: 'friends' | 'on-own-start';
  /** When a player may help a teammate or give a card up: see `duties.ts`. */
  readonly duty: 'any-play' | 'own-play-first';
}

export function faceValues(values: readonly number[], prefix = ''): Record<string, Power> {
  return Object.fromEntries(values.map((steps) => [`${prefix}${steps}`, { steps }]));
}

/** The cards that mean the same in both games. */
export const COMMON_CARDS: Readonly<Record<string, Power>> = {
  ...faceValues([2, 3, 5, 6, 8, 9, 10]),
  A: { steps: 1, starts: true },
  4: { steps: -4 },
  Q: { steps: 12 },
  K: { steps: 13, starts: true },
};
