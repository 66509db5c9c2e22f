import { chancesOf } from '../../../bots/strategy/outlook.js';
import { PricedField } from '../../../bots/strategy/priced-field.js';
import { freshHoles } from '../../../engine/flow/tally.js';
import { type PlayState, rulesOf } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import { type Frame, isMove } from './replay.js';
import { rounded, sharesOf } from './rounding.js';
import type { TurningPoint } from './types.js';

const LEAST_SWING = 0.05;
const MOST_TURNING_POINTS = 5;

/** Each team's chance to win, judged by the board alone. */
export function chancesIn(state: PlayState): number[] {
  const winner = state.result?.winner ?? null;
  if (winner !== null) return range(state.ruleset.teams).map((team) => Number(team === winner));
  const priced = new PricedField(
    rulesOf(state),
    state.marbles,
    freshHoles(state.marbles, state.tally),
  );
  return sharesOf(chancesOf(priced, state.conceded));
}

/** The moves that shifted the chances most, in the order of play, but for one that ends the game. */
export function turningPointsIn(frames: readonly Frame[]): TurningPoint[] {
  return frames
    .filter(isMove)
    .filter(({ after }) => !after.result)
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
