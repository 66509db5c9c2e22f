import { LearnedField } from '../../../bots/strategy/learned/learned-field.js';
import { modelOf } from '../../../bots/strategy/learned/model.js';
import { freshHoles } from '../../../engine/flow/tally.js';
import { evolve, type PlayState, rulesOf } from '../../../engine/index.js';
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

export function learnedFieldOf(state: PlayState): LearnedField {
  const { marbles, tally } = state;
  return new LearnedField(modelOf(rulesOf(state)), marbles, freshHoles(marbles, tally));
}
