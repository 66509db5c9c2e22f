import {
  evolve,
  flawIn,
  flawInSetup,
  findRuleset,
  inDeckOrder,
  initialState,
  positionOf,
  rulesFor,
  rulesOf,
  setupOf,
  start,
} from '../../src/engine/index.js';
import { seededChance } from '../support/chance.js';
import { firstSteps, HOME, KEYS, listed, rulesetOf, stateOf } from './support.js';

const TOCK = 'tock-4-2-cards';

test('there are 24 rulesets, and a part of one is completed with its defaults', () => {
  expect(new Set(KEYS).size).toBe(24);
  expect(findRuleset({ game: 'tock', seats: 6 })).toEqual(rulesetOf('tock-6-3-cards'));
  expect(findRuleset({ game: 'marbles', seats: 4 })).toEqual(rulesetOf('marbles-4-4-one-die'));
  expect(findRuleset({ game: 'marbles', seats: 6, teams: 2 })).toBeUndefined();
  expect(() => rulesFor(rulesetOf(TOCK), 0)).toThrow('No rules');
});

test.each(KEYS)('a setup of %s keeps the board, hands and moves, with a fresh stack', (key) => {
  const { state } = firstSteps(key, 2, 10).at(-1);
  const set = evolve(initialState(state.ruleset), { type: 'PositionSet', ...setupOf(state) });
  const fork = start(set, seededChance(9)).state;

  expect({ ...fork, stack: inDeckOrder(fork.stack), draws: 0 }).toEqual({
    ...state,
    stack: inDeckOrder(state.stack),
    draws: 0,
    clues: undefined,
  });
  expect(listed(fork)).toEqual(listed(state));
  if (state.stack.length > 0) expect(fork.stack).not.toEqual(state.stack);
});

test('there is no setup outside play', () => {
  expect(setupOf(initialState(rulesetOf(TOCK)))).toBeNull();
});

describe('a setup is refused', () => {
  const [{ state }] = firstSteps(TOCK, 2, 0);
  const good = setupOf(state);
  const { marbles } = stateOf(TOCK, { marbles: [HOME[0], '', HOME[2]] });

  test.each([
    ['There must be one hand for each seat.', { handSizes: [5, 5, 5] }],
    ['A hand lacks cards.', { handSizes: [5, 5, 5, 50] }],
    ['A hand holds at most 5 cards.', { handSizes: [6, 5, 5, 4] }],
    ['The cards do not make up the deck.', { cards: good.cards.slice(0, -1) }],
    ['The cards do not make up the deck.', { discards: ['AS'] }],
    ['The dealer does not fit this game.', { dealer: null }],
    ['A team is already home.', { marbles }],
    [
      'The hands and the stack do not fit the order of dealing and play.',
      { handSizes: [5, 3, 5, 5] },
    ],
  ])('%s', (sentence, change) => {
    expect(flawInSetup(rulesOf(state), { ...good, ...change })).toBe(sentence);
  });

  test('when the dice have no play', () => {
    const stuck = stateOf('marbles-2-2-one-die', { dice: [3] });
    expect(flawInSetup(rulesOf(stuck), setupOf(stuck))).toBe('The seat on turn has no move.');
  });
});

test.each([
  ['marbles', 'This board has no hole c.', TOCK, { marbles: ['c'] }],
  ['marbles', 'A marble of seat 0 cannot stand in h1.1.', TOCK, { marbles: ['h1.1'] }],
  ['marbles', 'Two marbles stand in t3.', TOCK, { marbles: ['t3', 't3'] }],
  ['hand', 'The hand holds AS twice.', TOCK, { hands: ['AS AS'] }],
  ['hand', "This game's deck has no X1.", 'marbles-2-2-cards', { hands: ['X1'] }],
  ['hand', 'This game has no cards.', 'marbles-2-2-one-die', { hands: ['AS'] }],
  ['dice', 'This game has no dice.', TOCK, { dice: [1] }],
  ['dice', 'A die shows 1 to 6.', 'marbles-2-2-one-die', { dice: [7] }],
  ['bonus', 'This game has no extra card.', 'tock-6-3-cards', { bonus: 'AS' }],
])('a position is faulted for its %s: %s', (field, detail, key, given) => {
  const state = stateOf(key, given);
  expect(flawIn(rulesOf(state), positionOf(state))).toMatchObject({ field, detail });
});
