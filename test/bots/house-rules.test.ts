import { BOT_LEVELS, chooseMove } from '../../dist/src/bots/strategy/index.js';
import { legalMovesOf, positionOf, rulesOf, viewFor } from '../../src/engine/index.js';
import { reviewOf } from '../../dist/src/histories/reviews/analysis/index.js';
import { mostSplitsIn } from '../../src/histories/reviews/analysis/split-count.js';
import { seededUniform } from '../support/chance.js';
import { acceptedRulesets, PRESET_IDS, presetRuleset, stateWith, stepsOf } from './support.js';

const bot = (level) => (state, seat, below) => chooseMove(level, viewFor(state, seat), below);
const choice = (level, state, seat = 0) => bot(level)(state, seat, seededUniform(1)).move;
const listed = (state, seat = 0) => legalMovesOf(state, seat).map(({ move }) => move);

test.each(PRESET_IDS)('easy plays %s to the end, and strong a move of it', (id) => {
  const steps = stepsOf(presetRuleset(id), 1, 5000, bot('easy')).slice(1);
  expect(steps.at(-1).state.result.reason).toBe('home');
  const { before, seat } = steps.findLast((step) => listed(step.before, step.seat).length > 2);
  expect(listed(before, seat)).toContain(choice('strong', before, seat));
});

test('easy and strong play legal moves under random rules', () => {
  for (const [seed, ruleset] of acceptedRulesets(16, 2).entries()) {
    const steps = stepsOf(ruleset, seed, 60, bot('easy')).slice(1);
    for (const { before, seat, move } of steps) expect(listed(before, seat)).toContain(move.move);
    const last = steps.findLast(({ before, seat }) => listed(before, seat).length > 1);
    if (last)
      expect(listed(last.before, last.seat)).toContain(choice('strong', last.before, last.seat));
  }
});

test.each(['easy', 'strong'])(
  '%s gives a starter to a partner with every marble in base',
  (level) => {
    const ruleset = presetRuleset('dog');
    const { tally } = stepsOf(ruleset, 1, 0)[0].state;
    const state = stateWith(ruleset, ['t5 t20 t30 t40'], '2H 3H 6H 8H KH 9H', {
      turn: null,
      tally,
    });
    expect(choice(level, state)).toBe('KH:give');
  },
);

test('a position with thousands of moves is seen to be wide, and is played', () => {
  const ruleset = presetRuleset('dog', { seats: 6, teams: 2 });
  const marbles = ['h0.1 h0.2 h0.3 h0.4', '', 't3 t13 t23 t43', '', 't53 t70 t80 t88'];
  const state = stateWith(ruleset, marbles, 'X1 X2 7H 2H');
  expect(listed(state).length).toBeGreaterThan(3000);
  expect(mostSplitsIn(rulesOf(state), positionOf(state))).toBeGreaterThan(3000);
  for (const level of BOT_LEVELS) expect(listed(state)).toContain(choice(level, state));
});

describe('chooseMove', () => {
  const { state } = stepsOf(presetRuleset('dog'), 1, 0)[0];
  const view = viewFor(state, 0);

  test('takes fractions as well as whole numbers', () => {
    expect(chooseMove('random', view, () => 0.999).move).toBe(listed(state).at(-1));
    expect(chooseMove('random', view, () => 1).move).toBe(listed(state)[1]);
  });

  test('says what is wrong with its arguments', () => {
    expect(() => chooseMove('hard', view, Math.random)).toThrow('level must be');
    expect(() => chooseMove('easy', state, Math.random)).toThrow('viewFor');
    expect(() => chooseMove('easy', view)).toThrow('random must be');
    expect(() => chooseMove('random', view, () => 1.5)).toThrow('gave 1.5');
  });
});

test('a review counts gifts as moves of their givers, and folded cards as discards', () => {
  const openings = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => stepsOf(presetRuleset('dog'), seed, 8));
  const steps = openings.find((opening) => opening.some(({ move }) => move?.kind === 'fold'));
  const logged = steps.map(({ seat, move, events }, index) => {
    return { version: index + 1, seat, move: move?.move ?? null, events };
  });
  const { seats, betterMoves } = reviewOf({ initial: steps[0].before, steps: logged });
  expect(logged.map(({ move }) => move)).toContain('fold');
  for (const { seat, moves, discards, luck } of seats) {
    const own = steps.filter((step) => step.seat === seat);
    const folded = own.filter(({ move }) => move.kind === 'fold');
    expect(moves).toBe(own.length);
    expect(discards).toBe(folded.flatMap(({ before }) => before.hands[seat]).length);
    expect(Number.isFinite(luck)).toBe(true);
  }
  for (const { version, seat, better } of betterMoves)
    expect(listed(steps[version - 1].before, seat)).toContain(better);
});
