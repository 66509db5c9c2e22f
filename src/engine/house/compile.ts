/** Makes rules ready for play, and keeps those that are in use. */
import { Board, type BoardShape } from '../board/board.js';
import { deckOf, tokenOfDie } from '../rules/cards.js';
import { DIE_FACES, faceOfCard } from '../rules/faces.js';
import type { OpenHouse, Options } from '../rules/options.js';
import { abilityOf, isRulesVersion, type Rules, RULES_VERSION } from '../rules/rules.js';
import {
  hasHouseRules,
  type OpenRuleset,
  type Ruleset,
  rulesetKey,
  withoutHouseRules,
} from '../rules/ruleset.js';
import { abilitiesOf } from './abilities.js';
import { spellRuleset } from './read-ruleset.js';
import { keptOptions, resolveOptions } from './resolve.js';

/** Making rules ready takes about a tenth of a millisecond, so few house rules need be kept. */
const MOST_KEPT = 32;

/** What a game is played by. A state, a view and a rule book from the API are each one of these. */
export interface GameRules {
  readonly ruleset: OpenRuleset;
  readonly rulesVersion?: number;
  /** What a preset and house rules came to when the game was made. They are not resolved again. */
  readonly options?: OpenHouse | null;
}

const plain = new Map<string, Rules>();
/** From the least recently used. */
const recent = new Map<string, Rules>();
/** Every state of a game has the same two objects, so their key is written once. */
const keys = new WeakMap<OpenRuleset, { options: GameRules['options']; key: string }>();

/**
 * The rules that a new game of this ruleset would get. For a game that exists, use `rulesOf`.
 * It throws a RangeError for a version that it does not know, or a ruleset that cannot be played.
 */
export function rulesFor(ruleset: OpenRuleset, version: number = RULES_VERSION): Rules {
  return rulesOf({ ruleset, rulesVersion: version });
}

/** The rules that a game was made with, whatever has become of its preset since. */
export function rulesOf({ ruleset, rulesVersion = RULES_VERSION, options }: GameRules): Rules {
  if (!isRulesVersion(rulesVersion)) throw new RangeError(`No rules of version ${rulesVersion}`);
  const key = keyOf(ruleset, options);
  if (!hasHouseRules(ruleset)) {
    let rules = plain.get(key);
    if (!rules) plain.set(key, (rules = compile(spellRuleset(ruleset), null)));
    return rules;
  }
  const rules = recent.get(key) ?? compile(spellRuleset(ruleset), options);
  recent.delete(key);
  recent.set(key, rules);
  for (const oldest of recent.keys()) {
    if (recent.size <= MOST_KEPT) break;
    recent.delete(oldest);
  }
  return rules;
}

function keyOf(ruleset: OpenRuleset, options: GameRules['options']): string {
  const known = keys.get(ruleset);
  if (known && known.options === options) return known.key;
  const key = hasHouseRules(ruleset)
    ? JSON.stringify([spellRuleset(ruleset), options])
    : rulesetKey(ruleset);
  keys.set(ruleset, { options, key });
  return key;
}

function compile(ruleset: Ruleset, kept: GameRules['options']): Rules {
  const options = kept ? keptOptions(ruleset, kept) : resolveOptions(ruleset);
  const sheet = resolveOptions(withoutHouseRules(ruleset));
  const deck = ruleset.mode === 'cards' ? deckOf(options.suits, options.jokers) : null;
  const byFace = new Map(abilitiesOf({ ruleset, options }).map((it) => [it.face, it]));
  const abilities = new Map(
    (deck?.cards ?? DIE_FACES).map((token) => [
      token,
      abilityOf({ abilities: byFace }, deck ? faceOfCard(token, options.faces) : token),
    ]),
  );
  const dice = { cards: 0, 'one-die': 1, 'two-dice': 2 }[ruleset.mode];
  return {
    ruleset,
    options,
    isPlain: JSON.stringify(options) === JSON.stringify(sheet),
    board: new Board(shapeOf(options), ruleset.seats),
    deck,
    dice,
    earnsRoll: ([first = 0, second]) =>
      dice === 2 ? first === second : abilities.get(tokenOfDie(first))?.then === 'again',
    abilities,
  };
}

function shapeOf(options: Options): BoardShape {
  const { holesPerSide, entranceBeforeStart, marblesPerSeat, centre, stars } = options;
  return {
    holesPerSide,
    entranceBeforeStart,
    marblesPerSeat,
    ...(centre !== 'none' && { corner: Math.floor(holesPerSide / 2) - 2 }),
    ...(centre === 'own-corner' && { hasOwnCorners: true }),
    ...(stars && { hasStars: true }),
  };
}
