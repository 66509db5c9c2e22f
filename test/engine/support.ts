import {
  decide,
  initialState,
  isRefusal,
  legalMoves,
  parseMove,
  play,
  readRuleset,
  rulesetKey,
  RULESETS,
  start,
} from '../../src/engine/index.js';
import { scripted, seededChance, seededUniform } from '../support/chance.js';

export const KEYS = RULESETS.map(rulesetKey);
/** From the key of a plain ruleset, or from any part of a ruleset. */
export const rulesetOf = (key) =>
  typeof key === 'string'
    ? RULESETS.find((ruleset) => rulesetKey(ruleset) === key)
    : readRuleset(key);

const words = (text = '') => text.split(' ').filter(Boolean);

/**
 * A game under way, with seat 0 on turn. Marbles and hands are given by seat, as words; marbles
 * that are not named are in their base. With house rules, `fresh` names the seats whose first
 * marble is fresh.
 */
export function stateOf(
  key,
  { marbles = [], hands = [], stack = '', discards = '', fresh = [], tally = {}, ...rest } = {},
) {
  const state = initialState(rulesetOf(key));
  return {
    ...state,
    marbles: state.marbles.map((base, seat) =>
      base.map((_, index) => words(marbles[seat])[index] ?? `b${seat}`),
    ),
    hands: state.hands.map((_, seat) => words(hands[seat])),
    stack: words(stack),
    discards: words(discards),
    dealer: state.ruleset.mode === 'cards' ? state.ruleset.seats - 1 : null,
    turn: 0,
    ...(state.tally && {
      tally: {
        ...state.tally,
        handsDealt: 1,
        freshMarbles: state.hands.map((_, seat) => (fresh.includes(seat) ? 0 : null)),
        ...tally,
      },
    }),
    ...rest,
  };
}

/** Plays a move in notation, and throws if it is refused or calls on chance beyond the script. */
export function played(state, move, script = {}, seat = undefined) {
  const outcome = decide(state, parseMove(move), scripted(script), seat);
  if (isRefusal(outcome)) throw new Error(`${move} was refused: ${outcome.detail}`);
  return outcome;
}

export const listed = (state) => legalMoves(state).map(({ move }) => move);
export const typesOf = ({ events }) => events.map(({ type }) => type);
export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

const atRandom = (state, below) => {
  const moves = legalMoves(state);
  return moves[below(moves.length)];
};

/** The opening of a seeded game, and then each move with the state `before` it, to the end. */
export function* gameOf(key, seed, choose = atRandom) {
  const [chance, below] = [seededChance(seed), seededUniform(~seed)];
  let before = initialState(rulesetOf(key));
  let outcome = start(before, chance);
  yield { before, move: null, ...outcome };
  while (outcome.state.result === null) {
    before = outcome.state;
    outcome = play(before, choose(before, below), chance);
    yield { before, ...outcome };
  }
}

/** The opening and the first moves of a seeded game. */
export function firstSteps(key, seed, count, choose = atRandom) {
  const steps = [];
  for (const step of gameOf(key, seed, choose)) if (steps.push(step) > count) break;
  return steps;
}

export const HOME = [0, 1, 2, 3, 4, 5].map((seat) => `h${seat}.1 h${seat}.2 h${seat}.3 h${seat}.4`);

/** A ruleset for each shape of board that house rules can give. */
export function everyBoard() {
  const from = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
  const choices = {
    seats: [4, 6],
    holesPerSide: from(10, 20),
    entranceBeforeStart: from(0, 5),
    marblesPerSeat: [4, 5],
    centre: ['none', 'any-corner'],
  };
  return Object.entries(choices)
    .reduce(
      (all, [name, values]) =>
        all.flatMap((it) => values.map((value) => ({ ...it, [name]: value }))),
      [{}],
    )
    .map(({ seats, ...house }) => readRuleset({ game: 'marbles', mode: 'cards', seats, house }));
}
