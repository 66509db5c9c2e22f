import {
  awaitedSeats,
  findRuleset,
  initialState,
  legalMovesOf,
  play,
  PRESETS,
  readRuleset,
  start,
} from '../../src/engine/index.js';
import { seededChance, seededUniform } from '../support/chance.js';
import { randomRuleset } from '../support/random-rulesets.js';

export const PRESET_IDS = PRESETS.map(({ id }) => id);

export function presetRuleset(id, more = {}) {
  const { game, mode } = PRESETS.find((preset) => preset.id === id);
  return readRuleset({ game, mode, seats: 4, preset: id, ...more });
}

/** The first so many seeded random rulesets that can be played. */
export function acceptedRulesets(count, seed) {
  const below = seededUniform(seed);
  const found = [];
  while (found.length < count) {
    const ruleset = findRuleset(randomRuleset(below));
    if (ruleset) found.push(ruleset);
  }
  return found;
}

export function atRandom(state, seat, below) {
  const moves = legalMovesOf(state, seat);
  return moves[below(moves.length)];
}

/** The opening of a seeded game, and then up to `most` moves. The last seat of an exchange gives first. */
export function stepsOf(ruleset, seed, most, choose = atRandom) {
  const [chance, below] = [seededChance(seed), seededUniform(~seed)];
  const initial = initialState(ruleset);
  const steps = [{ before: initial, seat: null, move: null, ...start(initial, chance) }];
  for (let before = steps[0].state; !before.result && steps.length <= most;) {
    const seat = awaitedSeats(before).at(-1);
    steps.push({ before, seat, ...play(before, choose(before, seat, below), chance, seat) });
    before = steps.at(-1).state;
  }
  return steps;
}

/** A game under way, with seat 0 on turn and holding `hand`. Marbles are words, by seat. */
export function stateWith(ruleset, marbles, hand, rest = {}) {
  const { state } = start(initialState(ruleset), seededChance(1));
  return {
    ...state,
    marbles: state.marbles.map((base, seat) =>
      [...(marbles[seat]?.split(' ') ?? []), ...base].filter(Boolean).slice(0, base.length),
    ),
    hands: state.hands.with(0, hand.split(' ')),
    turn: 0,
    tally: { ...state.tally, gifts: null },
    ...rest,
  };
}
