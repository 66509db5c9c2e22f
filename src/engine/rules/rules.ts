import { Board, type BoardShape } from '../board/board.js';
import { abilitiesOf, type Ability } from './ability.js';
import { type Deck, deckOf, rankOf, type Token, tokenOfDie } from './cards.js';
import { DIE_FACES } from './faces.js';
import type { Options } from './options.js';
import { resolveOptions } from './resolve.js';
import {
  hasHouseRules,
  type OpenRuleset,
  readRuleset,
  type Ruleset,
  rulesetKey,
  withoutHouseRules,
} from './ruleset.js';
import { type Power, type Variant, variantOf } from './variant.js';

/** The version of the rules that new games begin under. A game keeps its own for good. */
export const RULES_VERSION = 1;

export const DIE_SIDES = 6;

/** Making rules ready takes about a tenth of a millisecond, so few house rules need be kept. */
const MOST_KEPT = 32;

/** A ruleset made ready for play. */
export interface Rules extends Variant {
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
  /** The same in the terms of `Variant`. */
  readonly tokens: ReadonlyMap<Token, Power>;
}

const plain = new Map<string, Rules>();
/** From the least recently used. */
const recent = new Map<string, Rules>();
const keys = new WeakMap<OpenRuleset, string>();

export function isRulesVersion(version: number): boolean {
  return version === RULES_VERSION;
}

/** It throws a RangeError for a version that it does not know, or a ruleset that cannot be played. */
export function rulesFor(ruleset: OpenRuleset, version: number = RULES_VERSION): Rules {
  if (!isRulesVersion(version)) throw new RangeError(`No rules of version ${version}`);
  if (!hasHouseRules(ruleset)) {
    const key = rulesetKey(ruleset);
    let rules = plain.get(key);
    if (!rules) plain.set(key, (rules = compile(readRuleset(ruleset))));
    return rules;
  }
  const key = keys.get(ruleset) ?? JSON.stringify(readRuleset(ruleset));
  keys.set(ruleset, key);
  const rules = recent.get(key) ?? compile(readRuleset(ruleset));
  recent.delete(key);
  recent.set(key, rules);
  for (const oldest of recent.keys()) {
    if (recent.size <= MOST_KEPT) break;
    recent.delete(oldest);
  }
  return rules;
}

export function abilityOf({ abilities }: Pick<Rules, 'abilities'>, token: Token): Ability {
  const ability = abilities.get(token);
  if (!ability) throw new RangeError(`${token} is not part of this game`);
  return ability;
}

export function powerOf(rules: Rules, token: Token): Power {
  const power = rules.tokens.get(token);
  if (!power) throw new RangeError(`${token} is not part of ${rulesetKey(rules.ruleset)}`);
  return power;
}

function compile(ruleset: Ruleset): Rules {
  const options = resolveOptions(ruleset);
  const sheet = resolveOptions(withoutHouseRules(ruleset));
  const deck = ruleset.mode === 'cards' ? deckOf(options.suits, options.jokers) : null;
  const byFace = new Map(abilitiesOf(ruleset, options).map((it) => [it.face, it]));
  const abilities = new Map(
    (deck?.cards ?? DIE_FACES).map((token) => [
      token,
      abilityOf({ abilities: byFace }, deck ? rankOf(token) : token),
    ]),
  );
  const dice = { cards: 0, 'one-die': 1, 'two-dice': 2 }[ruleset.mode];
  const earnsRoll = ([first = 0, second]: readonly number[]): boolean =>
    dice === 2 ? first === second : abilities.get(tokenOfDie(first))?.then === 'again';
  const shape = shapeOf(options);
  const equipment = { shape, deck, dice, earnsRoll, abilities };
  return {
    ...variantOf(options, equipment),
    ...equipment,
    ruleset,
    options,
    isPlain: JSON.stringify(options) === JSON.stringify(sheet),
    board: new Board(shape, ruleset.seats),
  };
}

function shapeOf(options: Options): BoardShape {
  const { holesPerSide, entranceBeforeStart, marblesPerSeat, centre } = options;
  return {
    holesPerSide,
    entranceBeforeStart,
    marblesPerSeat,
    ...(centre !== 'none' && { corner: Math.floor(holesPerSide / 2) - 2 }),
    ...(centre === 'own-corner' && { hasOwnCorners: true }),
  };
}
