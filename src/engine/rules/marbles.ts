import { STANDARD_DECK } from './cards.js';
import type { Mode, Ruleset } from './ruleset.js';
import { COMMON_CARDS, faceValues, type Supply, type Variant } from './variant.js';

const SUPPLIES: Record<Mode, Supply> = {
  'one-die': { kind: 'dice', count: 1, earnsRoll: ([die]) => die === 6 },
  'two-dice': { kind: 'dice', count: 2, earnsRoll: ([first, second]) => first === second },
  cards: { kind: 'refill', deck: STANDARD_DECK, handSize: 5 },
};

export function marbles({ mode }: Ruleset): Variant {
  return {
    shape: { holesPerSide: 14, corner: 5 },
    supply: SUPPLIES[mode],
    powers: {
      ...faceValues([2, 3, 4, 5], 'd'),
      d1: { steps: 1, starts: true },
      d6: { steps: 6, starts: true },
      ...COMMON_CARDS,
      7: { steps: 7, splits: true },
      J: { steps: 11, swaps: 'with-another-seat' },
    },
    blockers: 'friends',
    duty: 'any-play',
  };
}
