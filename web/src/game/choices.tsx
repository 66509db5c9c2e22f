import { type Game, type LegalMove, tokenOf } from 'marbled/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { tokenSign } from '../text/words.js';
import { readyIn } from './clicks.js';
import type { Decision } from './decision.js';
import { PlanButtons } from './plans/plan-panel.js';
import type { Planner } from './plans/use-planner.js';
import type { Picking } from './use-picking.js';

const VERBS: Record<string, string> = {
  discard: 'Discard',
  swap: 'Swap with',
  give: 'Give',
  push: 'Push with',
  bump: 'Jump with',
  force: 'Force a discard with',
};
/** The moves that spend no card or die, with their buttons. */
const GIVING_UP: Record<string, string> = { pass: 'Pass', fold: 'Fold' };

interface Props {
  readonly game: Game;
  readonly decision: Decision;
  readonly picking: Picking;
  readonly planner: Planner;
  readonly send: (move: LegalMove) => void;
}

export function Choices({ game, decision, picking, planner, send }: Props): JSX.Element {
  const { picker } = picking;
  const hint = useAction(decision.key);
  const latest = useRef(picking);
  latest.current = picking;
  const waysOut = picker
    .reset()
    .tokens.filter((it) => it in GIVING_UP && it !== picker.picks.token);
  // The second half of a double click could land on a button that the player has not yet seen.
  // That does no harm only where the same turn goes on, with nothing to choose.
  const takesAnyClick = decision.isSameTurn && game.legalMoves.length === 1;

  const confirm = planner.draft ? planner.add : send;
  const askForHint = async (): Promise<void> => {
    const move = await api().hint(game.id);
    // A late hint must not change the button under the finger of one who has gone on without it.
    if (latest.current.picker === picker) latest.current.pickMove(move);
  };
  return (
    <>
      <div class="row choices">
        {readyIn(picker).map((move) => (
          <button
            key={move.move}
            class={
              move.parts.length === 0 && picker.marbles.length > 0 ? 'confirm' : 'confirm primary'
            }
            data-move={move.move}
            onClick={({ detail }) => (detail < 2 || takesAnyClick) && confirm(move)}
          >
            {captionOf(move, planner.draft !== null)}
          </button>
        ))}
        {waysOut.map((token) => (
          <button key={token} data-token={token} onClick={() => picking.pickToken(token)}>
            {GIVING_UP[token]}
          </button>
        ))}
        {picking.canUndo && <button onClick={picking.undo}>Back</button>}
        <PlanButtons planner={planner} />
        {decision.isMine && game.hints && (
          <button class="quiet" aria-disabled={hint.busy} onClick={() => hint.run(askForHint)}>
            Hint
          </button>
        )}
      </div>
      <Alert text={hint.error ?? planner.error} />
    </>
  );
}

function captionOf(move: LegalMove, isPlan: boolean): string {
  const givingUp = GIVING_UP[move.kind];
  const [verb, what] = givingUp
    ? [givingUp, isPlan ? '' : ' now']
    : [VERBS[move.kind] ?? 'Play', ` ${tokenSign(tokenOf(move))}`];
  return `${isPlan ? `Plan to ${verb.toLowerCase()}` : verb}${what}`;
}
