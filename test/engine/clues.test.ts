import { legalMovesOf, play, viewFor } from '../../src/engine/index.js';
import { PRESET_IDS, presetRuleset, stateWith, stepsOf } from '../bots/support.js';
import { seededChance } from '../support/chance.js';
import { rulesetOf } from './support.js';

const after = (state, notation) => {
  const move = legalMovesOf(state, state.turn).find(({ move }) => move === notation);
  return play(state, move, seededChance(1)).state;
};

test('a gift is known to its giver and its holder alone, until a card like it is shown', () => {
  const steps = stepsOf(presetRuleset('toc'), 3, 20);
  const card = steps.find(({ seat, move }) => seat === 0 && move.kind === 'give').move.card;
  const knowing = ({ state }) =>
    [0, 1, 2, 3, 'spectator', 'all'].filter((viewer) =>
      viewFor(state, viewer).clues.gifts.some((gift) => gift.fromSeat === 0),
    );
  const shownAt = steps.findLastIndex(({ seat, move }) => seat === 2 && move.card === card);
  expect(viewFor(steps[4].state, 0).clues.gifts).toContainEqual({ seat: 2, fromSeat: 0, card });
  expect([3, 4, shownAt - 1, shownAt].map((at) => knowing(steps[at]))).toEqual([
    [],
    [0, 2, 'all'],
    [0, 2, 'all'],
    [],
  ]);
});

test('a discard is remembered with its board, but a forced one tells nothing', () => {
  const stuck = stateWith(presetRuleset('toc'), ['', 't20'], '2H 3H 6H');
  expect(viewFor(after(stuck, '3H:discard'), 'spectator').clues.discards).toEqual([
    { seat: 0, card: '3H', marbles: stuck.marbles, fresh: [], held: 2 },
  ]);
  const forced = { ...stuck, tally: { ...stuck.tally, mustDiscard: true } };
  expect(viewFor(after(forced, '3H:discard'), 1).clues.discards).toEqual([]);
});

test('every clue is true of the hand that it speaks of', () => {
  const rulesets = [rulesetOf('tock-4-2-cards'), ...PRESET_IDS.map((id) => presetRuleset(id))];
  const seen = { gifts: 0, discards: 0 };
  for (const ruleset of rulesets) {
    const atDiscard = [];
    for (const { state, before, seat, move } of stepsOf(ruleset, 2, 200)) {
      if (move?.kind === 'discard' && !before.tally?.mustDiscard && !before.bonus)
        atDiscard[seat] = before.hands[seat];
      const { gifts, discards } = viewFor(state, 'all').clues;
      for (const gift of gifts) expect(state.hands[gift.seat]).toContain(gift.card);
      for (const clue of discards) {
        const kept = state.hands[clue.seat].filter((card) => atDiscard[clue.seat].includes(card));
        expect(kept.length).toBeGreaterThanOrEqual(clue.held);
      }
      seen.gifts += gifts.length;
      seen.discards += discards.length;
    }
  }
  expect(Math.min(seen.gifts, seen.discards)).toBeGreaterThan(100);
});
