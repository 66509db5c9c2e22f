import { evolve, type PlayState } from '../../../engine/index.js';
import type { ReviewedGame, ReviewStep } from './types.js';

/** A step with the states on either side of it. */
export interface Frame extends ReviewStep {
  readonly before: PlayState;
  readonly after: PlayState;
}

export interface MoveFrame extends Frame {
  readonly seat: number;
  readonly move: string;
}

export function framesOf({ initial, steps }: ReviewedGame): Frame[] {
  let state = initial;
  return steps.map((step) => {
    const before = state;
    state = step.events.reduce(evolve, before);
    return { ...step, before, after: state };
  });
}

export function isMove(frame: Frame): frame is MoveFrame {
  return frame.move !== null && frame.seat !== null;
}
