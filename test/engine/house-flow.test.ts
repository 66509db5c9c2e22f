// What house rules do between one decision and the next.
import {
  awaitedSeats,
  eventFor,
  initialState,
  legalMovesOf,
  positionOf,
  rulesOf,
  start,
  viewFor,
} from '../../src/engine/index.js';
import { scripted, seededChance } from '../support/chance.js';
import { eventsOf, HOME, listed, played, rulesetOf, stateOf, typesOf } from './support.js';

const tock = (house, hands, rest = {}) =>
  stateOf({ game: 'tock', house }, { hands, marbles: ['t3'], ...rest });
const cards = (count) => Array(count).fill('9C').join(' ');
const sizes = ({ state }) => state.hands.map((hand) => hand.length);
const two = (then) => ({ faces: [{ face: '2', actions: [{ kind: 'move', steps: 2 }], then }] });

describe('dealing', () => {
  const lastCard = (house, handsDealt, stack) => {
    const state = tock({ deals: [3, 2], ...house }, ['2S'], {
      stack: cards(stack),
      tally: { handsDealt },
    });
    return played(state, '2S:t3-t5', { tops: [[]] });
  };

  test('suits and jokers make the deck, with equal cards side by side', () => {
    const { id, cards: deck } = rulesOf(tock({ suits: 5, jokers: 3 }, [])).deck;
    expect([id, deck.length]).toEqual(['suits-5-jokers-3', 68]);
    expect([...deck.slice(0, 3), deck[26], ...deck.slice(-4)].join(' ')).toBe(
      'AS AS 2S AH KC X1 X2 X3',
    );
  });

  test('the next hand of the list is dealt from the stack, by the same dealer', () => {
    const outcome = lastCard({}, 1, 8);
    expect(typesOf(outcome)).not.toContain('DeckShuffled');
    expect([sizes(outcome), outcome.state.dealer, outcome.state.turn]).toEqual([
      [2, 2, 2, 2],
      3,
      0,
    ]);
  });

  test('when the list begins again, the next dealer shuffles all the cards, however many are left', () => {
    const outcome = lastCard({}, 2, 30);
    expect(eventsOf(outcome, 'DeckShuffled')).toMatchObject([
      { seat: 0, source: 'deck', count: 54 },
    ]);
    expect([sizes(outcome), outcome.state.turn]).toEqual([[3, 3, 3, 3], 1]);
  });

  test('a stack too short for the hand is shuffled afresh, which moves neither the list nor the dealer', () => {
    const outcome = lastCard({}, 1, 7);
    expect(eventsOf(outcome, 'DeckShuffled')).toMatchObject([{ seat: 3, count: 54 }]);
    expect(sizes(outcome)).toEqual([2, 2, 2, 2]);
  });

  test.each([1, 2])(
    'with dealerMoves each-hand, the deal passes on once after hand %i',
    (dealt) => {
      const { state } = lastCard({ dealerMoves: 'each-hand' }, dealt, 8);
      expect([state.dealer, state.turn]).toEqual([0, 1]);
    },
  );

  test('after-play fills the hand after a play or a discard, and when-empty waits', () => {
    const after = (refill, marbles, move) =>
      sizes(
        played(tock({ refill, deals: [2] }, ['2S 3S', '5S'], { marbles, stack: cards(9) }), move),
      )[0];
    expect(after('after-play', ['t3'], '2S:t3-t5')).toBe(2);
    expect(after('after-play', [], '2S:discard')).toBe(2);
    expect(after('when-empty', ['t3'], '2S:t3-t5')).toBe(1);
  });

  test('a refill draws the stack to its end, and then shuffles the discards', () => {
    const state = tock({ refill: 'when-empty', deals: [3] }, ['2S', '5S'], {
      stack: '9C',
      discards: '8C 7C',
    });
    const outcome = played(state, '2S:t3-t5', { tops: [['7C', '2S']] });
    expect(outcome.state.hands[0]).toEqual(['9C', '7C', '2S']);
    expect([outcome.state.stack, outcome.state.discards]).toEqual([['8C'], []]);
  });
});

describe('folding', () => {
  const stuck = (hands) =>
    tock({ whenStuck: 'fold' }, hands, { marbles: ['', 't20'], stack: cards(16) });

  test('the hand goes face up in deck order, and its seat is skipped from then on', () => {
    const folded = played(stuck(['9H 2S', '3S 5S']), 'fold');
    expect(folded.events[0]).toEqual({ type: 'HandFolded', seat: 0, cards: ['2S', '9H'] });
    expect(folded.state.discards).toEqual(['2S', '9H']);
    expect(played(folded.state, '3S:t20-t23').state.turn).toBe(1);
  });

  test('the last to fold brings a new deal', () => {
    expect(sizes(played(stuck(['9H 2S']), 'fold'))).toEqual([4, 4, 4, 4]);
  });
});

describe('then', () => {
  test('again draws an extra card, which leaves its twin in the hand', () => {
    const drawn = played(
      tock({ ...two('again'), suits: 8 }, ['2S 5S', '3S'], { stack: '5S' }),
      '2S:t3-t5',
    );
    expect([drawn.state.bonus, listed(drawn.state)]).toEqual(['5S', ['5S:t5-t10']]);
    expect(played(drawn.state, '5S:t5-t10').state.hands[0]).toEqual(['5S']);
  });

  test('again draws nothing from an empty stack, nor after a discard', () => {
    expect(played(tock(two('again'), ['2S', '3S']), '2S:t3-t5').state).toMatchObject({
      bonus: null,
      turn: 1,
    });
    const stuck = tock(two('again'), ['2S', '3S'], { marbles: [], stack: '5S' });
    expect(played(stuck, '2S:discard').state).toMatchObject({ bonus: null, turn: 1 });
  });

  test('next-discards binds the next seat with cards, a partner too, and under fold as well', () => {
    const house = { ...two('next-discards'), whenStuck: 'fold' };
    const { state } = played(tock(house, ['2S', '', 'AS 2H', '3S']), '2S:t3-t5');
    expect(positionOf(state)).toMatchObject({ turn: 2, mustDiscard: true });
    expect(listed(state)).toEqual(['AS:discard', '2H:discard']);
    expect(positionOf(played(state, '2H:discard').state)).toMatchObject({
      turn: 3,
      mustDiscard: false,
    });
  });

  test.each(['2S 3S', '2S'])(
    'next-discards lapses when no other seat holds a card (%s)',
    (hand) => {
      const outcome = played(tock(two('next-discards'), [hand], { stack: cards(16) }), '2S:t3-t5');
      expect(positionOf(outcome.state).mustDiscard).toBe(false);
    },
  );

  test("a die's again earns a roll with one die, played or not, and none with two", () => {
    const house = { faces: [{ face: 'd3', actions: [{ kind: 'move', steps: 3 }], then: 'again' }] };
    const earns = (mode, dice) =>
      rulesOf({ ruleset: { game: 'marbles', seats: 2, teams: 2, mode, house } }).earnsRoll(dice);
    expect([earns('one-die', [3]), earns('two-dice', [3, 2]), earns('two-dice', [2, 2])]).toEqual([
      true,
      false,
      true,
    ]);
    const state = stateOf({ game: 'marbles', house }, { dice: [2], marbles: ['t8'] });
    expect(played(state, 'd2:t8-t10', { dice: [3, 1] }).state).toMatchObject({
      turn: 1,
      dice: [1],
    });
  });
});

describe('rolling', () => {
  const rollers = (house, marbles, dice, rest = {}) => {
    const state = stateOf({ game: 'marbles', house }, { dice: [2], marbles, ...rest });
    const outcome = played(state, listed(state)[0], { dice });
    return eventsOf(outcome, 'DiceRolled').map(({ seat }) => seat);
  };

  test('three tries are for a seat whose marbles are in the base or packed at the end of home', () => {
    expect(rollers({ tries: 3 }, ['t8', 'h1.4 h1.3'], [2, 3, 4, 5])).toEqual([1, 1, 1, 0]);
    expect(rollers({ tries: 3 }, ['t8', 'h1.3'], [2, 3])).toEqual([1, 0]);
  });

  test('a roll that earns another uses no try', () => {
    const faces = [{ face: 'd5', actions: [{ kind: 'move', steps: 5 }], then: 'again' }];
    expect(rollers({ tries: 3, faces }, ['t8'], [2, 5, 3, 4, 2])).toEqual([1, 1, 1, 1, 0]);
  });

  test('a play ends the tries', () => {
    expect(rollers({ tries: 3 }, ['h0.2', 't30'], [3, 3], { earnedRoll: true })).toEqual([0, 1]);
  });

  test('the third six running is void, and ends the turn', () => {
    const ruleset = { game: 'marbles', house: { thirdSixEndsTurn: true } };
    let state = stateOf(ruleset, { dice: [2], marbles: ['t8', 't40'] });
    ({ state } = played(state, 'd2:t8-t10', { dice: [6] }));
    ({ state } = played(state, 'd6:t40-t46', { dice: [6] }));
    const third = played(state, 'd6:t46-t52', { dice: [6, 6] });
    expect(typesOf(third).slice(2)).toEqual([
      'DiceRolled',
      'RollVoided',
      'TurnStarted',
      'DiceRolled',
    ]);
    expect(third.state).toMatchObject({ turn: 0, dice: [6], earnedRoll: true });
  });
});

describe('the exchange', () => {
  const dealt = (seats = 4, teams = 2) =>
    start(
      initialState(rulesetOf({ game: 'tock', seats, teams, house: { exchange: true } })),
      seededChance(1),
    ).state;
  const giving = (state, seat) => played(state, `${state.hands[seat][0]}:give`, {}, seat);

  test('awaits every seat, in any order, and a choice is final', () => {
    const state = dealt();
    expect([state.turn, awaitedSeats(state)]).toEqual([null, [0, 1, 2, 3]]);
    const after = giving(state, 2).state;
    expect([awaitedSeats(after), legalMovesOf(after, 2)]).toEqual([[0, 1, 3], []]);
    expect(() => giving(after, 2)).toThrow('Seat 2 is not awaited');
  });

  test('each card goes to the next teammate clockwise, once all have chosen', () => {
    const first = dealt(6, 2);
    const last = [5, 3, 1, 0, 2, 4].reduce((state, seat) => giving(state, seat).state, first);
    for (const [seat, hand] of last.hands.entries())
      expect(hand).toEqual([...first.hands[seat].slice(1), first.hands[(seat + 4) % 6][0]]);
    expect(last.turn).toBe((first.dealer + 1) % 6);
  });

  test('only the giver knows the card, and then the receiver', () => {
    const state = dealt();
    const card = state.hands[0][0];
    const chosen = giving(state, 0);
    const viewers = [0, 1, 2, 3, 'spectator'];
    const knows = (seen) =>
      viewers.filter((viewer) => JSON.stringify(seen(viewer)).includes(`"${card}"`));
    expect(
      knows((viewer) => [viewFor(chosen.state, viewer), eventFor(chosen.events[0], viewer)]),
    ).toEqual([0]);
    const { events } = giving(
      [1, 2].reduce((now, seat) => giving(now, seat).state, chosen.state),
      3,
    );
    expect(knows((viewer) => events.map((event) => eventFor(event, viewer)))).toEqual([2]);
  });
});

describe('a stalemate', () => {
  const STALEMATE = { winner: null, reason: 'stalemate' };

  test('ends a game after 1,000 rolls with no marble moved, within one request', () => {
    const state = initialState(rulesetOf({ game: 'marbles', house: { holesPerSide: 12 } }));
    const outcome = start(state, scripted({ dice: [5, 4, ...Array(1000).fill(2)] }));
    expect([eventsOf(outcome, 'DiceRolled').length, outcome.state.result]).toEqual([
      1000,
      STALEMATE,
    ]);
  });

  test('ends a game at the 500th discard, and a marble that moves begins the count again', () => {
    const idle = (count, marbles) =>
      tock({ suits: 5 }, ['2S', '3S'], { marbles, tally: { idle: count } });
    expect(played(idle(498, []), '2S:discard').state.result).toBeNull();
    expect(played(idle(499, []), '2S:discard').state.result).toEqual(STALEMATE);
    expect(played(idle(499, ['t3']), '2S:t3-t5').state.tally.idle).toBe(0);
  });

  test('ends a game at 10,000 turns, unless that move wins', () => {
    const late = (marbles) =>
      tock({ suits: 5 }, ['AS', '3S'], { marbles, tally: { turns: 10_000 } });
    expect(played(late(['t3']), 'AS:t3-t4').state.result).toEqual(STALEMATE);
    const winning = late(['t70 h0.2 h0.3 h0.4', '', HOME[2]]);
    expect(played(winning, 'AS:t70-h0.1').state.result.reason).toBe('home');
  });

  test('never comes where the options are those of the sheet', () => {
    const state = tock({ suits: 4 }, ['2S', '3S'], { marbles: [], tally: { idle: 499 } });
    expect(played(state, '2S:discard').state.result).toBeNull();
  });
});
