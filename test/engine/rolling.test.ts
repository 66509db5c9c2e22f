import { initialState, start } from '../../src/engine/index.js';
import { scripted } from '../support/chance.js';
import { eventsOf, listed, played, rulesetOf, stateOf, typesOf } from './support.js';

const opened = (key, dice) => start(initialState(rulesetOf(key)), scripted({ dice }));
const OUT = ['t7', 't35'];

describe('the first turn', () => {
  test('goes to the highest of one die each, with two dice too', () => {
    const { state } = opened('marbles-3-3-two-dice', [2, 5, 3, 1, 4]);
    expect(state).toMatchObject({ turn: 1, dice: [1, 4] });
  });

  test('is rolled for again by those tied for highest, and no others', () => {
    const outcome = opened('marbles-3-3-one-die', [5, 2, 5, 3, 3, 1, 4, 6]);
    const rollers = eventsOf(outcome, 'FirstTurnRolled').map(({ seat }) => seat);
    expect(rollers).toEqual([0, 1, 2, 0, 2, 0, 2]);
    expect(listed(outcome.state)).toEqual(['d6:b2-t28']);
  });
});

describe('one die', () => {
  const rolled = (die, marbles = OUT) =>
    stateOf('marbles-2-2-one-die', { marbles, dice: [die], earnedRoll: die === 6 });

  test('a six earns another roll, time after time', () => {
    let state = rolled(6);
    for (const move of ['d6:t7-t13', 'd6:t13-t19', 'd6:t19-t25', 'd6:t25-t31']) {
      state = played(state, move, { dice: [6] }).state;
      expect(state.turn).toBe(0);
    }
  });

  test('a one starts a marble but earns no roll', () => {
    expect(played(rolled(1), 'd1:b0-t0', { dice: [2] }).state.turn).toBe(1);
  });

  test('a roll with no play is logged and the turn moves on by itself', () => {
    const outcome = played(rolled(2, ['t7']), 'd2:t7-t9', { dice: [3, 4] });
    expect(outcome.events.slice(2)).toEqual([
      { type: 'TurnStarted', seat: 1 },
      { type: 'DiceRolled', seat: 1, dice: [3], earnedRoll: false },
      { type: 'TurnSkipped', seat: 1 },
      { type: 'TurnStarted', seat: 0 },
      { type: 'DiceRolled', seat: 0, dice: [4], earnedRoll: false },
    ]);
  });

  test('a six that cannot be used still earns its roll', () => {
    const outcome = played(rolled(2, ['t7', 't26 h1.2 h1.3 h1.4']), 'd2:t7-t9', { dice: [6, 1] });
    expect(eventsOf(outcome, 'DiceLost')).toEqual([{ type: 'DiceLost', seat: 1, dice: [6] }]);
    expect(listed(outcome.state)).toEqual(['d1:t26-h1.1']);
  });
});

describe('two dice', () => {
  const rolled = (dice, marbles = OUT) =>
    stateOf('marbles-2-2-two-dice', { marbles, dice, earnedRoll: dice[0] === dice[1] });

  test('each die is a move of its own, in either order', () => {
    expect(listed(rolled([2, 3]))).toEqual(['d2:t7-t9', 'd3:t7-t10']);
    expect(listed(played(rolled([2, 3]), 'd3:t7-t10').state)).toEqual(['d2:t10-t12']);
  });

  test('a die that had no play may have one once the other has started a marble', () => {
    expect(listed(played(rolled([3, 6], []), 'd6:b0-t0').state)).toEqual(['d3:t0-t3']);
  });

  test('a die that cannot be played after the other is lost', () => {
    const state = rolled([2, 3], ['t51 h0.2 h0.3 h0.4', 't35']);
    const outcome = played(state, 'd3:t51-t54', { dice: [2, 4] });
    expect(eventsOf(outcome, 'DiceLost')).toEqual([{ type: 'DiceLost', seat: 0, dice: [2] }]);
    expect(outcome.state.turn).toBe(1);
  });

  test.each([
    ['doubles earn another roll', [3, 3], true],
    ['a six alone earns none', [6, 3], false],
  ])('%s', (_, dice, earnedRoll) => {
    let { state } = played({ ...rolled([2, 3]), dice: [2] }, 'd2:t7-t9', { dice });
    expect(state).toMatchObject({ turn: 1, earnedRoll });
    state = played(state, 'd3:t35-t38').state;
    state = played(state, listed(state)[0], { dice: [2, 4] }).state;
    expect(state.turn).toBe(earnedRoll ? 1 : 0);
  });

  test('doubles that cannot be used still earn their roll', () => {
    const state = { ...rolled([2, 3], ['t7']), dice: [2] };
    const outcome = played(state, 'd2:t7-t9', { dice: [4, 4, 1, 2] });
    expect(typesOf(outcome).slice(-3)).toEqual(['DiceRolled', 'DiceLost', 'DiceRolled']);
    expect(outcome.state).toMatchObject({ turn: 1, dice: [1, 2] });
  });

  test('a pass gives up both dice and keeps the earned roll', () => {
    const onlyCentre = stateOf('marbles-4-2-two-dice', {
      marbles: ['t4', '', 't6'],
      dice: [2, 2],
      earnedRoll: true,
    });
    expect(listed(onlyCentre)).toEqual(['d2:t4-c', 'pass']);
    const outcome = played(onlyCentre, 'pass', { dice: [1, 3] });
    expect(outcome.events[0]).toEqual({ type: 'DiceLost', seat: 0, dice: [2, 2] });
    expect(outcome.state).toMatchObject({ turn: 0, dice: [1, 3] });
  });
});
