/**
 * The rules in the terms of release 1.0, whose programs read them so. These terms say all there is
 * about the 24 plain rulesets, and only part of it about house rules. The engine itself reads `options`.
 */
import type { BoardShape } from '../board/board.js';
import type { Deck, Token } from './cards.js';
import type { Face } from './faces.js';
import type { Options } from './options.js';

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

export type Supply =
  | {
      readonly kind: 'dice';
      readonly count: number;
      readonly earnsRoll: (dice: readonly number[]) => boolean;
    }
  | { readonly kind: 'rounds'; readonly deck: Deck; readonly deals: readonly number[] }
  | { readonly kind: 'refill'; readonly deck: Deck; readonly handSize: number };

export interface Variant {
  readonly shape: BoardShape;
  readonly supply: Supply;
  /** By a card's rank, or by a die's token. */
  readonly powers: Readonly<Record<string, Power>>;
  readonly blockers: 'friends' | 'on-own-start';
  readonly duty: 'any-play' | 'own-play-first';
}

interface Equipment {
  readonly shape: BoardShape;
  readonly deck: Deck | null;
  readonly dice: number;
  readonly earnsRoll: (dice: readonly number[]) => boolean;
  readonly abilities: ReadonlyMap<Token, Face>;
}

export function variantOf(
  options: Options,
  { shape, deck, dice, earnsRoll, abilities }: Equipment,
): Variant & { readonly tokens: ReadonlyMap<Token, Power> } {
  const { deals, refill } = options;
  const powers = Object.fromEntries(
    options.faces.map((face) => [face.face, powerFrom(face, options, deck !== null)]),
  );
  return {
    shape,
    supply: !deck
      ? { kind: 'dice', count: dice, earnsRoll }
      : refill === 'never'
        ? { kind: 'rounds', deck, deals }
        : { kind: 'refill', deck, handSize: Math.max(...deals) },
    powers,
    tokens: new Map([...abilities].map(([token, { face }]) => [token, powers[face] ?? {}])),
    blockers: options.blockers === 'none' ? 'on-own-start' : 'friends',
    duty: deck && options.whenStuck === 'help-or-discard' ? 'own-play-first' : 'any-play',
  };
}

function powerFrom({ actions, then }: Face, { swap }: Options, isCard: boolean): Power {
  const has = (kind: string): boolean => actions.some((action) => action.kind === kind);
  const travel = actions.find((action) => action.kind === 'move' || action.kind === 'split');
  return {
    ...(travel && { steps: travel.steps }),
    ...(has('start') && { starts: true }),
    ...(has('split') && { splits: true }),
    ...(travel?.sweeps && { sweeps: true }),
    ...(has('swap') && { swaps: swap === 'any-two' ? swap : 'with-another-seat' }),
    ...(isCard && then === 'again' && { drawsCard: true }),
  };
}
