import { nth, range } from '../../lib/lists.js';
import type { Field, Pair } from './field.js';

/**
 * Everyone meets everyone once, by the circle method: one place stands still while the others go
 * round it. Among an odd number that place is empty, and gives the bye.
 */
export function pairRoundRobin({ round, entrants }: Field): Pair[] {
  const moving = entrants.length - 1 + (entrants.length % 2);
  const at = (offset: number): string => nth(entrants, (round - 1 + offset + moving) % moving).id;
  const still = entrants[moving]?.id ?? null;
  const others = range((moving - 1) / 2).map((index): Pair => {
    const offset = index % 2 === 0 ? index + 1 : -index - 1;
    return [at(offset), at(-offset)];
  });
  return [...others, still !== null && round % 2 === 0 ? [still, at(0)] : [at(0), still]];
}
