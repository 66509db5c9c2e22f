// The positions are model-labelled.
import {
  decide,
  differencesOf,
  legalMoves,
  parseMove,
  readRuleset,
  ruleBookOf,
  rulesFor,
} from '../../src/engine/index.js';
import { scripted } from '../support/chance.js';
import { listed, played, stateOf } from './support.js';

const face = (name, ...actions) => ({ face: name, actions });
const move = (steps, more = {}) => ({ kind: 'move', steps, ...more });
const rulesWith = (house, rest = {}) => rulesFor(readRuleset({ game: 'tock', house, ...rest }));
const tock = (house, hand, marbles) =>
  stateOf(
    { game: 'tock', house: { whenStuck: 'fold', ...house } },
    { hands: [hand, '2C'], marbles },
  );
const why = (state, text) => decide(state, parseMove(text), scripted()).detail;
const capturesOf = (state, text) =>
  played(state, text).move.parts.flatMap(({ captures }) => captures.map(({ hole }) => hole));

describe('passLimit', () => {
  // prettier-ignore
  test.each([
    ['one', 'passes one marble', '5H', ['t3', 't5'], ['5H:t3-t8']],
    ['one', 'passes one and lands on another', '5H', ['t3', 't5 t8'], ['5H:t3-t8']],
    ['one', 'does not pass two', '5H', ['t3', 't4 t7'], ['fold']],
    ['one', 'counts friends too', '5H', ['t3', 't4', 't7'], ['fold']],
    ['one', 'holds backward', '4H', ['t9', 't8 t6'], ['fold']],
    ['no-pair', 'passes two that stand apart', '5H', ['t3', 't4 t6'], ['5H:t3-t8']],
    ['no-pair', 'does not pass two in a row, whoever owns them', '5H', ['t3', 't5', 't6'], ['fold']],
    ['no-pair', 'does not pass the first to land on the second', '5H', ['t3', 't7 t8'], ['fold']],
    ['no-pair', 'lands on the first', '5H', ['t3', 't8 t9'], ['5H:t3-t8']],
    ['no-pair', 'makes no pair with the marble that moves', '5H', ['t3', 't4'], ['5H:t3-t8']],
    ['no-pair', 'holds backward', '4H', ['t9', 't8 t7'], ['fold']],
    ['no-pair', 'goes by the path, which turns into home', '3H', ['t69', 't70 t71'], ['3H:t69-h0.2']],
  ])('%s %s', (passLimit, _, hand, marbles, moves) => {
    expect(listed(tock({ passLimit }, hand, marbles))).toEqual(moves);
  });

  test('says nothing of the marbles in a home', () => {
    const state = tock({ passLimit: 'one', jumpInHome: true }, '6H', ['t68 h0.1 h0.2', 't69']);
    expect(listed(state)).toEqual(['6H:t68-h0.4']);
  });

  test('holds for each part of a split by itself, in whichever order lets it through', () => {
    expect(listed(tock({ passLimit: 'one' }, '7H', ['t3 t30', 't4 t31']))).toContain(
      '7H:t3-t7,t30-t33',
    );
    const state = tock({ passLimit: 'no-pair' }, '7H', ['t3 t5', 't4']);
    expect(played(state, '7H:t3-t6,t5-t9').move.move).toBe('7H:t5-t9,t3-t6');
  });

  test('holds for a push and a sweep', () => {
    const faces = [face('5', { kind: 'push', steps: 5 })];
    expect(listed(tock({ passLimit: 'no-pair', faces }, '5H', ['', 't3 t5 t6']))).toEqual([
      '5H:t5-t10',
      '5H:t6-t11',
    ]);
    expect(listed(tock({ passLimit: 'one' }, '7H', ['t3', 't5 t7']))).toEqual(['fold']);
  });

  test('is named in a refusal', () => {
    expect(why(tock({ passLimit: 'one' }, '5H', ['t3', 't4 t7']), '5H:t3-t8')).toBe(
      'The marble from t3 may pass only one marble, and the one in t7 is the second.',
    );
    expect(why(tock({ passLimit: 'no-pair' }, '5H', ['t3', 't5 t6']), '5H:t3-t8')).toBe(
      'The marble in t5 and the one just beyond it block the way from t3.',
    );
  });
});

describe('ignoresBlockers', () => {
  const faces = [face('K', { kind: 'start' }, move(13, { sweeps: true, ignoresBlockers: true }))];
  const king = (marbles, house = {}) =>
    tock({ faces, blockers: 'all', passLimit: 'no-pair', ...house }, 'KH', marbles);

  test('passes blockers and pairs, and sweeps them', () => {
    expect(capturesOf(king(['t3', 't5 t6 t9']), 'KH:t3-t16')).toEqual(['t5', 't6', 't9']);
  });

  test('is still stopped by a guard, and by a marble in home', () => {
    expect(why(king(['t10', 't12 t18']), 'KH:t10-t23')).toBe(
      'The marble in t18 blocks the way from t10.',
    );
    expect(why(king(['t60 h0.1']), 'KH:t60-h0.3')).toBe(
      'The marble in h0.1 blocks the way from t60.',
    );
  });

  test('fits into home past a blocker, and so may not lap', () => {
    expect(listed(king(['t60', 't62'], { homeEntry: 'if-it-fits' }))).toEqual([
      'KH:t60-h0.3',
      'KH:b0-t0',
    ]);
  });

  test('is refused on a move that does not sweep, and on any other action', () => {
    expect(() => rulesWith({ faces: [face('2', move(2, { ignoresBlockers: true }))] })).toThrow(
      'only for a move that sweeps',
    );
    const split = { kind: 'split', steps: 7, sweeps: true, ignoresBlockers: true };
    expect(() => rulesWith({ faces: [face('7', split)] })).toThrow('means nothing for a split');
  });
});

describe('passesHome', () => {
  const faces = [face('5', { kind: 'push', steps: 5, passesHome: true })];

  test('takes an opponent past its entrance, but a teammate and an own marble into home', () => {
    expect(listed(tock({ faces }, '5H', ['t68', 't14', 't32']))).toEqual([
      '5H:t68-h0.3',
      '5H:t14-t19',
      '5H:t32-h2.3',
    ]);
    expect(why(tock({ faces }, '5H', ['', 't14']), '5H:t14-h1.3')).toBe(
      '5H does not go from t14 to h1.3. It reaches t19.',
    );
  });

  test('takes an opponent neither into the centre nor by corners', () => {
    const house = { stars: true, faces: [face('2', { kind: 'push', steps: 2, passesHome: true })] };
    const state = stateOf(
      { game: 'marbles', mode: 'cards', house },
      { hands: ['2H'], marbles: ['', 't4 t33'] },
    );
    expect(listed(state)).toEqual(['2H:t4-t6', '2H:t33-t35']);
  });

  test('is judged for the marble’s owner, whose own guard lets it by', () => {
    expect(listed(tock({ faces }, '5H', ['', 't14 t18', '', 't15']))).toEqual([
      '5H:t14-t19',
      '5H:t18-t23',
    ]);
  });
});

describe('a face for one colour', () => {
  const faces = [face('J-black', move(11))];

  test('takes the rank’s place for its cards alone', () => {
    expect(listed(tock({ faces }, 'JS JH JC JD', ['t3', 't20']))).toEqual([
      'JS:t3-t14',
      'JH:t3=t20',
      'JC:t3-t14',
      'JD:t3=t20',
    ]);
  });

  test('has one spelling, which can be sent back', () => {
    const { options } = rulesWith({ faces });
    expect(options.faces.slice(10, 12)).toEqual([
      face('J-red', { kind: 'swap' }),
      face('J-black', move(11)),
    ]);
    expect(
      rulesWith({ faces: [face('J', move(11)), face('J-red', { kind: 'swap' })] }).options,
    ).toEqual(options);
    expect(rulesWith(options).options).toEqual(options);
    expect(rulesWith({ faces: [face('J-red', { kind: 'swap' })] }).isPlain).toBe(true);
  });

  test('is lent to a wild joker, red before black', () => {
    const both = [
      face('2-black', move(2)),
      face('2-red', move(2, { sweeps: true })),
      face('Q-black', move(17)),
    ];
    const state = tock({ faces: [...both, face('X', { kind: 'wild' })] }, 'X1', ['t20', 't21']);
    expect(capturesOf(state, 'X1:t20-t22')).toEqual(['t21']);
    expect(listed(state)).toEqual(expect.arrayContaining(['X1:t20-t32', 'X1:t20-t37']));
  });

  test('is in the rule book by its colour', () => {
    const rules = rulesWith({ faces: [face('A-red', move(1))] });
    expect(differencesOf(rules)).toEqual([
      'Red Ace: Move 1 forward.',
      'Black Ace: Start a marble or move 1 forward.',
    ]);
    expect(JSON.stringify(ruleBookOf(rules))).toContain(
      'A black Ace, King or Joker can start a marble',
    );
  });

  test('is not for jokers or dice', () => {
    expect(() => rulesWith({ faces: [face('X-red', move(2))] })).toThrow('must be one of');
    expect(() => rulesWith({ faces }, { game: 'marbles' })).toThrow(
      'a game of dice has no J-black',
    );
  });
});

describe('the presets', () => {
  test('Jackaroo is played as its table has it', () => {
    const hands = ['AH KH 5H 7H 10H'];
    const state = stateOf(
      { game: 'tock', preset: 'jackaroo' },
      { hands, marbles: ['t3', 't6 t7 t15'] },
    );
    expect(listed(state)).toEqual([
      'AH:t3-t4',
      'AH:b0-t0',
      'KH:t3-t16',
      'KH:b0-t0',
      '5H:t7-t12',
      '5H:t15-t20',
      '10H:force',
    ]);
    expect(legalMoves(state)[2].parts[0].captures).toHaveLength(3);
  });

  test('Jackaroo says how it differs', () => {
    expect(differencesOf(rulesWith(null, { preset: 'jackaroo' }))).toEqual(
      expect.arrayContaining([
        'The track has 76 holes, 19 on each side.',
        'Hands of 4, 4 and 5 cards are dealt in turn.',
        'Two marbles in a row on the track block the way, whoever owns them: a marble cannot pass the first, not even to land on the second.',
        "5: Push anyone's marble on the track 5 forward, an opponent's straight past its home.",
        '10: Move 10 forward or make the next player discard a card.',
        'King: Start a marble; or move 13 forward, capturing every marble on the way, and stopped only by a guard or a marble in home.',
      ]),
    );
  });

  test('in Aggravation only a 1 leaves the centre, and a partner on a corner is passed or captured', () => {
    const table = { game: 'marbles', seats: 4, teams: 2, preset: 'aggravation' };
    expect(listed(stateOf(table, { dice: [6], marbles: ['c'] }))).toEqual(['d6:b0-t0']);
    expect(listed(stateOf(table, { dice: [2], marbles: ['t5', '', 't19 t33'] }))).toEqual([
      'd2:t5-t7',
      'd2:t5-t20',
      'd2:t5-c',
      'd2:t5-t33',
    ]);
  });

  test('Aggravation without a centre has no stars', () => {
    const { options } = rulesWith({ centre: 'none' }, { game: 'marbles', preset: 'aggravation' });
    expect(options.stars).toBe(false);
  });
});
