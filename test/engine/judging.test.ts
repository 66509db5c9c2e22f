import {
  findMove,
  findRuleset,
  hasMove,
  isRefusal,
  judge,
  movesIn,
  movesWithin,
  parseMove,
  positionOf,
  rulesFor,
  rulesOf,
} from '../../src/engine/index.js';
import { Field } from '../../src/engine/moves/field.js';
import { seededUniform } from '../support/chance.js';
import { randomRuleset } from '../support/random-rulesets.js';
import { firstSteps, HOME, KEYS, stateOf } from './support.js';

describe('judging one move agrees with the list of all', () => {
  const below = seededUniform(20);
  const random = Array.from({ length: 120 }, () => findRuleset(randomRuleset(below)));

  test.each([
    ['plain rules', KEYS],
    ['random house rules', random.filter(Boolean)],
  ])('under %s', (_, rulesets) => {
    const faults = [];
    let [allowed, refused] = [0, 0];
    for (const [seed, ruleset] of rulesets.entries()) {
      let earlier = [];
      for (const { state } of firstSteps(ruleset, seed, 150)) {
        const [rules, position] = [rulesOf(state), positionOf(state)];
        if (!position) continue;
        const moves = movesIn(rules, position);
        const check = (what, got, due) =>
          JSON.stringify(got) === JSON.stringify(due) || faults.push({ seed, what, got, due });
        check('within', movesWithin(rules, position, moves.length), moves);
        check('beyond', movesWithin(rules, position, moves.length - 1), null);

        const others = position.hand.flatMap((card) => [
          `${card}:discard`,
          ...earlier.map((move) => move.replace(/^\w+:/, `${card}:`)),
        ]);
        const picks = [0, 1, 2].map(() => moves[below(moves.length)].move);
        const spelling = (move) => move.split(/[:,=]/).sort().join();
        for (const text of [...picks, ...others, 'pass', 'fold']) {
          const due = moves.find(({ move }) => spelling(move) === spelling(text));
          check(text, findMove(rules, position, parseMove(text)), due);
          if (due) allowed++;
          else refused++;
        }
        earlier = picks.slice(0, 2);
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(Math.min(allowed, refused)).toBeGreaterThan(5000);
  });
});

describe('in a position with thousands of moves', () => {
  const ruleset = { game: 'tock', seats: 6, teams: 2, preset: 'dog' };
  const marbles = [HOME[0], '', 't3 t13 t23 t43', '', 't53 t70 t80 t88'];
  const position = positionOf(stateOf(ruleset, { marbles, hands: ['X1 X2 7H 2H'] }));
  const rules = rulesFor(ruleset as never);

  /** How many trips the engine looks at to answer. */
  function tripsTriedBy(ask) {
    const spy = jest.spyOn(Field.prototype, 'obstacleOn');
    ask();
    const { length } = spy.mock.calls;
    spy.mockRestore();
    return length;
  }

  test('listing them tries thousands of trips', () => {
    expect(tripsTriedBy(() => movesIn(rules, position))).toBeGreaterThan(3000);
  });

  test.each([
    ['X1:t3-t4,t13-t14,t23-t24,t43-t47', true],
    ['7H:t3-t10', true],
    ['7H:t3-t4,t13-t14,t23-t24,t43-t44,t53-t54,t70-t71,t80-t82', false],
    ['2H:t3-t9', false],
    ['X1:discard', false],
    ['fold', false],
  ])('judging %s tries few', (move, isLegal) => {
    const ask = () => expect(isRefusal(judge(rules, position, parseMove(move)))).toBe(!isLegal);
    expect(tripsTriedBy(ask)).toBeLessThan(100);
  });

  test('a bounded list stops at its bound', () => {
    expect(tripsTriedBy(() => expect(movesWithin(rules, position, 50)).toBeNull())).toBeLessThan(
      200,
    );
    expect(tripsTriedBy(() => expect(hasMove(rules, position)).toBe(true))).toBeLessThan(10);
  });
});

test('a seven is short work for a seat with one marble out, however many its teammates have', () => {
  const marbles = ['t5', '', 't40 t50 t60', '', 't75 t85 t95'];
  const state = stateOf('tock-6-2-cards', { marbles, hands: ['7H 2H 3H'] });
  expect(movesWithin(rulesOf(state), positionOf(state), 3)).toHaveLength(3);
});
