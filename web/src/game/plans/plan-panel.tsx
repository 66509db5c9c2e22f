import type { JSX } from 'preact';
import { Check } from '../../shell/widgets.js';
import { say } from '../../words/say.js';
import { isCalledOff } from './revision.js';
import type { Planner } from './use-planner.js';

export function PlanPanel({ planner }: { planner: Planner }): JSX.Element | null {
  const { plan, sentences, change } = planner;
  if (!plan) return null;
  if (isCalledOff(plan))
    return (
      <section class="panel plan" aria-label={say('game.plan')}>
        <h2>{say('game.plan.calledOff')}</h2>
        <p>{say('game.plan.calledOff.why')}</p>
        <button onClick={() => change({ moves: [] })}>{say('game.plan.forget')}</button>
      </section>
    );
  return (
    <section class="panel plan" aria-label={say('game.plan')}>
      <h2>{say('game.plan')}</h2>
      <ol class="items">
        {plan.moves.map((move, index) => (
          <li key={move}>
            <span>
              {index + 1}. {sentences[index]}
            </span>
            <button
              class="quiet small"
              aria-label={say('game.plan.remove', { number: index + 1 })}
              onClick={() => change({ moves: plan.moves.filter((it) => it !== move) })}
            >
              {say('shell.remove')}
            </button>
          </li>
        ))}
      </ol>
      <small>{say('game.plan.about')}</small>
      <Check checked={plan.evenIfDisturbed} onChange={(even) => change({ evenIfDisturbed: even })}>
        {say('game.plan.evenIf')}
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
        {say('shell.stop')}
      </button>
    );
  return (
    <>
      <button onClick={() => setPlanning(true)}>
        {say(plan ? 'game.plan.addFallback' : 'game.plan.begin')}
      </button>
      {plan && <button onClick={() => change({ moves: [] })}>{say('game.plan.cancel')}</button>}
    </>
  );
}

/** The plan in a line, for a player who waits. */
export function planNews({ plan, sentences: [move = '', ...others] }: Planner): string {
  if (!plan) return '';
  if (isCalledOff(plan)) return say('game.plan.willNot');
  return say('game.plan.news', { move, count: others.length });
}

/** Why a player who has a plan is asked for a move all the same. */
export function planFailure({ plan }: Planner): string {
  if (!plan) return '';
  return isCalledOff(plan) ? say('game.plan.wasNot') : say('game.plan.nonePossible');
}
