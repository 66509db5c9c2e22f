import { NO_PLAY, GreedyPlayer } from '../../src/bots/strategy/imagined/greedy-player.js';
import { HandPlanner } from '../../src/bots/strategy/imagined/hand-planner.js';
import { LearnedField } from '../../src/bots/strategy/learned/learned-field.js';
import { modelOf } from '../../src/bots/strategy/learned/model.js';
import { pricedAbilityOf } from '../../src/bots/strategy/prices.js';
import { tokensOf } from '../../src/engine/board/position.js';
import { legalMoves, marblesAfter, positionOf, rulesOf } from '../../src/engine/index.js';
import { isPaidWith } from '../../src/engine/moves/move.js';
import { KEYS, rulesetOf } from '../engine/support.js';
import { acceptedRulesets, PRESET_IDS, presetRuleset, stateWith, stepsOf } from './support.js';

const GIVING_UP = ['discard', 'fold', 'pass'];

/** Whether the greedy player leaves a board that a legal move does, for the same card or die. */
function imaginesLegalMove(state) {
  const position = positionOf(state);
  const tokens = tokensOf(position);
  const priced = new LearnedField(modelOf(rulesOf(state)), state.marbles, position.fresh ?? []);
  const hand = tokens.map((token) => pricedAbilityOf(priced.prices, token));
  const greedy = new GreedyPlayer(priced, new HandPlanner(priced));
  const spent = greedy.play(state.turn, hand, state.bonus !== null);
  const imagined = priced.field.marbles.map((own) => own.map(({ hole }) => hole.id)).join(' ');
  return legalMoves(state).some(
    (move) =>
      (spent === NO_PLAY
        ? GIVING_UP.includes(move.kind)
        : !GIVING_UP.includes(move.kind) && isPaidWith(move, tokens[spent])) &&
      marblesAfter(state.marbles, move).join(' ') === imagined,
  );
}

function straysIn(ruleset, seed, moves) {
  const states = stepsOf(ruleset, seed, moves).map(({ state }) => state);
  return states
    .filter((state) => state.turn !== null && !state.tally?.mustDiscard)
    .filter((state) => !imaginesLegalMove(state))
    .map((state) => JSON.stringify({ ruleset, ...positionOf(state) }));
}

test.each(KEYS)('every imagined move in %s is legal', (key) => {
  expect(straysIn(rulesetOf(key), 11, 250)).toEqual([]);
});

test.each(PRESET_IDS)('every imagined move in %s is legal', (id) => {
  expect(straysIn(presetRuleset(id), 11, 400)).toEqual([]);
});

test('every imagined move is legal under random rules', () => {
  const rulesets = acceptedRulesets(60, 1);
  expect(rulesets.flatMap((ruleset, seed) => straysIn(ruleset, seed, 150))).toEqual([]);
});

test.each([
  ['only in three parts', ['t69 h0.1 h0.2'], '7H'],
  ['only by handing the rest to a teammate', ['t70 h0.2 h0.3 h0.4', '', 't40'], '7H'],
])('a seven that can be spent %s is not given up', (_, marbles, hand) => {
  const state = stateWith(rulesetOf('tock-4-2-cards'), marbles, hand, { tally: undefined });
  expect(legalMoves(state).map(({ kind }) => kind)).not.toContain('move');
  expect(legalMoves(state).map(({ kind }) => kind)).not.toContain('discard');
  expect(imaginesLegalMove(state)).toBe(true);
});
