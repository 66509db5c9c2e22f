import { leadOf } from '../../../bots/strategy/outlook.js';
import { Sketch } from '../../../bots/strategy/sketch.js';
import { terrainOf } from '../../../bots/strategy/terrain.js';
import {
  type Card,
  evolve,
  marblesAfter,
  movesIn,
  type PlayEvent,
  type PlayState,
  rankOf,
  rulesOf,
  teamOf,
  type Token,
} from '../../../engine/index.js';
import { dieOf } from '../../../engine/rules/cards.js';
import { DIE_SIDES } from '../../../engine/rules/rules.js';
import { nth, range } from '../../../lib/lists.js';
import type { Frame } from './replay.js';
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
  const byRank = new Map<string, number>();
  const worth = (card: Card): number => {
    const known = byRank.get(rankOf(card)) ?? worthOf(state, seat, card);
    byRank.set(rankOf(card), known);
    return known;
  };
  const deck = [...rulesOf(state).tokens.keys()];
  return cards.length * (mean(cards.map(worth)) - mean(deck.map(worth)));
}

function luckOfRoll(state: PlayState, seat: number, dice: readonly number[]): number {
  const { supply, tokens } = rulesOf(state);
  const byFace = [...tokens.keys()].map((die) => worthOf(state, seat, die));
  const worth = (roll: readonly number[]): number =>
    roll.reduce((sum, die) => sum + nth(byFace, die - 1), 0) +
    (supply.kind === 'dice' && supply.earnsRoll(roll) ? EXTRA_ROLL : 0);
  return worth(dice) - mean(everyRoll(dice.length).map(worth));
}

function everyRoll(count: number): number[][] {
  if (count === 0) return [[]];
  return everyRoll(count - 1).flatMap((rest) => range(DIE_SIDES).map((n) => [n + 1, ...rest]));
}

/** The lead that a seat's team would have after the best use of one card or die. */
function worthOf(state: PlayState, turn: number, token: Token): number {
  const { marbles, ruleset } = state;
  const rules = rulesOf(state);
  const sketch = new Sketch(terrainOf(rules));
  const die = dieOf(token);
  const reach = die === null ? { hand: [token], dice: [] } : { hand: [], dice: [die] };
  const moves = movesIn(rules, { marbles, turn, bonus: null, ...reach });
  const boards = moves.length > 0 ? moves.map((move) => marblesAfter(marbles, move)) : [marbles];
  const team = teamOf(ruleset, turn);
  return Math.max(...boards.map((board) => leadOf(sketch.show(board), team)));
}
