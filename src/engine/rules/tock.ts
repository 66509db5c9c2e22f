import { JOKER_DECK } from './cards.js';
import type { Ruleset } from './ruleset.js';
import { COMMON_CARDS, type Variant } from './variant.js';

export function tock({ seats }: Ruleset): Variant {
  // Four seats leave two cards undealt, one for each joker. Six use up the deck.
  const hasSpareCards = seats === 4;
  return {
    shape: { holesPerSide: 18 },
    supply: { kind: 'rounds', deck: JOKER_DECK, deals: hasSpareCards ? [5, 4, 4] : [5, 4] },
    powers: {
      ...COMMON_CARDS,
      7: { steps: 7, splits: true, sweeps: true },
      J: { swaps: 'any-two' },
      X: { steps: 15, starts: true, drawsCard: hasSpareCards },
    },
    blockers: 'on-own-start',
    duty: 'own-play-first',
  };
}
