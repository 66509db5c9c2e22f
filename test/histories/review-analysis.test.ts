import { chooseMove } from '../../dist/src/bots/strategy/index.js';
import { evolve, initialState, rulesOf, setupOf, start, viewFor } from '../../src/engine/index.js';
import { reviewOf } from '../../dist/src/histories/reviews/analysis/index.js';
import { firstSteps, gameOf, HOME, listed, played, rulesetOf, stateOf } from '../engine/support.js';
import { seededChance } from '../support/chance.js';

const TOCK = 'tock-4-2-cards';
const DICE = 'marbles-2-2-one-die';
const sum = (values) => values.reduce((total, value) => total + value, 0);
const easy = (state, below) => chooseMove('easy', viewFor(state, state.turn), below);

/** A log whose first entry, like a game's creation, has no event of play. */
const logOf = (steps) => ({
  initial: steps[0].before,
  steps: [
    { version: 1, seat: null, move: null, events: [] },
    ...steps.map(({ before, move, events }, index) => ({
      version: index + 2,
      seat: move ? before.turn : null,
      move: move?.move ?? null,
      events,
    })),
  ],
});
const reviewOfMove = (before, move, script = {}) =>
  reviewOf(logOf([{ before, ...played(before, move, script) }]));
const reviewOfEvents = (before, events) => reviewOf(logOf([{ before, events }]));

describe.each([TOCK, 'marbles-3-3-two-dice'])('a whole game of %s', (key) => {
  const steps = [...gameOf(key, 3, easy)];
  const review = reviewOf(logOf(steps));

  test('has standings that start nearly level, add up to 1 and end with the winner', () => {
    const { standings } = review;
    expect(standings.map(({ version }) => version)).toEqual(steps.map((_, index) => index + 2));
    for (const chance of standings[0].teams) {
      expect(chance).toBeCloseTo(1 / rulesetOf(key).teams, 1);
    }
    for (const { teams } of standings) expect(sum(teams)).toBeCloseTo(1, 9);
    expect(standings.at(-1).teams[steps.at(-1).state.result.winner]).toBe(1);
  });

  test('has turning points that agree with its standings', () => {
    const chance = (version, team) => review.standings[version - 2].teams[team];
    expect(review.turningPoints.length).toBeGreaterThan(0);
    for (const { version, team, swing, move } of review.turningPoints) {
      expect(swing).toBeCloseTo(chance(version, team) - chance(version - 1, team), 9);
      expect(move).toBe(steps[version - 2].move.move);
    }
  });

  test("counts each seat's moves, captures and discards", () => {
    const taken = steps.flatMap(({ move }) => move?.parts.flatMap((part) => part.captures) ?? []);
    for (const { seat, ...counts } of review.seats) {
      const moves = steps.filter(({ before }) => before.turn === seat).map(({ move }) => move);
      expect(counts).toMatchObject({
        moves: moves.length,
        captures: sum(moves.flatMap(({ parts }) => parts.map(({ captures }) => captures.length))),
        timesCaptured: taken.filter((capture) => capture.seat === seat).length,
        discards: moves.filter(({ kind }) => kind === 'discard').length,
      });
    }
  });

  test('is plain JSON', () => {
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  });
});

test('the winning move is no turning point, however much it settles', () => {
  const marbles = ['t54 h0.2 h0.3 h0.4', 't26 h1.2 h1.3 h1.4'];
  const before = stateOf(DICE, { marbles, dice: [1] });
  const { standings, turningPoints } = reviewOfMove(before, 'd1:t54-h0.1');
  expect([standings, turningPoints]).toEqual([[{ version: 2, teams: [1, 0] }], []]);
});

describe('better moves', () => {
  const race = stateOf(DICE, { marbles: ['t22 t40 h0.3 h0.4', 't25 h1.2 h1.3 h1.4'], dice: [3] });

  test('name the capture that was missed, and not the one that was made', () => {
    const [missed] = reviewOfMove(race, 'd3:t40-t43', { dice: [1] }).betterMoves;
    expect(missed).toMatchObject({
      version: 2,
      seat: 0,
      played: 'd3:t40-t43',
      better: 'd3:t22-t25',
    });
    expect(missed.gain).toBeGreaterThan(0.1);
    expect(reviewOfMove(race, 'd3:t22-t25', { dice: [1] }).betterMoves).toEqual([]);
  });

  test('do not depend on cards that the seat could not see', () => {
    const marbles = ['t68 h0.2 h0.3 h0.4', 't10 h1.2 h1.3 h1.4', HOME[2], HOME[3]];
    const against = (hand) =>
      reviewOfMove(stateOf(TOCK, { marbles, hands: ['3H 4H', hand, '2D', '2C'] }), '4H:t68-t64');
    expect(against('9S').betterMoves).toMatchObject([{ better: '3H:t68-h0.1' }]);
    expect(against('JS').betterMoves).toEqual(against('9S').betterMoves);
  });

  test('are found in random play, are legal, and are the same each time', () => {
    const steps = firstSteps(TOCK, 2, 30);
    const { betterMoves } = reviewOf(logOf(steps));
    expect(reviewOf(logOf(steps)).betterMoves).toEqual(betterMoves);
    expect(betterMoves.length).toBeGreaterThan(0);
    for (const { version, better } of betterMoves) {
      expect(listed(steps[version - 2].before)).toContain(better);
    }
  });
});

describe('a mistake', () => {
  const marbles = ['t68 h0.2 h0.3 h0.4', 't14 h1.2 h1.3 h1.4', HOME[2], HOME[3]];
  const fallsIn = ({ standings, betterMoves }, teamAt) =>
    betterMoves.map(({ version, seat, gain }) => {
      const [before, after] = [1, 0].map((back) =>
        standings.find((it) => it.version === version - back),
      );
      return { version, gain, fall: before.teams[teamAt(seat)] - after.teams[teamAt(seat)] };
    });

  test('that declines a win falls from certainty on the chart, and is a turning point', () => {
    const waiting = stateOf(TOCK, { marbles, turn: 3, hands: ['3H 4H', '9S', '2D', '8C'] });
    const first = { before: waiting, ...played(waiting, '8C:discard') };
    const second = { before: first.state, ...played(first.state, '4H:t68-t64') };
    const { standings, turningPoints, betterMoves } = reviewOf(logOf([first, second]));
    expect(betterMoves).toMatchObject([{ version: 3, better: '3H:t68-h0.1' }]);
    expect(standings[0].teams[0]).toBeGreaterThan(0.9);
    expect(turningPoints.at(-1)).toMatchObject({ version: 3, seat: 0, team: 1 });
    expect(turningPoints.at(-1).swing).toBeGreaterThan(0.3);
  });

  test.each([TOCK, 'marbles-3-3-two-dice'])('in %s falls by all that it missed', (key) => {
    const review = reviewOf(logOf(firstSteps(key, 6, 120)));
    const falls = fallsIn(review, (seat) => seat % rulesetOf(key).teams);
    const large = falls.filter(({ gain }) => gain >= 0.05).map(({ version }) => version);
    expect(large.length).toBeGreaterThan(0);
    expect(falls.filter(({ gain, fall }) => fall < gain - 0.002)).toEqual([]);
    expect(review.turningPoints.map(({ version }) => version)).toEqual(
      expect.arrayContaining(large),
    );
    for (const { teams } of review.standings) expect(sum(teams)).toBeCloseTo(1, 9);
  });
});

describe('luck', () => {
  const luckOf = (state, event) => reviewOfEvents(state, [event]).seats[0].luck;
  const rolled = (die) => ({ type: 'DiceRolled', seat: 0, dice: [die], earnedRoll: die === 6 });
  const dealt = (cards) => ({ type: 'CardsDealt', seat: 0, count: cards.length, cards });

  test('is highest for the die that captures, and adds up to nothing over all six', () => {
    const state = stateOf(DICE, { marbles: ['t22', 't25'] });
    const byFace = [1, 2, 3, 4, 5, 6].map((die) => luckOf(state, rolled(die)));
    expect(Math.max(...byFace)).toBe(byFace[2]);
    expect(Math.abs(sum(byFace))).toBeLessThan(0.31);
  });

  test('is good for a hand that starts marbles, and nothing for the whole deck', () => {
    const state = stateOf(TOCK);
    expect(luckOf(state, dealt(['AS', 'KS', 'X1', '5H']))).toBeGreaterThan(0);
    expect(luckOf(state, dealt(['2S', '9S', 'QS', '5H']))).toBeLessThan(0);
    expect(luckOf(state, dealt(rulesOf(state).deck.cards))).toBe(0);
  });
});

describe('a game that was not played out', () => {
  test('before any move has an empty review', () => {
    const blank = { moves: 0, captures: 0, timesCaptured: 0, discards: 0, luck: 0 };
    expect(reviewOf({ initial: initialState(rulesetOf(DICE)), steps: [] })).toEqual({
      standings: [],
      turningPoints: [],
      betterMoves: [],
      seats: [0, 1].map((seat) => ({ seat, ...blank })),
    });
  });

  const three = stateOf('marbles-3-3-one-die');
  const conceded = (team) => ({ type: 'TeamConceded', team });
  const ended = (winner) => ({ type: 'GameEnded', winner, reason: 'resigned' });

  const near = (chance) => expect.closeTo(chance, 1);

  test.each([
    ['gives a team that conceded no chance', [conceded(1)], [near(0.5), 0, near(0.5)]],
    ['gives the last team standing the win', [conceded(0), conceded(1), ended(2)], [0, 0, 1]],
    [
      'keeps the chances when nobody wins',
      [...[0, 1, 2].map(conceded), ended(null)],
      [1 / 3, 1 / 3, 1 / 3].map(near),
    ],
  ])('%s', (_, events, teams) => {
    const review = reviewOfEvents(three, events);
    expect(review.standings).toEqual([{ version: 2, teams }]);
    expect(review.turningPoints).toEqual([]);
  });
});

test('a fork begins from its position, and the hands that it inherits are not luck', () => {
  const steps = firstSteps(TOCK, 3, 20, easy);
  const before = steps[0].before;
  const set = { type: 'PositionSet', ...setupOf(steps.at(-1).state) };
  const opening = start(evolve(before, set), seededChance(1));
  const review = reviewOf(
    logOf([{ before, events: [set] }, opening].map((step) => ({ before, ...step }))),
  );
  expect(review.standings.at(-1).teams).toEqual(reviewOf(logOf(steps)).standings.at(-1).teams);
  expect(review.seats.map(({ luck }) => luck)).toEqual([0, 0, 0, 0]);
});
