import { WEIGHTS } from '../../dist/src/bots/strategy/learned/weights.generated.js';
import { train } from '../../scripts/training/train.js';

const sizesOf = (weights) => Object.entries(weights).map(([part, { length }]) => [part, length]);

test.each(['cards', 'dice'])(
  'training for %s gives usable weights, the same from the same seed',
  (kind) => {
    const weights = train(kind, 8, 1);
    expect(train(kind, 8, 1)).toEqual(weights);
    expect(sizesOf(weights)).toEqual(sizesOf(WEIGHTS[kind]));
    expect(Object.values(weights).every((part) => part.every(Number.isFinite))).toBe(true);
    expect(weights.terms.some((weight) => weight !== 0)).toBe(true);
  },
);
