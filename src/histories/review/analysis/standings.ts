import { needsOf, spotsOf } from '../../../bots/strategy/lead.js';
import { terrainOf } from '../../../bots/strategy/terrain.js';
import { type PlayState, rulesOf } from '../../../engine/index.js';
import { nth } from '../../../engine/lists.js';
import { type Frame, isMove } from './replay.js';
import { rounded, sharesOf } from './rounding.js';
import type { TurningPoint } from './types.js';

const SPREAD = 1.5;
const LEAST_SWING = 0.05;
const MOST_TURNING_POINTS = 5;

/** Each team's chance to win, judged by the board alone. */
export function chancesIn(state: PlayState): number[] {
  const terrain = terrainOf(rulesOf(state));
  const needs = needsOf(terrain, spotsOf(terrain, state.marbles));
  const winner = state.result?.winner ?? null;
  if (winner !== null) return needs.map((_, team) => Number(team === winner));

  const isOut = (team: number): boolean =>
    state.conceded.includes(team) && state.conceded.length < needs.length;
  const least = Math.min(...needs.filter((_, team) => !isOut(team)));
  // A lead counts for more as the end nears: chance adds up as the root of the turns left.
  const spread = SPREAD * Math.sqrt(least + 1);
  return sharesOf(needs.map((need, team) => (isOut(team) ? 0 : Math.exp((least - need) / spread))));
}

/** The moves that shifted the chances most, in the order of play. */
export function turningPointsIn(frames: readonly Frame[]): TurningPoint[] {
  return frames
    .filter(isMove)
    .map(({ version, seat, move, before, after }): TurningPoint => {
      const earlier = chancesIn(before);
      const rises = chancesIn(after).map((chance, team) => chance - nth(earlier, team));
      const swing = Math.max(...rises);
      return { version, seat, move, team: rises.indexOf(swing), swing: rounded(swing, 3) };
    })
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((a, b) => b.swing - a.swing)
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.version - b.version);
}
