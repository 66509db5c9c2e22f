import { chanceFrom } from '../../src/engine/index.js';

/** A small seeded generator (mulberry32) of whole numbers below a bound. */
export function seededUniform(seed: number) {
  let state = seed >>> 0;
  return (bound: number) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

export function seededChance(seed: number) {
  const below = seededUniform(seed);
  return chanceFrom(() => below);
}

/**
 * Chance that follows a script, and throws when it runs out. Each of `tops` names the cards that
 * one shuffle puts on top; the rest stay in deck order.
 */
export function scripted({ dice = [], tops = [], lots = [] }: Script = {}) {
  const take = (script, what) => {
    if (script.length === 0) throw new Error(`The script has no more ${what}`);
    return script.shift();
  };
  const [diceLeft, topsLeft, lotsLeft] = [[...dice], [...tops], [...lots]];
  return {
    roll: (count) => Array.from({ length: count }, () => take(diceLeft, 'dice')),
    lot: () => take(lotsLeft, 'lots'),
    shuffle(cards) {
      const top = take(topsLeft, 'shuffles');
      return [...top, ...cards.filter((card) => !top.includes(card))];
    },
  };
}

interface Script {
  dice?: number[];
  tops?: string[][];
  lots?: number[];
}
