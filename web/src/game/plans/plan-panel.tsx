import type { JSX } from 'preact';
import { Check } from '../../shell/widgets.js';
import { counted } from '../../text/words.js';
import { isCalledOff } from './revision.js';

import type { Planner } from './use-planner.js';

export function PlanPanel({ planner }: { planner: Planner }): JSX.Element | null {
  const { plan, sentences, change } = planner;
  if (!plan) return null;
  if (isCalledOff(plan))
    return (
      <section class="panel plan" aria-label="Your plan">
        <h2>Your plan is called off</h2>
        <p>A marble of your team was hit, so none of its moves will be played.</p>
        <button onClick={() => change({ moves: [] })}>Forget this plan</button>
      </section>
    );
  return (
    <section class="panel plan" aria-label="Your plan">
      <h2>Your plan</h2>
      <ol class="items">
        {plan.moves.map((move, index) => (
          <li key={move}>
            <span>
              {index + 1}. {sentences[index]}
            </span>
            <button
              class="quiet small"
              aria-label={`Remove move ${index + 1}`}
              onClick={() => change({ moves: plan.moves.filter((it) => it !== move) })}
            >
              Remove
            </button>
          </li>
        ))}
      </ol>
      <small>The first that is possible on your turn is played. Nobody else sees this.</small>
      <Check checked={plan.evenIfDisturbed} onChange={(even) => change({ evenIfDisturbed: even })}>
        Even if my team is captured, swapped or pushed first
      </Check>
    </section>
  );
}

/** For the row of buttons under the hand. */
export function PlanButtons({ planner }: { planner: Planner }): JSX.Element | null {
  const { draft, mayPlan, setPlanning, change } = planner;
  const plan = planner.plan && !isCalledOff(planner.plan);
  if (!mayPlan) return null;
  if (draft)
    return (
      <button class="quiet" onClick={() => setPlanning(false)}>
        Stop
      </button>
    );
  return (
    <>
      <button onClick={() => setPlanning(true)}>{plan ? 'Add a fallback' : 'Plan a move'}</button>
      {plan && <button onClick={() => change({ moves: [] })}>Cancel plan</button>}
    </>
  );
}

/** The plan in a line, for a player who waits. */
export function planNews({ plan, sentences: [first, ...others] }: Planner): string {
  if (!plan) return '';
  if (isCalledOff(plan)) return 'A marble of your team was hit, so your plan will not be played.';
  return others.length > 0
    ? `Planned, with ${counted(others.length, 'fallback')}: ${first}`
    : `Planned: ${first}`;
}

/** Why a player who has a plan is asked for a move all the same. */
export function planFailure({ plan }: Planner): string {
  if (!plan) return '';
  return isCalledOff(plan)
    ? 'Your plan was not played, since a marble of your team was hit.'
    : 'No move of your plan is possible now.';
}
