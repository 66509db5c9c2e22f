import { type Game, type LegalMove, tokenOf } from 'marbled/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { REPEATABLE } from '../shell/repeats.js';
import { may } from '../shell/rights.js';
import { Alert } from '../shell/widgets.js';
import { tokenSign } from '../text/names.js';
import { say } from '../words/say.js';
import { readyIn } from './clicks.js';
import type { Decision } from './decision.js';
import { PlanButtons } from './plans/plan-panel.js';
import type { Planner } from './plans/use-planner.js';
import type { Picking } from './use-picking.js';

/** The moves that spend no card or die. */
const GIVING_UP = ['pass', 'fold'] as const;

interface Props {
  readonly game: Game;
  readonly decision: Decision;
  readonly picking: Picking;
  readonly planner: Planner;
  readonly send: (move: LegalMove) => void;
  readonly askForHint: () => Promise<LegalMove>;
}

export function Choices({
  game,
  decision,
  picking,
  planner,
  send,
  askForHint,
}: Props): JSX.Element {
  const { picker } = picking;
  const hint = useAction(decision.key);
  const latest = useRef(picking);
  latest.current = picking;
  const { tokens } = picker.reset();
  const waysOut = GIVING_UP.filter((it) => tokens.includes(it) && it !== picker.picks.token);
  const ready = readyIn(picker);

  const confirm = planner.draft ? planner.add : send;
  const pickHint = async (): Promise<void> => {
    const move = await askForHint();
    // A late hint must not change the button under the finger of one who has gone on without it.
    if (latest.current.picker === picker) latest.current.pickMove(move);
  };
  return (
    <>
      <div class="row choices">
        {ready.map((move) => (
          <button
            key={move.move}
            class={
              move.parts.length === 0 && picker.marbles.length > 0 ? 'confirm' : 'confirm primary'
            }
            data-move={move.move}
            {...(decision.wasForeseen && REPEATABLE)}
            onClick={() => confirm(move)}
          >
            {captionOf(move, planner.draft !== null, ready.length > 1)}
          </button>
        ))}
        {waysOut.map((token) => (
          <button key={token} data-token={token} onClick={() => picking.pickToken(token)}>
            {say(`game.giveUp.${token}`)}
          </button>
        ))}
        {picking.canUndo && <button onClick={picking.undo}>{say('shell.back')}</button>}
        <PlanButtons planner={planner} />
        {decision.isMine && may(game, 'hint') && (
          <button class="quiet" aria-disabled={hint.busy} onClick={() => hint.run(pickHint)}>
            {say('game.hint')}
          </button>
        )}
      </div>
      <Alert text={hint.error ?? planner.error} />
    </>
  );
}

function captionOf(move: LegalMove, isPlan: boolean, hasRival: boolean): string {
  const isCapture = hasRival && move.parts.some(({ captures }) => captures.length > 0);
  return say(isPlan ? 'game.confirmPlan' : 'game.confirm', {
    kind: isCapture ? 'capture' : move.kind,
    token: tokenSign(tokenOf(move)),
  });
}
