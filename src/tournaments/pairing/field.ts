import { sha256 } from '../../platform/ids.js';

export const FORMATS = ['knockout', 'swiss', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

/** Two entrants who meet, in the order of their teams; or one who has a bye. */
export type Pair = readonly [first: string, second: string | null];

export interface Contender {
  readonly id: string;
  readonly isWithdrawn: boolean;
  /** It withdrew once, and entered again. */
  readonly hasReturned: boolean;
}

export interface PastPairing {
  readonly round: number;
  readonly pair: Pair;
  /** Whoever has a bye wins it. */
  readonly winner: string | null;
}

/** All that a round is paired from. The same field always gives the same pairs. */
export interface Field {
  readonly format: Format;
  /** The round to pair, from 1. */
  readonly round: number;
  /** Everyone who was there at the start, the best seed first. */
  readonly entrants: readonly Contender[];
  /** By round, and within a round by place. */
  readonly history: readonly PastPairing[];
  /** What lots are drawn from. */
  readonly secret: string;
}

/** An order that nobody can foresee without the secret, and that owes nothing to the order given. */
export function byLot<Item>(
  items: readonly Item[],
  secret: string,
  nameOf: (item: Item) => string,
): Item[] {
  return items
    .map((item) => ({ item, lot: sha256(`${secret} ${nameOf(item)}`) }))
    .sort((a, b) => a.lot.compare(b.lot))
    .map(({ item }) => item);
}
