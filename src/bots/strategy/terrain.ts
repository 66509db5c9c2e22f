import type { Hole, Power, Route, Rules } from '../../engine/index.js';
import { range } from '../../engine/lists.js';

/** What a ruleset's holes are worth. It is worked out from the rules, so it fits any of them. */
export interface Terrain {
  readonly rules: Rules;
  readonly size: number;
  /** The turns that a marble still needs to get home, at `seat * size + hole`. */
  readonly cost: Float64Array;
}

const WAIT = 0.4;
const SWEEPS = 80;

const terrains = new WeakMap<Rules, Terrain>();

export function terrainOf(rules: Rules): Terrain {
  let terrain = terrains.get(rules);
  if (!terrain) {
    const cost = Float64Array.from(range(rules.ruleset.seats).flatMap((s) => costsFor(rules, s)));
    terrain = { rules, size: rules.board.size, cost };
    terrains.set(rules, terrain);
  }
  return terrain;
}

function routesOf({ board }: Rules, seat: number, hole: Hole, power: Power): readonly Route[] {
  if (hole.kind === 'base' || hole.kind === 'centre') {
    return power.starts ? board.entries(seat, hole) : [];
  }
  return power.steps ? board.walks(seat, hole, power.steps) : [];
}

function costsFor(rules: Rules, seat: number): number[] {
  const { holes } = rules.board;
  const powers = [...rules.tokens.values()];
  const ends = holes.map((hole) =>
    powers.map((power) => routesOf(rules, seat, hole, power).map(({ end }) => end.index)),
  );
  let costs = holes.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const last = costs;
    costs = ends.map((byPower, hole) => {
      if (holes[hole]?.kind === 'home') return 0;
      const each = byPower.map((to) =>
        Math.min(WAIT + (last[hole] ?? 0), ...to.map((end) => 1 + (last[end] ?? 0))),
      );
      return each.reduce((sum, cost) => sum + cost, 0) / each.length;
    });
  }
  return costs;
}
