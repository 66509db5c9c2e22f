import { chooseMove } from '../../src/bots/strategy/index.js';
import {
  decide,
  layoutOf,
  legalMoves,
  Narrator,
  parseMove,
  readRuleset,
  ruleBookOf,
  rulesFor,
  rulesOf,
  viewFor,
} from '../../src/engine/index.js';
import { boardSvg, boardText } from '../../src/histories/pictures/drawing/index.js';
import { ENGLISH } from '../../src/platform/words/message.js';
import { scripted, seededUniform } from '../support/chance.js';
import { listed, played, stateOf } from './support.js';

// The corners are t5, t19, t33 and t47, which is seat 0's last. Its entrance is t54.
const ruleset = (mode, house, seats = 4) => ({
  game: 'marbles',
  seats,
  mode,
  house: { stars: true, ...house },
});
const die = (pips, marbles, house = {}, rest = {}) =>
  stateOf(ruleset('one-die', house), { dice: [pips], marbles, ...rest });
const card = (hand, marbles, house = {}) =>
  stateOf(ruleset('cards', house), { hands: [hand, '2C'], marbles, stack: '9C 9D 9H 9S 8C' });
const ends = (state) =>
  legalMoves(state)
    .flatMap(({ parts }) => parts.map(({ to }) => to))
    .join(' ');

// prettier-ignore
test.each([
  ['steps from corner to corner, and turns onto the track at any', die(3, ['t5']), 't8 t21 t34 c t47'],
  ['must begin its move on a corner', die(3, ['t4']), 't7'],
  ['goes no further by corners than its last', die(3, ['t33']), 't36 t49'],
  ['has no such step from its last corner', die(2, ['t47']), 't49'],
  ['may spend its last count on the centre', die(2, ['t5']), 't7 t20 c t33'],
  ['enters an own-corner centre only from its own corner', die(2, ['t5'], { centre: 'own-corner' }), 't7 t20 t33'],
  ['cannot pass a blocker on a corner', die(3, ['t5 t19']), 't8 t22 t35 t48 c'],
  ['passes an opponent on a corner', die(2, ['t5', 't19']), 't7 t20 c t33'],
  ['has the last corner of its own seat', die(2, ['', 't47'], {}, { turn: 1 }), 't49 t6 c'],
  ['goes on from its last corner into its home', card('10H', ['t33']), 't43 h0.2'],
  ['never goes back by corners', card('4H', ['t19']), 't15'],
])('a marble %s', (_, state, due) => {
  expect(ends(state).split(' ').sort()).toEqual(due.split(' ').sort());
});

test('with two seats a marble still steps over the corners of the empty sides', () => {
  const state = stateOf(ruleset('one-die', {}, 2), { dice: [2], marbles: ['', 't47'], turn: 1 });
  expect(listed(state)).toContain('d2:t47-t19');
});

test('the corners are its path, and it captures only where it lands', () => {
  const { move } = played(die(3, ['t5', 't19 t34']), 'd3:t5-t34', { dice: [1] });
  expect(move.parts).toMatchObject([{ path: ['t19', 't33', 't34'], captures: [{ hole: 't34' }] }]);
});

test('a sweep takes the marbles on the corners that it passes, and none between them', () => {
  const faces = [{ face: '3', actions: [{ kind: 'move', steps: 3, sweeps: true }] }];
  const { move } = played(card('3H', ['t5', 't6 t19'], { faces }), '3H:t5-t34');
  expect(move.parts[0].captures.map(({ hole }) => hole)).toEqual(['t19']);
});

test('a push goes by corners as its marble’s owner would', () => {
  const faces = [{ face: '2', actions: [{ kind: 'push', steps: 2 }] }];
  expect(listed(card('2H', ['', 't47'], { faces }))).toEqual([
    '2H:t47-t49',
    '2H:t47-t6',
    '2H:t47-c',
  ]);
});

test('each part of a split may go by corners, and each way of writing it is listed once', () => {
  const state = card('7H', ['t5 t24']);
  const moves = listed(state);
  expect(moves).toEqual(
    expect.arrayContaining(['7H:t5-t33,t24-t29', '7H:t5-t20,t24-t29', '7H:t5-t7,t24-t29']),
  );
  const intoCentre = moves.filter((move) => move.includes('t5-c'));
  expect(intoCentre.map((move) => /t24-(\w+)/.exec(move)[1]).sort()).toEqual([
    't27',
    't28',
    't29',
    't30',
  ]);
  expect(new Set(moves.map((move) => move.split(/[:,]/).sort().join())).size).toBe(moves.length);
});

test('a split that reaches the centre by corners is refused for what is really in its way', () => {
  const state = card('7H', ['t5 t19 t24']);
  expect(decide(state, parseMove('7H:t5-c,t24-t28'), scripted()).detail).toBe(
    'The marble in t19 blocks the way from t5.',
  );
});

test('a marble that laps by corners is not in its own way', () => {
  const faces = [{ face: 'Q', actions: [13, 14].map((steps) => ({ kind: 'move', steps })) }];
  const state = card('QH', ['t3'], {
    faces,
    holesPerSide: 10,
    homeEntry: 'optional',
    landingOnFriend: 'capture',
  });
  expect(played(state, 'QH:t3-t4').state.marbles[0][0]).toBe('t4');
  expect(played(state, 'QH:t3-t3').state.marbles[0][0]).toBe('t3');
});

test('they need a centre', () => {
  for (const filter of [
    { game: 'tock', house: { stars: true } },
    ruleset('one-die', { centre: 'none' }),
  ])
    expect(() => readRuleset(filter)).toThrow(
      'house.stars: would do nothing, since it needs a centre.',
    );
});

test('they are told, taught and drawn', () => {
  const state = die(3, ['t5']);
  const { move, events, state: after } = played(state, 'd3:t5-t34', { dice: [1] });
  expect(new Narrator(state).move(move, 0)).toBe(
    'Seat 0 plays the 3 and moves 3 by corners from hole 5 to hole 34.',
  );
  const { text } = ruleBookOf(rulesOf(state)).sections.find(({ title }) => title === 'The centre');
  expect(text).toContain('may step from corner to corner');

  expect(layoutOf(rulesOf(state).board).stars).toEqual(['t5', 't19', 't33', 't47']);
  expect(layoutOf(rulesFor(readRuleset({ game: 'marbles' })).board).stars).toEqual([]);
  const scene = {
    view: viewFor(after, 0),
    lastMove: { seat: 0, events, text: '' },
    names: [...'ABCD'],
    words: ENGLISH,
  };
  expect(boardSvg(scene)).toContain('data-mark="stars"');
  expect(boardText(scene, { colour: false })).toContain('one step from the next corner');
});

test.each(['easy', 'strong'])('the %s bot takes the short cut', (level) => {
  expect(chooseMove(level, viewFor(die(4, ['t5']), 0), seededUniform(1)).move).toBe('d4:t5-t48');
});
