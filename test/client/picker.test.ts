import fc from 'fast-check';
import { MovePicker, tokenOf } from '../../src/client/index.js';
import { legalMoves, rulesetKey } from '../../src/engine/index.js';
import { firstSteps, KEYS, stateOf } from '../engine/support.js';

const keyOf = (game) => KEYS.find((key) => key.startsWith(game) && key.endsWith('cards'));
const pickerIn = (game, position) => MovePicker.of(legalMoves(stateOf(keyOf(game), position)));
const written = (moves) => moves.map(({ move }) => move).sort();

// Random play seldom comes to a pass. Here a partner leaves the centre as the only play.
const MAY_PASS = stateOf(rulesetKey({ game: 'marbles', seats: 4, teams: 2, mode: 'one-die' }), {
  marbles: ['t3', '', 't6'],
  dice: [3],
});
const POSITIONS = [...KEYS.flatMap((key) => firstSteps(key, 5, 300)), { state: MAY_PASS }]
  .map(({ state }) => legalMoves(state))
  .filter((moves) => moves.length > 0);
const OFFERS = { pickToken: 'tokens', pickMarble: 'marbles', pickHole: 'holes' };
const among = (items) => fc.nat(items.length - 1).map((index) => items[index]);

test.each(['start', 'move', 'split', 'swap', 'discard', 'pass'])(
  'any order of picking reaches any %s',
  (kind) => {
    const cases = POSITIONS.flatMap((moves) =>
      moves.filter((move) => move.kind === kind).map((move) => () => ({ moves, move })),
    );
    const property = fc.property(among(cases), fc.gen(), (chosen, any) => {
      const { moves, move } = chosen();
      const count = kind === 'swap' ? 1 : move.parts.length;
      const parts = any(fc.shuffledSubarray, move.parts, { minLength: count, maxLength: count });
      const picks = parts.flatMap(({ from, to }) => {
        const pair = [
          ['pickMarble', from],
          ['pickHole', to],
        ];
        return any(fc.boolean) ? pair : pair.reverse();
      });
      picks.splice(any(fc.nat, picks.length), 0, ['pickToken', tokenOf(move)]);

      let picker = MovePicker.of(moves);
      for (const [how, what] of picks) {
        expect(picker[OFFERS[how]]).toContain(what);
        picker = picker[how](what);
      }
      expect(picker.ready).toContain(move);
      // Only a trade and a capture of the same marble are picked alike.
      expect(picker.ready.filter((other) => (other.kind === 'swap') === (kind === 'swap'))).toEqual(
        [move],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  },
);

test('whatever is offered leads on to a legal move', () => {
  const property = fc.property(fc.nat(POSITIONS.length - 1), fc.gen(), (index, any) => {
    let picker = MovePicker.of(POSITIONS[index]);
    while (picker.ready.length === 0) {
      const { token, from, to } = picker.picks;
      const open = { pickToken: token, pickMarble: from, pickHole: to };
      const offers = Object.keys(OFFERS)
        .filter((how) => open[how] === null)
        .flatMap((how) => picker[OFFERS[how]].map((what) => [how, what]));
      const [how, what] = any(fc.constantFrom, ...offers);
      picker = picker[how](what);
    }
    expect(POSITIONS[index]).toEqual(expect.arrayContaining(picker.ready));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test('a part of a seven may end where a marble stands that has yet to be picked', () => {
  const first = pickerIn('tock', { marbles: ['t10 t12'], hands: ['7C'] })
    .pickMarble('t10')
    .pickHole('t12');
  expect([first.move, first.marbles, first.holes]).toEqual([null, ['t12'], ['t17']]);
  expect(first.pickMarble('t12').pickHole('t17').move.move).toBe('7C:t12-t17,t10-t12');
});

test('a Jack that can capture a marble or trade with it leaves both to choose from', () => {
  const picker = pickerIn('marbles', { marbles: ['t1', 't12'], hands: ['JH'] })
    .pickMarble('t1')
    .pickHole('t12');
  expect([picker.move, written(picker.ready)]).toEqual([null, ['JH:t1-t12', 'JH:t1=t12']]);
});

test('a pick that leads nowhere throws, and picks can be replaced and taken back', () => {
  const start = pickerIn('tock', { marbles: ['t10 t30'], hands: ['5H 9S'] });
  const picked = start.pickToken('5H').pickMarble('t10');
  expect(() => picked.pickHole('t19')).toThrow(RangeError);
  expect(picked.pickToken('9S').holes).toEqual(['t19']);
  expect(picked.pickMarble('t30').holes).toEqual(['t35']);
  expect(picked.undo().undo()).toBe(start);
  expect(picked.reset().candidates).toHaveLength(4);
  for (const move of start.candidates) expect(picked.pickMove(move).move).toBe(move);
});
