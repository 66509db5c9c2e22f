import { type Marbles, MARBLES_PER_SEAT } from '../../engine/index.js';
import type { Terrain } from './terrain.js';

/** The hole of each marble by its index, at `seat * 4 + marble`. */
export type Spots = Uint8Array;

export function spotsOf({ rules }: Terrain, marbles: Marbles): Spots {
  return Uint8Array.from(marbles.flat(), (id) => rules.board.hole(id).index);
}

/** The turns that each team still needs. */
export function needsOf({ rules, size, cost }: Terrain, spots: Spots): number[] {
  const needs = new Array<number>(rules.ruleset.teams).fill(0);
  for (const [marble, hole] of spots.entries()) {
    const seat = Math.floor(marble / MARBLES_PER_SEAT);
    const team = seat % needs.length;
    needs[team] = (needs[team] ?? 0) + (cost[seat * size + hole] ?? 0);
  }
  return needs;
}

/** How many turns a team is ahead of its rivals. */
export function leadOf(terrain: Terrain, spots: Spots, team: number): number {
  const needs = needsOf(terrain, spots);
  const own = needs[team] ?? 0;
  return (needs.reduce((sum, need) => sum + need, 0) - own) / (needs.length - 1) - own;
}
