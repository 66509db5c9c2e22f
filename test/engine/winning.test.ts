import { decide, evolve, legalMoves, parseMove } from '../../src/engine/index.js';
import { scripted } from '../support/chance.js';
import { HOME, listed, played, stateOf, typesOf } from './support.js';

const TOCK = 'tock-4-2-cards';
const lastOut = (hole) => `${hole} h0.2 h0.3 h0.4`;

test('the first team with every marble home wins at once', () => {
  const before = stateOf(TOCK, { marbles: [lastOut('t68'), '', HOME[2]], hands: ['3C', '2H'] });
  const { state, events } = played(before, '3C:t68-h0.1');
  expect(events.at(-1)).toEqual({ type: 'GameEnded', winner: 0, reason: 'home' });
  expect(state).toMatchObject({ turn: null, result: { winner: 0, reason: 'home' } });
  expect(legalMoves(state)).toEqual([]);
  expect(() => decide(state, parseMove('2H:discard'), scripted())).toThrow('No seat is on turn');
});

test('a seat that is home has not won while its partner is out', () => {
  const before = stateOf(TOCK, { marbles: [lastOut('t68'), '', 't40'], hands: ['3C', '2H'] });
  expect(played(before, '3C:t68-h0.1').state).toMatchObject({ turn: 1, result: null });
});

test('a team of three needs all twelve marbles home', () => {
  const playFor = (fifth) => {
    const marbles = [lastOut('t104'), '', HOME[2], '', fifth];
    return played(stateOf('tock-6-2-cards', { marbles, hands: ['3C', '2H'] }), '3C:t104-h0.1');
  };
  expect(playFor('t80').state.result).toBeNull();
  expect(playFor(HOME[4]).state.result.winner).toBe(0);
});

test("a finished player may win with the partner's last marble", () => {
  const marbles = ['', HOME[1], '', 't40 h3.2 h3.3 h3.4'];
  const before = stateOf('marbles-4-2-one-die', { marbles, turn: 1, dice: [1] });
  expect(played(before, 'd1:t40-h3.1').state.result.winner).toBe(1);
});

test("a finished player's seven is listed once for the partner, and may be discarded", () => {
  const state = stateOf(TOCK, { marbles: [HOME[0], '', 't40'], hands: ['7D'] });
  expect(listed(state)).toEqual(['7D:t40-t47', '7D:discard']);
});

test('a winning joker draws nothing', () => {
  const marbles = [lastOut('t56'), '', HOME[2]];
  const outcome = played(stateOf(TOCK, { marbles, hands: ['X1'], stack: '5D' }), 'X1:t56-h0.1');
  expect(typesOf(outcome)).toEqual(['CardPlayed', 'MarbleMoved', 'GameEnded']);
});

test('a winning die leaves the other die and an earned roll unplayed', () => {
  const roll = { marbles: [lastOut('t53')], dice: [2, 2], earnedRoll: true };
  const { state } = played(stateOf('marbles-2-2-two-dice', roll), 'd2:t53-h0.1');
  expect(state).toMatchObject({ dice: [], earnedRoll: false, result: { winner: 0 } });
});

test('a seven that cannot be spent in full does not win', () => {
  const state = stateOf(TOCK, { marbles: [lastOut('t68'), '', HOME[2]], hands: ['7D'] });
  expect(listed(state)).toEqual(['7D:discard']);
});

test('a team that has conceded plays on and cannot win', () => {
  const before = stateOf('marbles-3-3-one-die', { marbles: [lastOut('t53')], dice: [2] });
  const conceded = evolve(before, { type: 'TeamConceded', team: 0 });
  const { state } = played(conceded, 'd2:t53-h0.1', { dice: [1] });
  expect(state).toMatchObject({ turn: 1, result: null });
});
