// What each option does to the legal moves. Seats 0 and 2 are partners, and seat 0 is on turn.
import { initialState, legalMoves, positionOf, rulesFor } from '../../src/engine/index.js';
import { eventsOf, HOME, listed, played, rulesetOf, stateOf } from './support.js';

const tock = (house, hand, marbles, rest = {}) =>
  stateOf({ game: 'tock', house }, { hands: [hand, '2C', '2D', '2H'], marbles, ...rest });
const dice = (house, pips, marbles, rest = {}) =>
  stateOf({ game: 'marbles', seats: 4, teams: 2, house }, { dice: pips, marbles, ...rest });
const facing = (name, ...actions) => ({ faces: [{ face: name, actions }] });
const plays = (state) => listed(state).filter((move) => !move.endsWith('discard'));
const outAfter = (state, move) =>
  played(state, move, { dice: [1, 1] }).state.marbles.map((own) =>
    own.filter((hole) => hole[0] !== 'b').join(' '),
  );

describe('the board', () => {
  const boardOf = (game, house) => rulesFor(rulesetOf({ game, seats: 4, house })).board;

  test('holesPerSide sets the starts, and the corners', () => {
    const board = boardOf('marbles', { holesPerSide: 11 });
    expect(board.camps.map(({ start }) => start.id)).toEqual(['t0', 't11', 't22', 't33']);
    expect(board.corners.map(({ id }) => id)).toEqual(['t3', 't14', 't25', 't36']);
  });

  test('entranceBeforeStart moves the turn into home', () => {
    expect(plays(tock({ entranceBeforeStart: 5 }, '3S', ['t66']))).toEqual(['3S:t66-h0.2']);
  });

  test('where the start is the entrance, a marble turns in from it unless it is fresh', () => {
    const house = { entranceBeforeStart: 0 };
    expect(plays(tock(house, '3S', ['t0']))).toEqual(['3S:t0-h0.3']);
    expect(plays(tock(house, '3S', ['t0'], { fresh: [0] }))).toEqual(['3S:t0-t3']);
  });

  test('five marbles have a home of five, and all five must fill it', () => {
    const marbles = ['t70 h0.5 h0.4 h0.3 h0.2', '', `${HOME[2]} h2.5`];
    expect(played(tock({ marblesPerSeat: 5 }, 'AS', marbles), 'AS:t70-h0.1').state.result).toEqual({
      winner: 0,
      reason: 'home',
    });
  });

  test.each([
    ['any-corner', ['d1:t5-t6', 'd1:t5-c', 'd1:t19-t20', 'd1:t19-c']],
    ['own-corner', ['d1:t5-t6', 'd1:t5-c', 'd1:t19-t20']],
    ['none', ['d1:t5-t6', 'd1:t19-t20']],
  ])('with the centre %s, a 1 goes %j', (centre, moves) => {
    expect(listed(dice({ centre }, [1], ['t5 t19 h0.4 h0.3']))).toEqual(moves);
  });

  test('an own corner leads out only to the side before', () => {
    expect(listed(dice({ centre: 'own-corner' }, [1], ['c h0.4 h0.3 h0.2']))).toEqual(['d1:c-t47']);
  });

  test('with headStart, one marble of each seat begins on its start, fresh', () => {
    const state = initialState(rulesetOf({ game: 'marbles', house: { headStart: true } }));
    expect(state.marbles.map((own) => own.join())).toEqual(['t0,b0,b0,b0', 't28,b1,b1,b1']);
    expect(positionOf({ ...state, turn: 0 }).fresh).toEqual(['t0', 't28']);
  });
});

describe('meeting', () => {
  // From t10, with another marble in t12 or t8: one's own, the partner's, an opponent's.
  const passes = (house, move, hole) =>
    [[`t10 ${hole}`], ['t10', '', hole], ['t10', hole]].map((marbles) =>
      listed(tock(house, move.split(':')[0], marbles)).includes(move),
    );

  test.each([
    ['none', [true, true, true]],
    ['own', [false, true, true]],
    ['team', [false, false, true]],
    ['all', [false, false, false]],
  ])('blockers %s lets a marble pass %j, either way', (blockers, expected) => {
    expect(passes({ blockers }, '5S:t10-t15', 't12')).toEqual(expected);
    expect(passes({ blockers }, '4S:t10-t6', 't8')).toEqual(expected);
  });

  test('a blocker can still be landed on', () => {
    expect(plays(tock({ blockers: 'all' }, '5S', ['t10', 't15']))).toEqual(['5S:t10-t15']);
  });

  test.each([
    ['none', ['4S:t2-t70', '4S:t20-t16']],
    ['others', ['4S:t2-t70']],
    ['all', []],
  ])('startGuard %s leaves %j', (startGuard, moves) => {
    const state = tock({ startGuard }, '4S', ['t0 t2 t20', 't18']);
    expect(plays(state).filter((move) => !move.includes(':t0-'))).toEqual(moves);
  });

  test('with guardOnlyWhenFresh, a marble that came back to its start can be captured there', () => {
    const house = { guardOnlyWhenFresh: true };
    expect(plays(tock(house, '3S', ['t15', 't18'], { fresh: [1] }))).toEqual([]);
    expect(outAfter(tock(house, '3S', ['t15', 't18']), '3S:t15-t18')).toEqual(['t18', '', '', '']);
  });

  test.each([
    ['refuse', [false, false, true]],
    ['capture-partner', [false, true, true]],
    ['capture', [true, true, true]],
    ['promote-partner', [false, true, true]],
  ])('landingOnFriend %s lets a marble land on %j', (landingOnFriend, expected) => {
    expect(passes({ landingOnFriend }, '5S:t10-t15', 't15')).toEqual(expected);
  });

  test('capture takes an own marble by starting too, and the new one is fresh', () => {
    const { state, events } = played(
      tock({ landingOnFriend: 'capture' }, 'AS', ['t0'], { fresh: [0] }),
      'AS:b0-t0',
    );
    expect(state.marbles[0]).toEqual(['b0', 't0', 'b0', 'b0']);
    expect(events).toContainEqual({
      type: 'MarbleCaptured',
      seat: 0,
      marble: 0,
      hole: 't0',
      bySeat: 0,
    });
    expect(positionOf(state).fresh).toEqual(['t0']);
  });

  describe('a promoted marble', () => {
    const promoting = (marbles) => tock({ landingOnFriend: 'promote-partner' }, '5S', marbles);

    test('goes to its entrance, and captures an opponent there', () => {
      expect(outAfter(promoting(['t10', 't34', 't15']), '5S:t10-t15')).toEqual([
        't15',
        '',
        't34',
        '',
      ]);
    });

    test('may take the hole that the mover has left', () => {
      expect(outAfter(promoting(['t34', '', 't39']), '5S:t34-t39')).toEqual(['t39', '', 't34', '']);
    });

    test('must not find a friend there, not even the mover', () => {
      expect(listed(promoting(['t10', '', 't15 t34']))).not.toContain('5S:t10-t15');
      expect(listed(promoting(['t29', '', 't34']))).not.toContain('5S:t29-t34');
    });
  });

  test.each([
    ['forced', ['3S:t69-h0.2']],
    ['if-it-fits', ['3S:t69-h0.2', '5S:t69-t2', '9S:t69-t6']],
    ['optional', ['3S:t69-h0.2', '3S:t69-t0', '5S:t69-t2', '9S:t69-t6']],
  ])(
    'homeEntry %s, with a count that fits, one blocked and one too long, gives %j',
    (homeEntry, moves) => {
      expect(plays(tock({ homeEntry }, '3S 5S 9S', ['t69 h0.3']))).toEqual(moves);
    },
  );

  test('jumpInHome passes a marble in home, and never lands on one', () => {
    const house = { jumpInHome: true, landingOnFriend: 'capture' };
    expect(plays(tock(house, '3S 5S', ['t69 h0.2']))).toEqual(['5S:t69-h0.4']);
  });
});

describe('actions', () => {
  test('a sweep captures what it would by landing, backward too, and promotes only where it lands', () => {
    const sweep = facing('6', { kind: 'move', steps: -6, sweeps: true });
    const after = (landingOnFriend) =>
      outAfter(tock({ ...sweep, landingOnFriend }, '6S', ['t10 t9', 't8', 't7']), '6S:t10-t4');
    expect(after('refuse')).toEqual(['t4 t9', '', 't7', '']);
    expect(after('promote-partner')).toEqual(['t4 t9', '', 't7', '']);
    expect(after('capture-partner')).toEqual(['t4 t9', '', '', '']);
    expect(after('capture')).toEqual(['t4', '', '', '']);
  });

  test('a split has at most its parts', () => {
    const state = tock(facing('9', { kind: 'split', steps: 9, parts: 2 }), '9S', ['t20 t40 t60']);
    const sizes = legalMoves(state).map(({ parts }) => parts.length);
    expect([1, 2, 3].map((size) => sizes.filter((it) => it === size).length)).toEqual([3, 24, 0]);
  });

  test('a marble that one part captures plays no later one, so the set is played in the other order', () => {
    const state = tock({ landingOnFriend: 'capture' }, '7S', ['t10 t12']);
    expect(played(state, '7S:t10-t13,t12-t16').move.move).toBe('7S:t12-t16,t10-t13');
    expect(outAfter(state, '7S:t10-t13,t12-t16')[0]).toBe('t13 t16');
  });

  test('a set whose orders differ is listed once, in the order that spares most friends', () => {
    const house = { landingOnFriend: 'capture', ...facing('7', { kind: 'split', steps: 7 }) };
    const state = tock(house, '7S', ['t10 t13 t30']);
    const set = listed(state).filter((move) =>
      ['t10-t13', 't13-t14', 't30-t33'].every((leg) => move.includes(leg)),
    );
    expect(set).toHaveLength(1);
    expect(outAfter(state, set[0])[0]).toBe('t13 t14 t33');
  });

  test('two teammates of five marbles share a split in four parts at most, each set once', () => {
    const marbles = [`${HOME[0]} h0.5`, '', 't1 t9 t20 t28 t40', '', 't48 t56 t64 t75 t83'];
    const ruleset = { game: 'tock', seats: 6, teams: 2, house: { marblesPerSeat: 5 } };
    const finished = legalMoves(stateOf(ruleset, { hands: ['7S'], marbles }));
    const sets = new Set(finished.map(({ move }) => move.slice(3).split(',').sort().join()));
    expect(sets.size).toBe(finished.length);
    expect(Math.max(...finished.map(({ parts }) => parts.length))).toBe(4);
  });

  describe('a push', () => {
    const push = facing('5', { kind: 'push', steps: 5 });

    test("moves anyone's marble on the track as its owner would, and none in a home", () => {
      const state = tock({ ...push, homeEntry: 'optional' }, '5S', ['t3', 't14', 'h2.1']);
      expect(plays(state)).toEqual(['5S:t3-t8', '5S:t14-h1.3', '5S:t14-t19']);
    });

    test('can win the game for the other team', () => {
      const state = tock(push, '5S', ['', 't12 h1.2 h1.3 h1.4', '', HOME[3]]);
      expect(played(state, '5S:t12-h1.1').state.result).toEqual({ winner: 1, reason: 'home' });
    });

    test('is meant rather than help for a teammate, but not before an action listed earlier', () => {
      const both = facing(
        '5',
        { kind: 'move', steps: 5, sweeps: true },
        { kind: 'push', steps: 5 },
      );
      const kinds = (marbles) => legalMoves(tock(both, '5S', marbles)).map(({ kind }) => kind);
      expect(kinds(['', '', 't40'])).toEqual(['push', 'discard']);
      expect(kinds(['t3'])).toEqual(['move']);
    });
  });

  test('a bump jumps from the base or the track onto another seat, and leaves no fresh marble', () => {
    const state = tock(facing('X', { kind: 'bump' }), 'X1', ['t3 t9', 't0 t18', 't40']);
    expect(plays(state)).toEqual(['X1:t3-t0', 'X1:t9-t0', 'X1:b0-t0']);
    const outcome = played(state, 'X1:b0-t0');
    expect(eventsOf(outcome, 'MarbleMoved')).toMatchObject([{ path: ['t0'], manner: 'bump' }]);
    expect(positionOf(outcome.state).fresh).toEqual([]);
  });

  test('a wild joker makes each move of any other card once, without its then', () => {
    const faces = [
      { face: 'X', actions: [{ kind: 'wild' }] },
      { face: '3', actions: [{ kind: 'move', steps: 3 }], then: 'next-discards' },
    ];
    const marbles = ['t20 t50', 't22'];
    const ranks = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
    const others = ranks.flatMap((rank) => plays(tock({ faces }, `${rank}S`, marbles)));
    const wild = plays(tock({ faces }, 'X1', marbles));
    expect(wild.sort()).toEqual(
      [...new Set(others.map((move) => move.replace(/^\w+/, 'X1')))].sort(),
    );
    expect(positionOf(played(tock({ faces }, 'X1', marbles), 'X1:t20-t23').state).mustDiscard).toBe(
      false,
    );
  });

  test('equal cards give each move once', () => {
    expect(listed(tock({ suits: 8 }, '5S 5S', ['t3']))).toEqual(['5S:t3-t8']);
  });
});

describe('swaps', () => {
  test('mine-with-another needs a mover, and another seat', () => {
    const state = tock({ swap: 'mine-with-another' }, 'JS', ['t3 t5', 't20', 't40']);
    expect(listed(state)).toEqual(['JS:t3=t20', 'JS:t3=t40', 'JS:t5=t20', 'JS:t5=t40']);
  });

  test.each([
    ['neither', []],
    ['mine', ['JS:t0=t20']],
    ['both', ['JS:t0=t18', 'JS:t0=t20', 'JS:t18=t20']],
  ])('swapFromStart %s gives %j, whatever startGuard is', (swapFromStart, moves) => {
    expect(plays(tock({ swapFromStart, startGuard: 'none' }, 'JS', ['t0', 't18 t20']))).toEqual(
      moves,
    );
  });

  test('a swapped marble is no longer fresh', () => {
    const state = tock({ swapFromStart: 'both' }, 'JS', ['t0', 't18', 't36'], { fresh: [0, 1, 2] });
    expect(positionOf(played(state, 'JS:t0=t18').state).fresh).toEqual(['t36']);
  });
});

describe('with no play', () => {
  test.each([
    ['help-or-discard', ['5S:t40-t45', '5S:discard', '6S:t40-t46', '6S:discard']],
    ['discard', ['5S:discard', '6S:discard']],
    ['fold', ['fold']],
  ])('whenStuck %s gives %j', (whenStuck, moves) => {
    expect(listed(tock({ whenStuck }, '5S 6S', ['', '', 't40']))).toEqual(moves);
  });

  test("under discard, even a swap of others' marbles must be played", () => {
    expect(listed(tock({ whenStuck: 'discard' }, 'JS 6S', ['', 't20 t22']))).toEqual([
      'JS:t20=t22',
    ]);
  });

  test('an extra card with no play is discarded, not folded', () => {
    expect(listed(tock({ whenStuck: 'fold' }, '5S', [], { bonus: '6S' }))).toEqual(['6S:discard']);
  });

  test('a play into the centre counts as none', () => {
    const house = { whenStuck: 'fold', refill: 'never' };
    const guarded = stateOf(
      { game: 'marbles', mode: 'cards', seats: 4, teams: 2, house },
      { hands: ['2S'], marbles: ['t4', '', 't6'] },
    );
    expect(listed(guarded)).toEqual(['2S:t4-c', 'fold']);
  });
});

describe('the duties of dice', () => {
  const mustStart = { mustStart: true };

  test('mustStart: a start comes first, with either die', () => {
    const ruleset = { game: 'marbles', mode: 'two-dice', house: mustStart };
    expect(listed(stateOf(ruleset, { dice: [3, 6], marbles: ['t20'] }))).toEqual(['d6:b0-t0']);
  });

  test('mustStart: then clearing the start, but not into the centre', () => {
    expect(listed(dice(mustStart, [6], ['t0 t20']))).toEqual(['d6:t0-t6']);
  });

  test('mustStart binds no longer once the base is empty', () => {
    expect(listed(dice(mustStart, [2], ['t0 t20 h0.4 h0.3']))).toEqual(['d2:t0-t2', 'd2:t20-t22']);
  });

  test('mustCapture picks among what mustStart leaves', () => {
    const marbles = ['t20', 't26'];
    expect(listed(dice({ mustCapture: true }, [6], marbles))).toEqual(['d6:t20-t26']);
    expect(listed(dice({ mustCapture: true, ...mustStart }, [6], marbles))).toEqual(['d6:b0-t0']);
  });

  test('a capture in the centre meets no duty', () => {
    expect(listed(dice({ mustCapture: true }, [2], ['t4', 'c']))).toEqual(['d2:t4-t6', 'd2:t4-c']);
  });
});
