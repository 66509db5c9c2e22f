import type { JSX } from 'preact';
import { Check } from '../../shell/widgets.js';
import { isCalledOff } from './use-plan.js';
import type { Planner } from './use-planner.js';

export function PlanPanel({ planner }: { planner: Planner }): JSX.Element | null {
  const { plan, sentences, save } = planner;
  if (!plan) return null;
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
              onClick={() => save(plan.moves.filter((it) => it !== move))}
            >
              Remove
            </button>
          </li>
        ))}
      </ol>
      <small>The first that is possible on your turn is played. Nobody else sees this.</small>
      <Check checked={plan.evenIfDisturbed} onChange={(even) => save(plan.moves, even)}>
        Even if my team is captured, swapped or pushed first
      </Check>
    </section>
  );
}

/** For the row of buttons under the hand. */
export function PlanButtons({ planner }: { planner: Planner }): JSX.Element | null {
  const { plan, draft, mayPlan, setPlanning, save } = planner;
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
      {plan && <button onClick={() => save([])}>Cancel plan</button>}
    </>
  );
}

/** The plan in a line, for a player who waits. */
export function planNews({ plan, sentences: [first, ...others] }: Planner): string {
  if (!plan) return '';
  if (isCalledOff(plan)) return 'A marble of your team was hit, so your plan will not be played.';
  return `Planned: ${first}${others.length > 0 ? ` And ${others.length} more.` : ''}`;
}

/** Why a player who has a plan is asked for a move all the same. */
export function planFailure({ plan }: Planner): string {
  if (!plan) return '';
  return isCalledOff(plan)
    ? 'Your plan was not played, since a marble of your team was hit.'
    : 'No move of your plan is possible now.';
}
