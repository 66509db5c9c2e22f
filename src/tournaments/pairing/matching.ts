import blossom from 'edmonds-blossom-fixed';
import { nth, range } from '../../lib/lists.js';

export type Edge = readonly [from: number, to: number, cost: number];

/**
 * Each vertex's mate, in the cheapest matching that leaves nobody out. The library starts each of
 * its searches from the last unmatched vertex, along its first edge. So pairs that cost nothing are
 * put there: the result is as cheap, and only the last few searches are long.
 */
export function cheapestMates(vertices: number, edges: readonly Edge[]): number[] {
  const easy = new Set<number>();
  const first: Edge[] = [];
  const rest: Edge[] = [];
  for (const edge of edges) {
    const [from, to, cost] = edge;
    const isEasy = cost === 0 && !easy.has(from) && !easy.has(to);
    if (isEasy) easy.add(from).add(to);
    (isEasy ? first : rest).push(edge);
  }
  const order = [...range(vertices).filter((it) => !easy.has(it)), ...easy];
  const places = range(vertices).map((it) => order.indexOf(it));
  const mates = blossom(
    [...first, ...rest].map(([from, to, cost]) => [nth(places, from), nth(places, to), -cost]),
    true,
  );
  return places.map((place) => nth(order, nth(mates, place)));
}
