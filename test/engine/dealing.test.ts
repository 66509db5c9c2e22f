import { initialState, rulesFor, start, takesChosenDealer } from '../../src/engine/index.js';
import { scripted } from '../support/chance.js';
import { eventsOf, firstSteps, listed, played, rulesetOf, stateOf, typesOf } from './support.js';

const TOCK = 'tock-4-2-cards';
const opened = (key, script, options = {}) =>
  start(initialState(rulesetOf(key), options), scripted(script));

describe('Tock', () => {
  test('the first Jack round the table names the dealer, and all cards are shuffled again', () => {
    const faceUp = ['2S', 'X1', 'KH', 'AS', '9D', 'QC', 'JD'];
    const { events } = opened(TOCK, { tops: [faceUp, []] });
    expect(events[0]).toEqual({ type: 'DealerDrawn', seat: 2, cards: faceUp });
    expect(events[1]).toMatchObject({ type: 'DeckShuffled', seat: 2, source: 'deck', count: 54 });
  });

  test('the seat after the dealer is dealt first and leads', () => {
    const top = ['KH', 'QH', '9D', '3C', 'X2'];
    const outcome = opened(TOCK, { tops: [['2S', 'JS'], top] });
    expect(eventsOf(outcome, 'CardsDealt').map(({ seat }) => seat)).toEqual([2, 3, 0, 1]);
    expect(outcome.state.hands[2]).toEqual(top);
    expect(outcome.state.turn).toBe(2);
  });

  test.each([
    [TOCK, [5, 4, 4, 5, 4, 4, 5], [0, 0, 0, 1, 1, 1, 2]],
    ['tock-6-3-cards', [5, 4, 5, 4, 5], [0, 0, 1, 1, 2]],
  ])('%s deals %j, and the deal passes on with each deck', (key, sizes, passes) => {
    const deals = firstSteps(key, 1, 125).filter((step) => typesOf(step).includes('CardsDealt'));
    const { seats } = rulesetOf(key);
    const first = deals[0].state.dealer;
    for (const [round, size] of sizes.entries()) {
      const { hands, dealer, turn } = deals[round].state;
      expect(hands.map((hand) => hand.length)).toEqual(Array(seats).fill(size));
      expect(dealer).toBe((first + passes[round]) % seats);
      expect(turn).toBe((dealer + 1) % seats);
    }
  });

  test('a new deck takes back the discards and the two spare cards', () => {
    const last = stateOf(TOCK, { turn: 3, hands: ['', '', '', '9C'], stack: 'X1 X2' });
    const outcome = played(last, '9C:discard', { tops: [[]] });
    expect(eventsOf(outcome, 'DeckShuffled')).toMatchObject([{ seat: 0, count: 54 }]);
    expect(outcome.state).toMatchObject({ dealer: 0, turn: 1, discards: [] });
  });

  test('the table may not choose the dealer', () => {
    expect(takesChosenDealer(rulesFor(rulesetOf(TOCK)))).toBe(false);
  });
});

describe("the joker's extra card", () => {
  const holding = (stack, marbles = []) =>
    stateOf(TOCK, { marbles, hands: ['X1 KS', '2H', '3H', '5H'], stack });

  test('is drawn from the stack and played at once, before the hand', () => {
    const { state, events } = played(holding('5D 9D'), 'X1:b0-t0');
    expect(events.at(-1)).toEqual({ type: 'BonusCardDrawn', seat: 0, card: '5D' });
    expect(listed(state)).toEqual(['5D:t0-t5']);
    const after = played(state, '5D:t0-t5').state;
    expect(after).toMatchObject({ turn: 1, bonus: null, stack: ['9D'], discards: ['X1', '5D'] });
    expect(after.hands[0]).toEqual(['KS']);
  });

  test('draws again when it is the other joker', () => {
    const first = played(holding('X2 9D'), 'X1:b0-t0').state;
    const second = played(first, 'X2:t0-t15').state;
    expect(listed(second)).toEqual(['9D:t15-t24']);
  });

  test('is discarded when it has no play', () => {
    expect(listed(played(holding('JD 9D'), 'X1:b0-t0').state)).toEqual(['JD:discard']);
  });

  test('is not drawn for a joker that is discarded', () => {
    const outcome = played(holding('5D 9D', ['t69 h0.2 h0.3 h0.4']), 'X1:discard');
    expect(typesOf(outcome)).toEqual(['CardDiscarded', 'TurnStarted']);
  });

  test('is not drawn with six seats', () => {
    const state = stateOf('tock-6-3-cards', { hands: ['X1', '2H'], stack: '5D' });
    expect(played(state, 'X1:b0-t0').state).toMatchObject({ turn: 1, bonus: null });
  });
});

describe('Marbles with cards', () => {
  const MARBLES = 'marbles-3-3-cards';

  test('the dealer is drawn by lot, each seat gets five of 52, and the next seat begins', () => {
    const { events, state } = opened(MARBLES, { lots: [2], tops: [[]] });
    expect(events[0]).toEqual({ type: 'DealerDrawn', seat: 2, cards: [] });
    expect(state.hands.map((hand) => hand.length)).toEqual([5, 5, 5]);
    expect(state.stack).toHaveLength(37);
    expect(state.turn).toBe(0);
  });

  test('a dealer whom the table chose is not drawn for', () => {
    expect(takesChosenDealer(rulesFor(rulesetOf(MARBLES)))).toBe(true);
    const outcome = opened(MARBLES, { tops: [[]] }, { dealer: 0 });
    expect(typesOf(outcome)).not.toContain('DealerDrawn');
    expect(outcome.state).toMatchObject({ dealer: 0, turn: 1 });
  });

  test('an empty hand gets five more at once, and no other hand does', () => {
    const before = stateOf(MARBLES, { hands: ['9C', '2H', '3H'], stack: '2S 3S 5S 6S 8S 9S' });
    const { state } = played(before, '9C:discard');
    expect(state.hands).toEqual([['2S', '3S', '5S', '6S', '8S'], ['2H'], ['3H']]);
    expect(state).toMatchObject({ stack: ['9S'], turn: 1 });
  });

  test('when the stack runs out, the discards are shuffled to finish the hand', () => {
    const cards = { hands: ['9C', '2H', '3H'], stack: '2S 3S', discards: 'AD 2D 3D 5D' };
    const outcome = played(stateOf(MARBLES, cards), '9C:discard', { tops: [['9C', '5D', '2D']] });
    expect(eventsOf(outcome, 'DeckShuffled')).toMatchObject([{ source: 'discards', count: 5 }]);
    expect(outcome.state.hands[0]).toEqual(['2S', '3S', '9C', '5D', '2D']);
    expect(outcome.state).toMatchObject({ stack: ['AD', '3D'], discards: [], dealer: 2 });
  });
});
