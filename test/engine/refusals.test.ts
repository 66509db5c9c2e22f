import {
  decide,
  ENGLISH,
  legalMoves,
  parseMove,
  positionOf,
  REFUSAL_REASONS,
  rulesOf,
  unplayableIn,
} from '../../src/engine/index.js';
import { scripted } from '../support/chance.js';
import { stateOf } from './support.js';

const tock = (hand, marbles, rest = {}) =>
  stateOf('tock-4-2-cards', { hands: [hand], marbles, ...rest });
const cards = (hand, marbles) => stateOf('marbles-4-2-cards', { hands: [hand], marbles });
const die = (pips, marbles) => stateOf('marbles-2-2-one-die', { dice: [pips], marbles });
const preset = (id, hand, marbles, rest = {}) =>
  stateOf({ game: 'tock', preset: id }, { hands: [hand], marbles, ...rest });
const duties = (house, pips, marbles) =>
  stateOf({ game: 'marbles', house }, { dice: [pips], marbles });
const exchanging = preset('dog', '5H', [], {
  turn: null,
  tally: { gifts: [null, null, null, null] },
});

// prettier-ignore
const CASES = [
  ['CARD_NOT_IN_HAND', '6H:t3-t9', tock('5H', ['t3']), null, '6H is not in your hand.'],
  ['CARD_NOT_IN_HAND', '5H:t7-t12', die(5, ['t7']), null, '5H is not in your hand.'],
  ['DIE_NOT_ROLLED', 'd3:t7-t10', die(2, ['t7']), null, 'You have no die showing 3 to play.'],
  ['BONUS_CARD_FIRST', '5H:t3-t8', tock('5H', ['t3'], { bonus: '2D' }), null, "Play the joker's extra card, 2D, first."],
  ['MUST_PLAY', '5H:discard', tock('5H', ['t3']), null, 'You may not discard 5H now. You could play 5H:t3-t8.'],
  ['MUST_PLAY', 'pass', die(2, ['t7']), null, 'You may not pass now. You could play d2:t7-t9.'],
  ['NO_SUCH_HOLE', '5H:t72-t77', tock('5H', ['t3']), 't72', 'This board has no hole t72.'],
  ['NO_SUCH_HOLE', '5H:t3-c', tock('5H', ['t3']), 'c', 'This board has no hole c.'],
  ['NO_MARBLE', '5H:t4-t9', tock('5H', ['t3']), 't4', 'There is no marble in t4.'],
  ['NOT_YOUR_MARBLE', '5H:t20-t25', tock('5H', ['t3', 't20']), 't20', "The marble in t20 is an opponent's."],
  ['OWN_MARBLES_FIRST', '5H:t40-t45', tock('5H', ['t3', '', 't40']), 't40', "The marble in t40 is a teammate's, and your own come first."],
  ['CANNOT_START', '5H:b0-t0', tock('5H', ['t3']), 'b0', '5H cannot bring a marble out of the base.'],
  ['CANNOT_START', 'd2:c-t47', die(2, ['c t7']), 'c', 'd2 cannot bring a marble out of the centre.'],
  ['CANNOT_SPLIT', '5H:t3-t5,t9-t12', tock('5H', ['t3 t9']), null, '5H cannot be shared among marbles.'],
  ['CANNOT_SWAP', '5H:t3=t20', tock('5H', ['t3', 't20']), null, '5H cannot swap marbles.'],
  ['NOT_SWAPPABLE', 'JS:t3=t18', tock('JS', ['t3', 't18']), 't18', 'The marble in t18 is on its own start and cannot be swapped.'],
  ['NOT_SWAPPABLE', 'JS:t3=h1.1', tock('JS', ['t3', 'h1.1']), 'h1.1', 'The marble in h1.1 is in its home and cannot be swapped.'],
  ['NOT_SWAPPABLE', 'JS:t3=t3', tock('JS', ['t3', 't20']), 't3', 't3 cannot be swapped with t3: a swap takes two marbles.'],
  ['NOT_SWAPPABLE', 'JS:t3=t9', cards('JS', ['t3 t9']), 't3', "t3 cannot be swapped with t9: a trade is between a marble that you play and another seat's."],
  ['WRONG_DISTANCE', '5H:t3-t9', tock('5H', ['t3']), 't9', '5H does not go from t3 to t9. It reaches t8.'],
  ['WRONG_DISTANCE', 'JS:t3-t14', tock('JS', ['t3']), 't3', 'JS only swaps marbles.'],
  ['WRONG_DISTANCE', '4C:h0.1-t67', tock('4C', ['h0.1']), 'h0.1', 'The marble in h0.1 is home and cannot go back.'],
  ['OVERSHOOTS_HOME', '9C:t68-t5', tock('9C', ['t68']), 't68', 'The marble in t68 would overshoot its home.'],
  ['PATH_BLOCKED', '5H:t15-t20', tock('5H', ['t15', 't18']), 't18', 'The marble in t18 blocks the way from t15.'],
  ['PATH_BLOCKED', '5H:t7-t12', cards('5H', ['t7', '', 't9']), 't9', 'The marble in t9 blocks the way from t7.'],
  ['LANDS_ON_FRIEND', '5H:t3-t8', tock('5H', ['t3 t8']), 't8', 'The marble from t3 would land on a friendly marble in t8.'],
  ['LANDS_ON_FRIEND', '7D:t3-t8,t6-t8', tock('7D', ['t3 t6']), 't8', 'The marble from t6 would land on a friendly marble in t8.'],
  ['MARBLE_REPEATED', '7D:t3-t6,t3-t7', tock('7D', ['t3']), 't3', 'The marble in t3 may move once.'],
  ['SEVEN_INCOMPLETE', '7D:t3-t6,t20-t22', tock('7D', ['t3 t20']), 't22', 'The parts, up to t22, add up to 5, not 7.'],
  ['TOO_MANY_PARTS', '7D:t3-t5,t20-t22,t40-t43', preset('keezen', '7D', ['t3 t20 t40']), 't43', 'At most 2 marbles may share these steps.'],
  ['PROMOTION_BLOCKED', '5H:t3-t8', preset('pegs-and-jokers', '5H', ['t3', '', 't8 t31']), 't8', 'The marble in t8 cannot be sent to its entrance, where a friendly marble would stand.'],
  ['PATH_BLOCKED', '5H:t65-h0.3', preset('pegs-and-jokers', '5H', ['t65 h0.1']), 'h0.1', 'The marble in h0.1 blocks the way from t65.'],
  ['WRONG_DISTANCE', 'X1:t3-t9', preset('pegs-and-jokers', 'X1', ['t3', 't20']), 't9', 'X1 does not go from t3 to t9.'],
  ['WRONG_DISTANCE', 'KS:t3-t16', preset('keezen', 'KS', ['t3']), 't3', 'KS cannot move the marble in t3.'],
  ['WRONG_DISTANCE', '5H:t20-t26', preset('toc', '5H', ['t3', 't20']), 't26', '5H does not go from t20 to t26. It reaches t25.'],
  ['WRONG_DISTANCE', '2H:t0-h0.2', preset('dog', '2H', ['t0'], { fresh: [0] }), 'h0.2', '2H does not go from t0 to h0.2. It reaches t2.'],
  ['MUST_START', 'd6:t7-t13', duties({ mustStart: true }, 6, ['t7']), null, 'While a marble is in the base, you must start a marble. You could play d6:b0-t0.'],
  ['MUST_START', 'd2:t7-t9', duties({ mustStart: true }, 2, ['t7 t0']), null, 'While a marble is in the base, you must clear the start. You could play d2:t0-t2.'],
  ['MUST_CAPTURE', 'd2:t7-t9', duties({ mustCapture: true }, 2, ['t7 t20', 't22']), null, 'You can capture, so you must. You could play d2:t20-t22.'],
  ['MUST_DISCARD', '5H:t3-t8', preset('toc', '5H', ['t3'], { tally: { mustDiscard: true } }), null, 'The last card played leaves you only a discard, of any card.'],
  ['MUST_FOLD', '5H:discard', preset('dog', '5H', []), null, 'With no play you give up the whole hand. Play fold.'],
  ['MUST_PLAY', 'fold', preset('dog', '5H', ['t3']), null, 'You may not fold now. You could play 5H:t3-t8.'],
  ['CANNOT_FOLD', 'fold', tock('5H', []), null, 'Hands are not folded in this game.'],
  ['NO_EXCHANGE', '5H:give', preset('dog', '5H', ['t3']), null, 'No cards are being exchanged now.'],
  ['NO_SUCH_ACTION', '5H:force', tock('5H', ['t3']), null, '5H has no action that is written 5H:force.'],
  ['MUST_GIVE', 'fold', exchanging, null, 'First give your teammate a card, such as 5H:give.'],
  ['CARD_NOT_IN_HAND', '6H:give', exchanging, null, '6H is not in your hand.'],
];

test.each(CASES)('%s refuses %s', (reason, move, state, hole, detail) => {
  expect(decide(state, parseMove(move), scripted())).toMatchObject({ reason, detail, hole });
});

test('a refusal gives the key and the values of its sentence', () => {
  const state = tock('5H', ['t15', 't18']);
  const { key, params, detail } = decide(state, parseMove('5H:t15-t20'), scripted());
  expect({ key, params }).toEqual({
    key: 'obstacle.blocker',
    params: { hole: 't18', from: 't15' },
  });
  expect(ENGLISH.say({ key, params })).toBe(detail);
});

test('every reason has a case', () => {
  expect(new Set(CASES.map(([reason]) => reason))).toEqual(new Set(Object.keys(REFUSAL_REASONS)));
});

describe('a card that moves nothing says why', () => {
  const idle = (state) =>
    unplayableIn(rulesOf(state), positionOf(state), legalMoves(state)).map(
      ({ card, die: pips, reason }) => `${card ?? pips} ${reason}`,
    );

  test('while a card with a play is left out', () => {
    expect(idle(tock('KS 5H JD', []))).toEqual(['5H CANNOT_START', 'JD NOT_SWAPPABLE']);
  });

  test('by what stops the marble that is out, not those in base', () => {
    expect(idle(tock('5H 2H', ['t15', 't18']))).toEqual(['5H PATH_BLOCKED']);
    expect(idle(tock('9C', ['t68']))).toEqual(['9C OVERSHOOTS_HOME']);
  });

  test('when it waits for an extra card', () => {
    expect(idle(tock('5H', ['t3'], { bonus: '2D' }))).toEqual(['5H BONUS_CARD_FIRST']);
  });

  test('and so does a die', () => {
    expect(idle(stateOf('marbles-2-2-two-dice', { dice: [3, 6] }))).toEqual(['3 CANNOT_START']);
  });
});
