import { bestOf, movesOf, rateMoves } from '../../../bots/strategy/rating.js';
import { viewFor } from '../../../engine/index.js';
import { type Frame, isMove } from './replay.js';
import { rounded } from './rounding.js';
import type { BetterMove } from './types.js';

const LEAST_GAIN = 3;

export function betterMovesIn(frames: readonly Frame[]): BetterMove[] {
  return frames.filter(isMove).flatMap(({ version, seat, move: played, before }) => {
    const view = viewFor(before, seat);
    const rated = rateMoves(view, movesOf(view));
    const best = bestOf(rated);
    const gain = best.value - (rated.find(({ move }) => move.move === played) ?? best).value;
    if (gain < LEAST_GAIN) return [];
    return [{ version, seat, played, better: best.move.move, gain: rounded(gain, 1) }];
  });
}
