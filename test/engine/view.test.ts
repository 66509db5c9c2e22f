import { eventFor, setupOf, viewFor } from '../../src/engine/index.js';
import { firstSteps, stateOf } from './support.js';

const TOCK = 'tock-4-2-cards';
const state = stateOf(TOCK, { hands: ['AS 2S', '3S 4S', '5S', '6S'], stack: '7S 8S 9S' });
const cardsIn = (value) =>
  JSON.stringify(value).match(/(?<=")(?:(?:10|[2-9AJQK])[SHDC]|X[12])(?=")/g) ?? [];

test('a seat sees its own hand, and only the size of the others and of the stack', () => {
  expect(viewFor(state, 1)).toMatchObject({
    hands: [null, ['3S', '4S'], null, null],
    handSizes: [2, 2, 1, 1],
    stackSize: 3,
  });
});

test('a spectator sees no hand, and open eyes see them all', () => {
  expect(cardsIn(viewFor(state, 'spectator'))).toEqual([]);
  expect(viewFor(state, 'all').hands).toEqual(state.hands);
});

test('games that differ only in hidden cards look the same', () => {
  const other = stateOf(TOCK, { hands: ['AS 2S', '9S 6S', '7S', '3S'], stack: '8S 5S 4S' });
  for (const viewer of [0, 'spectator']) {
    expect(viewFor(other, viewer)).toEqual(viewFor(state, viewer));
  }
});

test('the cards of a setup are hidden from every seat', () => {
  const event = { type: 'PositionSet', ...setupOf(state) };
  expect(cardsIn(eventFor(event, 0))).toEqual([]);
  expect(eventFor(event, 'all')).toEqual(event);
});

test.each([TOCK, 'marbles-4-4-cards'])('no view or deal of %s names a hidden card', (key) => {
  for (const { state: now, events } of firstSteps(key, 4, 120)) {
    const hidden = [...now.stack, ...now.hands.slice(1).flat()];
    const deals = events.filter(({ type }) => type === 'CardsDealt' || type === 'DeckShuffled');
    const seen = cardsIn([viewFor(now, 0), deals.map((event) => eventFor(event, 0))]);
    expect(seen.filter((card) => hidden.includes(card))).toEqual([]);
    expect(seen).toEqual(expect.arrayContaining(now.hands[0]));
  }
});
