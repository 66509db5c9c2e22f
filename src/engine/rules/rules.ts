import type { Board } from '../board/board.js';
import type { Deck, Token } from './cards.js';
import type { Action, Face, Sequel } from './faces.js';
import type { Options } from './options.js';
import type { Ruleset } from './ruleset.js';

/** The version of the rules that new games begin under. A game keeps its own for good. */
export const RULES_VERSION = 1;

export const DIE_SIDES = 6;

/**
 * A step in listing a face's plays. Actions that take one of the movers along a route, and stand
 * together, are one `solo` stage, which is listed marble by marble.
 */
export type Stage = { readonly kind: 'solo'; readonly actions: readonly Action[] } | Action;

/** A face made ready for play. The cards of one face share theirs. */
export interface Ability extends Face {
  /** With a wild action spelt out, and each split's `parts` as far as they are bounded. */
  readonly actions: readonly Action[];
  readonly stages: readonly Stage[];
  /** Its plays that move nothing: the kind of each, and what follows it. */
  readonly words: readonly { readonly kind: string; readonly then: Sequel }[];
  /** Whether two of its plays can be written alike. */
  readonly isAmbiguous: boolean;
}

/** A ruleset made ready for play. */
export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: Options;
  /** Whether the options are those of the game's own sheet, however the ruleset spells them. */
  readonly isPlain: boolean;
  readonly board: Board;
  /** Null in a game of dice. */
  readonly deck: Deck | null;
  /** How many dice are rolled at a time. */
  readonly dice: number;
  readonly earnsRoll: (dice: readonly number[]) => boolean;
  /** Every card or die of the game, with what it does. */
  readonly abilities: ReadonlyMap<Token, Ability>;
}

export function isRulesVersion(version: number): boolean {
  return version === RULES_VERSION;
}

export function abilityOf({ abilities }: Pick<Rules, 'abilities'>, token: Token): Ability {
  const ability = abilities.get(token);
  if (!ability) throw new RangeError(`${token} is not part of this game`);
  return ability;
}

/** What follows a move that a card paid for. Nothing follows a discard or a gift. */
export function sequelOf(
  { then, words }: Ability,
  move: { readonly kind: string; readonly parts: readonly unknown[] },
): Sequel | undefined {
  return move.parts.length > 0 ? then : words.find(({ kind }) => kind === move.kind)?.then;
}

export function hasAction({ faces }: Options, kind: Action['kind']): boolean {
  return faces.some(({ actions }) => actions.some((action) => action.kind === kind));
}
