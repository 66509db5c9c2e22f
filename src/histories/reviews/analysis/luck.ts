import { GreedyPlayer } from '../../../bots/strategy/imagined/greedy-player.js';
import { pricedAbilityOf } from '../../../bots/strategy/prices.js';
import {
  abilityOf,
  type Card,
  evolve,
  movesIn,
  type PlayEvent,
  type PlayState,
  rulesOf,
  teamOf,
  type Token,
} from '../../../engine/index.js';
import { PASS } from '../../../engine/moves/move.js';
import { dieOf } from '../../../engine/rules/cards.js';
import { DIE_SIDES } from '../../../engine/rules/rules.js';
import { nth, range } from '../../../lib/lists.js';
import { type Frame, learnedFieldOf } from './replay.js';
import { mean } from './statistics.js';

/** Another roll is worth what the unit of luck is: a turn. */
const EXTRA_ROLL = 1;

/** By seat: what its cards or dice were worth when they came, less what average ones were. */
export function luckIn(frames: readonly Frame[], seats: number): number[] {
  const luck = range(seats).map(() => 0);
  for (const { before, events } of frames) {
    let state = before;
    for (const event of events) {
      // The hands that a fork begins with are handed back, not drawn.
      if ('seat' in event && !state.opening) {
        luck[event.seat] = nth(luck, event.seat) + luckOf(state, event);
      }
      state = evolve(state, event);
    }
  }
  return luck;
}

function luckOf(state: PlayState, event: PlayEvent): number {
  switch (event.type) {
    case 'CardsDealt':
      return luckOfCards(state, event.seat, event.cards);
    case 'BonusCardDrawn':
      return luckOfCards(state, event.seat, [event.card]);
    case 'DiceRolled':
      return luckOfRoll(state, event.seat, event.dice);
    default:
      return 0;
  }
}

function luckOfCards(state: PlayState, seat: number, cards: readonly Card[]): number {
  const worthOf = appraiser(state, seat);
  const rules = rulesOf(state);
  const byFace = new Map<string, number>();
  const worth = (card: Card): number => {
    const { face } = abilityOf(rules, card);
    const known = byFace.get(face) ?? worthOf(card);
    byFace.set(face, known);
    return known;
  };
  const deck = rules.deck?.cards ?? [];
  return cards.length * (mean(cards.map(worth)) - mean(deck.map(worth)));
}

function luckOfRoll(state: PlayState, seat: number, dice: readonly number[]): number {
  const { abilities, earnsRoll } = rulesOf(state);
  const byFace = [...abilities.keys()].map(appraiser(state, seat));
  const worth = (roll: readonly number[]): number =>
    roll.reduce((sum, die) => sum + nth(byFace, die - 1), 0) + (earnsRoll(roll) ? EXTRA_ROLL : 0);
  return worth(dice) - mean(everyRoll(dice.length).map(worth));
}

function everyRoll(count: number): number[][] {
  if (count === 0) return [[]];
  return everyRoll(count - 1).flatMap((rest) => range(DIE_SIDES).map((n) => [n + 1, ...rest]));
}

/** Gives the function for the lead that a seat's team would have after using one card or die. */
function appraiser(state: PlayState, turn: number): (token: Token) => number {
  const { marbles, ruleset } = state;
  const rules = rulesOf(state);
  const priced = learnedFieldOf(state);
  const leadAfter = (act: () => unknown): number => {
    const { mark } = priced.field;
    act();
    const lead = priced.leadOf(teamOf(ruleset, turn));
    priced.field.rewind(mark);
    return lead;
  };
  return (token) => {
    // House rules can give one card thousands of moves, at each of thousands of draws.
    if (!rules.isPlain)
      return leadAfter(() =>
        new GreedyPlayer(priced).play(turn, [pricedAbilityOf(priced.prices, token)]),
      );
    const die = dieOf(token);
    const held = die === null ? { hand: [token], dice: [] } : { hand: [], dice: [die] };
    const moves = movesIn(rules, { marbles, turn, bonus: null, ...held });
    const uses = moves.length > 0 ? moves : [PASS];
    return Math.max(...uses.map((move) => leadAfter(() => priced.field.enact(move))));
  };
}
