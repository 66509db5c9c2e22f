import {
  decide,
  initialState,
  isRefusal,
  legalMoves,
  parseMove,
  play,
  rulesetKey,
  RULESETS,
  start,
} from '../../src/engine/index.js';
import { scripted, seededChance, seededUniform } from '../support/chance.js';

export const KEYS = RULESETS.map(rulesetKey);
export const rulesetOf = (key) => RULESETS.find((ruleset) => rulesetKey(ruleset) === key);

const words = (text = '') => text.split(' ').filter(Boolean);

/**
 * A game under way, with seat 0 on turn. Marbles and hands are given by seat, as words; marbles
 * that are not named are in their base.
 */
export function stateOf(
  key,
  { marbles = [], hands = [], stack = '', discards = '', ...rest } = {},
) {
  const state = initialState(rulesetOf(key));
  return {
    ...state,
    marbles: state.marbles.map((base, seat) => [...words(marbles[seat]), ...base].slice(0, 4)),
    hands: state.hands.map((_, seat) => words(hands[seat])),
    stack: words(stack),
    discards: words(discards),
    dealer: key.endsWith('cards') ? state.ruleset.seats - 1 : null,
    turn: 0,
    ...rest,
  };
}

/** Plays a move in notation, and throws if it is refused or calls on chance beyond the script. */
export function played(state, move, script = {}) {
  const outcome = decide(state, parseMove(move), scripted(script));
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
  while (outcome.state.turn !== null) {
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
