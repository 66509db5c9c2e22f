import { decisionIn } from '../../src/bots/strategy/decision.js';
import { HiddenCards } from '../../src/bots/strategy/imagined/hidden-cards.js';
import { chooseMove } from '../../dist/src/bots/strategy/index.js';
import { pricesOf } from '../../src/bots/strategy/prices.js';
import { legalMovesOf, play, rulesOf, viewFor } from '../../src/engine/index.js';
import { rulesetOf } from '../engine/support.js';
import { seededChance, seededUniform } from '../support/chance.js';
import { presetRuleset, stateWith, stepsOf } from './support.js';

const TOCK = rulesetOf('tock-4-2-cards');
const strong = (state, seat = 0, viewer = seat) =>
  chooseMove('strong', viewFor(state, viewer), seededUniform(seat)).move;
const after = (state, notation) => {
  const move = legalMovesOf(state, state.turn).find(({ move }) => move === notation);
  return play(state, move, seededChance(1)).state;
};

/** A table with all four hands given, and the rest of the deck in the stack. */
function tableOf(ruleset, marbles, hands, more = {}) {
  const state = stateWith(ruleset, marbles, hands[0], more);
  const held = hands.map((hand) => hand.split(' '));
  const stack = [...rulesOf(state).deck.cards];
  for (const card of held.flat()) stack.splice(stack.indexOf(card), 1);
  return { ...state, hands: held, stack, ...(ruleset === TOCK && { tally: undefined }) };
}

/** The faces of the cards that a seat is dealt, in each of many guesses of seat 0. */
function guessedHands(state, seat) {
  const hidden = new HiddenCards(decisionIn(viewFor(state, 0)), pricesOf(rulesOf(state)));
  const below = seededUniform(1);
  return Array.from({ length: 200 }, () =>
    hidden.deal(below).hands[seat].map(({ ability }) => ability.face),
  );
}

describe('a guess at the hidden cards', () => {
  const stuck = (marbles, hands) => tableOf(TOCK, marbles, hands, { turn: 3 });

  test('gives a seat that discarded every card that it could not play, and no other', () => {
    const before = stuck(['t5'], ['2H 3H 6H', '2S 3S 6S', '2D 3D 6D', '2C 3C 6C']);
    const faces = new Set(guessedHands(after(before, '2C:discard'), 3).flat());
    expect([...faces].sort()).toEqual('10 2 3 4 5 6 7 8 9 J Q'.split(' '));
    expect(guessedHands(after(before, '2C:discard'), 1).flat()).toContain('K');
  });

  test('counts the cards of a fold as gone', () => {
    const hands = ['2H 3H', '2S 3S', '2D 3D', 'QC QD QH QS'];
    const folded = after(tableOf(presetRuleset('keezen'), ['t5'], hands, { turn: 3 }), 'fold');
    expect(guessedHands(folded, 3).flat()).toEqual([]);
    expect(guessedHands(folded, 1).flat()).not.toContain('Q');
  });

  test('leaves the partner the card that it was given', () => {
    const steps = stepsOf(presetRuleset('toc'), 3, 8);
    const { card } = steps.find(({ seat, move }) => seat === 0 && move.kind === 'give').move;
    const { state } = steps.find((step) => step.state.turn === 0);
    expect(state.hands[2]).toContain(card);
    for (const hand of guessedHands(state, 2)) expect(hand).toContain(card.slice(0, -1));
  });
});

test.each(['dog', 'toc', 'pegs-and-jokers'])(
  'in %s, strong chooses the same whatever the hidden cards really are',
  (id) => {
    const choices = stepsOf(presetRuleset(id), 4, 60).filter(
      ({ before, seat }) => seat !== null && legalMovesOf(before, seat).length > 2,
    );
    for (const { before, seat } of [choices[0], ...choices.slice(-2)]) {
      const hidden = [...before.hands.toSpliced(seat, 1).flat(), ...before.stack];
      const stack = seededChance(8).shuffle(hidden);
      const hands = before.hands.map((hand, at) =>
        at === seat ? hand : stack.splice(0, hand.length),
      );
      const gifts = (before.clues?.gifts ?? []).map((gift) =>
        [gift.seat, gift.fromSeat].includes(seat) ? gift : { ...gift, card: hands[gift.seat][0] },
      );
      const other = { ...before, hands, stack, clues: { discards: [], ...before.clues, gifts } };
      expect(other.hands).not.toEqual(before.hands);
      expect(strong(other, seat)).toBe(strong(before, seat));
      // Nor does it look when it is wrongly shown every hand and every gift.
      if (before.turn !== null) expect(strong(other, seat, 'all')).toBe(strong(before, seat));
    }
  },
);

describe('strong', () => {
  const others = ['2S 3S 6S', '2D 3D 6D', '2C 3C 6C'];

  test.each([
    ['tock', TOCK],
    ['dog', presetRuleset('dog')],
    ['keezen', presetRuleset('keezen')],
  ])('keeps the 4 for just after a start in %s', (_, ruleset) => {
    const own = [];
    let state = tableOf(ruleset, ['t40'], ['4H KH 2H', ...others]);
    while (own.length < 3) {
      const move = strong(state, state.turn);
      if (state.turn === 0) own.push(move);
      state = after(state, move);
    }
    expect(own.filter((move) => !move.startsWith('2H'))).toEqual([
      'KH:b0-t0',
      `4H:t0-t${rulesOf(state).board.track.length - 4}`,
    ]);
  });

  test('keeps its only starter when it is the one with every marble in base', () => {
    const { tally } = stepsOf(presetRuleset('dog'), 1, 0)[0].state;
    const hands = ['KH 4H 6H 9H', ...others.map((hand) => `${hand} 8S`)];
    const state = tableOf(presetRuleset('dog'), ['', '', 't40 t45'], hands, { turn: null, tally });
    expect(strong(state)).not.toBe('KH:give');
  });
});
