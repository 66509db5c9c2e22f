import {
  awaitedSeats,
  decide,
  evolve,
  findRuleset,
  flawIn,
  flawInSetup,
  inDeckOrder,
  initialState,
  isRefusal,
  legalMovesOf,
  marblesAfter,
  matchingRulesets,
  Narrator,
  parseMove,
  play,
  positionOf,
  PRESETS,
  readRuleset,
  ruleBookOf,
  RulesetError,
  RULESETS,
  rulesFor,
  setupOf,
  start,
  unplayableIn,
} from '../../src/engine/index.js';
import { seededChance, seededUniform } from '../support/chance.js';
import { randomRuleset } from '../support/random-rulesets.js';

const tock = (house, preset = undefined) => ({ game: 'tock', preset, house });
const marbles = (house, mode = 'one-die') => ({ game: 'marbles', mode, house });
const faces = (...list) => ({ faces: list.map(([face, ...actions]) => ({ face, actions })) });
const move = (steps) => ({ kind: 'move', steps });
const [START, LEAVE] = [{ kind: 'start' }, { kind: 'leave-centre' }];

function faultOf(filter) {
  try {
    readRuleset(filter);
    return null;
  } catch (error) {
    if (!(error instanceof RulesetError)) throw error;
    return error.message;
  }
}

// prettier-ignore
test.each([
  [tock({}, 'ludo'), 'preset: must be one of toc, dog,'],
  [tock({}, 'wahoo'), 'preset: wahoo needs the game marbles'],
  [{ ...marbles({}, 'two-dice'), preset: 'mensch' }, 'preset: mensch needs the game marbles in the mode one-die'],
  [tock({ holes: 12 }), 'house.holes: is not a known field'],
  [tock({ holesPerSide: 21 }), 'house.holesPerSide: must be a whole number from 10 to 20'],
  [tock({ headStart: 'yes' }), 'house.headStart: must be true or false'],
  [tock({ deals: [] }), 'house.deals: must be a list of 1 to 8'],
  [tock({ deals: [5, 9] }), 'house.deals[1]: must be a whole number from 1 to 8'],
  [marbles({ tries: 2 }), 'house.tries: must be 1 or 3'],
  [tock({ centre: 'any-corner' }), 'house.centre: is only for Marbles'],
  [tock({ mustStart: true }), 'house.mustStart: is only for games of dice'],
  [marbles({ suits: 8 }), 'house.suits: is only for games of cards'],
  [tock(faces(['d1', move(1)])), 'house.faces: a game of cards has no d1'],
  [marbles(faces(['A', move(1)])), 'house.faces: a game of dice has no A'],
  [tock(faces(['2', LEAVE])), 'house.faces: Tock has no centre'],
  [tock(faces(['2', move(1)], ['2', move(2)])), 'house.faces: names 2 twice'],
  [tock(faces(['2'])), 'house.faces[0].actions: must be a list of 1 to 4'],
  [tock(faces(['2', move(0)])), 'house.faces[0].actions[0].steps: must not be 0'],
  [tock(faces(['2', { kind: 'push', steps: -2 }])), 'steps: must be a whole number from 1 to 19'],
  [tock(faces(['2', { kind: 'swap', steps: 2 }])), 'steps: means nothing for a swap'],
  [tock(faces(['2', { kind: 'split', steps: 8 }])), 'parts: must be 2 for a split of more than 7'],
  [tock(faces(['2', { kind: 'split', steps: 2 }, { kind: 'split', steps: 3 }])), 'may hold only one split'],
  [tock(faces(['2', { kind: 'wild' }])), 'only a joker, X, can be wild'],
  [marbles(faces(['d2', { kind: 'swap' }])), 'a die may only start'],
  [marbles(faces(['d2', { ...move(2), sweeps: true }])), 'a die may only start'],
  [marbles({ faces: [{ face: 'd2', actions: [move(2)], then: 'next-discards' }] }), 'nothing to discard'],
  [marbles({ jokers: 2 }, 'cards'), 'house.jokers: Marbles has jokers only if'],
  [marbles({ exchange: true, refill: 'never' }, 'cards'), 'house.exchange: needs partners'],
  [tock({ refill: 'after-play', deals: [5] }, 'toc'), 'house.exchange: needs refill to be never'],
  [marbles({ whenStuck: 'fold' }, 'cards'), 'house.whenStuck: fold needs refill to be never'],
  [marbles({ dealerMoves: 'each-hand' }, 'cards'), 'house.dealerMoves: each-hand needs refill'],
  [tock({ refill: 'when-empty' }), 'house.deals: must be one size'],
  [tock({ suits: 2, deals: [8] }), 'house.deals: 4 seats need 32 cards, but suits and jokers make only 28'],
  [tock({ suits: 2, deals: [7], refill: 'after-play' }), '4 seats need 29 cards'],
  [tock({ jokers: 0, ...faces(['A', move(1)], ['K', move(13)]) }), 'no face starts a marble'],
  [tock(faces(['A', START], ['7', move(7)])), 'no face moves a marble exactly one hole forward'],
  [marbles(faces(['d1', START, move(1)], ['d6', move(6)])), 'no face leaves the centre'],
  [marbles({ faces: [1, 2, 3, 4, 5].map((n) => ({ face: `d${n}`, actions: [move(n)], then: 'again' })) }), 'every face has `again`'],
])('%j is refused: %s', (filter, reason) => {
  expect(faultOf(filter)).toContain(reason);
  expect(findRuleset(filter)).toBeUndefined();
  expect(() => rulesFor({ seats: filter.game === 'tock' ? 4 : 2, teams: 2, mode: 'cards', ...filter })).toThrow(RangeError);
});

describe('a house rule that would do nothing', () => {
  const again = (face) => ({ faces: [{ face, actions: [START, LEAVE, move(5)], then: 'again' }] });
  const noSwap = faces(['J', move(11)]);

  // prettier-ignore
  test.each([
    [marbles(again('d5'), 'two-dice'), 'house.faces[0].then: `again` would do nothing, since with two dice only doubles earn another roll.'],
    [tock({ jokers: 0, ...faces(['X', move(2)]) }), 'house.faces[0].face: would do nothing, since the deck has no jokers.'],
    [tock(faces(['J', move(2)], ['J-red', move(3)], ['J-black', move(4)])), 'house.faces[0].face: would do nothing, since both colours of J have faces of their own.'],
  ])('is refused, but a game that has it can be played: %j', (filter, reason) => {
    expect(faultOf(filter)).toBe(reason);
    const ruleset = { ...matchingRulesets(filter)[0], house: filter.house };
    expect(start(initialState(ruleset), seededChance(1)).state.turn).not.toBeNull();
  });

  test('is no fault if it is the sheet’s own six, or is a setting that no card calls on', () => {
    expect(faultOf(marbles(again('d6'), 'two-dice'))).toBeNull();
    expect(faultOf(tock({ ...noSwap, swap: 'mine-with-another' }))).toBeNull();
    for (const filter of [
      tock(noSwap, 'keezen'),
      { game: 'marbles', preset: 'wahoo' },
      marbles(null, 'two-dice'),
    ]) {
      const { ruleset, options } = rulesFor(readRuleset(filter));
      expect(faultOf({ ...ruleset, preset: null, house: options })).toBeNull();
    }
  });
});

test('each preset takes any seats and teams of its game', () => {
  const tables = PRESETS.flatMap(({ id, game, mode }) =>
    RULESETS.filter((it) => it.game === game && it.mode === mode).map((it) => ({
      ...it,
      preset: id,
    })),
  );
  expect(tables.map(faultOf)).toEqual(Array(5 * 3 + 3 * 7).fill(null));
});

test('two spellings of the same rules resolve to the same JSON, and options can be sent back as house', () => {
  const jsonOf = (filter) => JSON.stringify(rulesFor(readRuleset(filter)).options);
  for (const { id, game } of PRESETS)
    expect(jsonOf({ game, house: JSON.parse(jsonOf({ game, preset: id })) })).toBe(
      jsonOf({ game, preset: id }),
    );
  const seven = { kind: 'split', sweeps: true, parts: 7, steps: 7 };
  expect(
    jsonOf(tock({ jokers: null, ...faces(['7', seven], ['2', { ...move(2), sweeps: false }]) })),
  ).toBe(jsonOf(tock(null)));
  expect(readRuleset(tock({ jokers: null }))).toEqual(RULESETS[0]);
});

test('only so many house rules stay ready, and the plain ones for good', () => {
  const ready = (house) => rulesFor(readRuleset(tock(house)));
  const [plain, first, busy] = [ready(null), ready({ suits: 2, deals: [1] }), ready({ suits: 3 })];
  for (let count = 0; count < 40; count++) {
    ready({ suits: 5 + (count % 10), jokers: count >> 3 });
    expect(ready({ suits: 3 })).toBe(busy);
  }
  expect(ready(null)).toBe(plain);
  expect(ready({ suits: 2, deals: [1] })).not.toBe(first);
});

describe('seeded random rulesets', () => {
  const count = Number(process.env.RANDOM_RULESETS ?? 50);
  const filters = Array.from({ length: count }, (_, seed) => randomRuleset(seededUniform(seed)));
  const accepted = filters.flatMap((filter, seed) =>
    faultOf(filter) ? [] : [[seed, readRuleset(filter)]],
  );

  test('some are accepted, and the rest are refused by the name of an option', () => {
    const faults = filters.map(faultOf).filter(Boolean);
    expect(Math.min(faults.length, accepted.length)).toBeGreaterThan(count / 5);
    expect(faults.filter((fault) => !/^house\.\w+\S*: \S/.test(fault))).toEqual([]);
  });

  /** Mostly the move that brings marbles furthest, since a game at random can take thousands. */
  function chosen(moves, below) {
    const worth = ({ kind, parts }) =>
      parts.reduce(
        (sum, { to, captures }) => sum + (to[0] === 'h' ? 9 : 0) - 3 * captures.length,
        kind === 'start' ? 2 : 0,
      );
    const sample = Array.from(
      { length: below(4) === 0 ? 1 : 12 },
      () => moves[below(moves.length)],
    );
    return sample.reduce((best, it) => (worth(it) > worth(best) ? it : best));
  }

  function faultsIn(rules, state, seat, moves, below) {
    const position = positionOf(state);
    const held = [
      ...state.hands.flat(),
      ...state.stack,
      ...state.discards,
      ...(state.bonus ? [state.bonus] : []),
    ];
    const isAccepted = ({ move: text }) =>
      decide(state, parseMove(text), seededChance(0), seat).move?.move === text;
    const holes = rules.board.holes;
    const stray = `${moves[0].move.split(':')[0]}:${state.marbles.flat()[below(8)]}-${holes[below(holes.length)].id}`;
    const verdict = parseMove(stray) && decide(state, parseMove(stray), seededChance(0), seat);
    const idle = position ? unplayableIn(rules, position, moves) : [];
    return [
      position && flawIn(rules, position)?.detail,
      inDeckOrder(held).join() !== (rules.deck?.cards ?? []).join() && 'cards are not conserved',
      new Set(moves.map((it) => it.move)).size !== moves.length && 'a move is listed twice',
      !(moves.length < 40 ? moves : moves.filter(() => below(moves.length) < 10)).every(
        isAccepted,
      ) && 'a listed move is refused',
      verdict &&
        isRefusal(verdict) === moves.some((it) => it.move === stray) &&
        `${stray} is misjudged`,
      [verdict, ...idle].some((it) => /undefined|NaN/.test(it?.detail ?? '')) &&
        'a reason is garbled',
      flawInSetup(rules, setupOf(state)),
    ].filter(Boolean);
  }

  test.each(accepted)('%i is played to an end', (seed, ruleset) => {
    const [rules, chance, below] = [rulesFor(ruleset), seededChance(seed), seededUniform(~seed)];
    const narrator = new Narrator({ ruleset });
    let { state, events } = start(initialState(ruleset), chance);
    const log = [...events];
    const words = [JSON.stringify(ruleBookOf(rules))];
    for (let count = 0; state.result === null; count++) {
      const seats = awaitedSeats(state);
      const seat = seats[below(seats.length)];
      const moves = legalMovesOf(state, seat);
      const made = chosen(moves, below);
      const before = state;
      ({ state, events } = play(state, made, chance, seat));
      log.push(...events);
      // The checks cost some ten moves each, so they thin out as a game goes on.
      if (below(5 + (count >> 4)) > 0) continue;
      expect(faultsIn(rules, before, seat, moves, below)).toEqual([]);
      expect(state.marbles).toEqual(marblesAfter(before.marbles, made));
      words.push(narrator.move(made, seat), narrator.entry({ move: made.move, events }));
    }
    expect(['home', 'stalemate']).toContain(state.result.reason);
    expect(log.reduce(evolve, initialState(ruleset))).toEqual(state);
    expect(words.filter((text) => !text || /undefined|NaN|null| {2}/.test(text))).toEqual([]);
  });
});
