import { chooseMove } from '../../dist/src/bots/strategy/index.js';
import { BOT_LEVELS } from '../../src/games/model/bot-levels.js';
import { legalMoves, viewFor } from '../../src/engine/index.js';
import { firstSteps, gameOf, HOME, KEYS, listed, stateOf } from '../engine/support.js';
import { seededChance, seededUniform } from '../support/chance.js';

const TOCK = 'tock-4-2-cards';
const bot = (level) => (state, below) => chooseMove(level, viewFor(state, state.turn), below);
const choice = (level, state, seed = 1) => bot(level)(state, seededUniform(seed)).move;
const hasChoice = (state) => legalMoves(state).length > 1;
const fullHands = (hand) => [hand, '2S 3S', '2D 3D', '2C 3C'];

describe.each(KEYS)('in %s', (key) => {
  const gameBy = (level) => [...gameOf(key, 5, bot(level))].slice(1);
  const games = { random: gameBy('random'), easy: gameBy('easy') };

  test.each(['random', 'easy'])('%s plays legal moves to the end of a game', (level) => {
    const steps = games[level];
    expect(steps.filter(({ before, move }) => !listed(before).includes(move.move))).toEqual([]);
    expect(steps.at(-1).state.result.reason).toBe('home');
  });

  test('strong plays a legal move late in a game', () => {
    const states = games.easy.map(({ state }) => state).filter(hasChoice);
    const state = states[Math.floor(states.length * 0.8)];
    expect(listed(state)).toContain(choice('strong', state));
  });
});

describe.each(BOT_LEVELS)('%s', (level) => {
  test.each([TOCK, 'marbles-3-3-cards'])('ignores the cards that it cannot see in %s', (key) => {
    const states = firstSteps(key, 3, 40).map(({ state }) => state);
    for (const state of states.filter(hasChoice).slice(-3)) {
      const isHidden = (_, seat) => seat !== state.turn;
      const hidden = [...state.hands.filter(isHidden).flat(), ...state.stack];
      const stack = seededChance(8).shuffle(hidden);
      const hands = state.hands.map((hand, seat) =>
        isHidden(hand, seat) ? stack.splice(0, hand.length) : hand,
      );
      const other = { ...state, hands, stack };
      expect(other).not.toEqual(state);
      expect(choice(level, other)).toBe(choice(level, state));
      // Nor does it look when it is wrongly shown every hand.
      const peeking = chooseMove(level, viewFor(other, 'all'), seededUniform(1));
      expect(peeking.move).toBe(choice(level, state));
    }
  });

  test('plays a sole legal move without drawing a number', () => {
    const below = jest.fn();
    const state = stateOf(TOCK, { hands: fullHands('KS 5H') });
    expect(bot(level)(state, below).move).toBe('KS:b0-t0');
    expect(below).not.toHaveBeenCalled();
  });

  test("refuses a view that is not the mover's", () => {
    const view = viewFor(stateOf(TOCK, { hands: fullHands('KS AS') }), 1);
    expect(() => chooseMove(level, view, seededUniform(1))).toThrow('seat on turn');
  });
});

test('random gives each legal move one of the numbers that it may draw', () => {
  const state = stateOf(TOCK, { marbles: ['t3 t20'], hands: fullHands('KS 7D') });
  const below = (number) => (bound) => (bound === listed(state).length ? number : NaN);
  const chosen = listed(state).map((_, number) => bot('random')(state, below(number)).move);
  expect(chosen).toEqual(listed(state));
});

describe.each(['easy', 'strong'])('%s', (level) => {
  test('takes a win', () => {
    const marbles = ['t68 h0.2 h0.3 h0.4', 't69', HOME[2]];
    expect(choice(level, stateOf(TOCK, { marbles, hands: fullHands('AH 3H') }))).toBe(
      '3H:t68-h0.1',
    );
  });

  test('captures a marble that is nearly home', () => {
    const state = stateOf('marbles-2-2-one-die', { marbles: ['t22 t40', 't25'], dice: [3] });
    expect(choice(level, state)).toBe('d3:t22-t25');
  });

  test('backs off its start with a four, for the short way home', () => {
    const state = stateOf(TOCK, { marbles: ['t0'], hands: fullHands('4H 6H') });
    expect(choice(level, state)).toBe('4H:t0-t68');
  });
});

test('strong finds two cards that win together, where easy looks at one', () => {
  const marbles = ['t58 h0.2 h0.3 h0.4', 't10 h1.2 h1.3 h1.4', HOME[2], HOME[3]];
  const state = stateOf(TOCK, { marbles, hands: fullHands('3H 6H 10H') });
  expect(choice('easy', state)).toBe('6H:t58-t64');
  expect(['3H:t58-t61', '10H:t58-t68']).toContain(choice('strong', state));
});

test('easy beats random at Tock from either pair of seats', () => {
  const wins = [...Array(20).keys()].filter((seed) => {
    const choose = (state, below) =>
      bot(state.turn % 2 === seed % 2 ? 'easy' : 'random')(state, below);
    return [...gameOf(TOCK, seed, choose)].at(-1).state.result.winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(19);
});
