import {
  formatMove,
  isRefusal,
  judge,
  parseMove,
  positionOf,
  REFUSAL_REASONS,
  rulesOf,
} from '../../src/engine/index.js';
import { seededUniform } from '../support/chance.js';
import { listed, played, stateOf } from './support.js';

const MOVES = [
  'KS:b0-t0',
  '10D:t3-t13',
  'X2:t100-h0.4',
  'd6:t0-c',
  'JS:t3=t40',
  '7D:t20-t24,t3-t6',
  '9C:discard',
  'pass',
];

test.each(MOVES)('%s reads and writes back the same, in any case and spacing', (move) => {
  for (const text of [move, move.toUpperCase(), move.toLowerCase(), ` ${[...move].join(' ')}\n`]) {
    expect(formatMove(parseMove(text))).toBe(move);
  }
});

test('d6 is a die and 6D is a card', () => {
  expect(parseMove('D6:t0-t6').token).toBe('d6');
  expect(parseMove('6d:t0-t6').token).toBe('6D');
});

test.each([
  ...['', 'KS', 'KS:', ':t0-t1', '1S:t0-t1', 'X9:b0-t0', 'd7:t0-t7', 'd0:t0-t0', 'KS:pass'],
  ...['5H:t3', '5H:t3-', '5H:t03-t8', '5H:t3-t8-t9', '5H:t3-t8,', '5H:t3-t8:', '5H:t-1-t4'],
  ...['JS:t3=t4,t5=t6', '5H:t3-t1000', '5H:t3-t8\0', '__proto__:discard'],
])('%j is not notation', (text) => {
  expect(parseMove(text)).toBeNull();
});

test("a swap's holes and a seven's parts may come in any order", () => {
  const state = stateOf('marbles-2-2-cards', { marbles: ['t7 t9', 't40'], hands: ['JS 7D'] });
  expect(played(state, 'JS:t40=t7').move.move).toBe('JS:t7=t40');
  // The marble in front has to move first, and that is the order recorded.
  expect(played(state, '7D:t7-t10,t9-t13').move.move).toBe('7D:t9-t13,t7-t10');
});

test('mangled moves are not notation, or are judged, and never throw', () => {
  const below = seededUniform(7);
  const pick = (items) => items[below(items.length)];
  const scraps = [...'tbhcdX0123456789.:,-= \0ſ😀', 't3', ',t20-t21', 'discard', 'h0.1', ''];
  const state = stateOf('tock-4-2-cards', {
    marbles: ['t3 t20 t68', 't40'],
    hands: ['KS 7D JS 9C 10D'],
  });
  const legal = listed(state);
  const seen = { unread: 0, refused: 0, accepted: 0 };

  for (let round = 0; round < 10_000; round++) {
    let text = pick(pick([MOVES, legal]));
    for (let edits = below(3); edits >= 0; edits--) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + pick(scraps) + text.slice(at + below(2));
    }
    const written = parseMove(text);
    if (!written) {
      seen.unread++;
      continue;
    }
    expect(parseMove(formatMove(written))).toEqual(written);
    const verdict = judge(rulesOf(state), positionOf(state), written);
    if (isRefusal(verdict)) expect(REFUSAL_REASONS).toHaveProperty(verdict.reason);
    else expect(legal).toContain(verdict.move);
    seen[isRefusal(verdict) ? 'refused' : 'accepted']++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
