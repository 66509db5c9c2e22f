import { nth, range } from '../../lib/lists.js';
import type { Card } from '../rules/cards.js';
import { DIE_SIDES } from '../rules/rules.js';

/** Where the engine gets its luck. Each call is one *draw* and leads to exactly one event. */
export interface Chance {
  shuffle(cards: readonly Card[]): Card[];
  roll(count: number): number[];
  /** One of 0 to `count - 1`. */
  lot(count: number): number;
}

/** Gives a whole number from 0 to `bound - 1`, each as likely as any other. */
export type Uniform = (bound: number) => number;

/** Builds chance from uniform numbers. `nextDraw` is called once for each draw. */
export function chanceFrom(nextDraw: () => Uniform): Chance {
  return {
    shuffle(cards: readonly Card[]): Card[] {
      const below = nextDraw();
      const shuffled = [...cards];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [nth(shuffled, other), nth(shuffled, last)];
      }
      return shuffled;
    },
    roll(count: number): number[] {
      const below = nextDraw();
      return range(count).map(() => below(DIE_SIDES) + 1);
    },
    lot: (count: number): number => nextDraw()(count),
  };
}
