import {
  type Game,
  type LegalMove,
  type MovePicker,
  tokenOf,
  type Unplayable,
} from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Deadline } from '../shell/widgets.js';
import { counted, plainly, seatName, tokenSign } from '../text/words.js';
import { Hand } from './hand.js';
import type { Picking } from './use-picking.js';

const VERBS: Record<string, string> = { discard: 'Discard', swap: 'Swap with', give: 'Give' };
/** The moves that spend no card or die, with their buttons. */
const GIVING_UP: Record<string, string> = { pass: 'Pass', fold: 'Fold' };

interface Props {
  readonly game: Game;
  readonly picking: Picking;
  readonly isMyTurn: boolean;
  /** The last move in words. On a phone the journal is out of sight. */
  readonly news: string;
  readonly obstacle: Unplayable | undefined;
  readonly play: (game: Game, move: LegalMove) => Promise<void>;
}

export function TurnPanel({ game, picking, isMyTurn, news, obstacle, play }: Props): JSX.Element {
  const { busy, error, run } = useAction();
  const { picker } = picking;
  const [wait] = game.waitingFor;
  const { from, to } = picker.picks;
  const ready = from === null && to === null ? picker.ready : [];
  const waysOut = picker
    .reset()
    .tokens.filter((it) => it in GIVING_UP && it !== picker.picks.token);
  const heading = isMyTurn ? 'Your turn' : wait ? `${seatName(game, wait.seat)} to play` : 'Paused';

  return (
    <section class={isMyTurn ? 'panel turn mine' : 'panel turn'}>
      <header>
        <h2 aria-live="polite">{heading}</h2>
        <Deadline at={wait?.deadline} />
      </header>
      <Hand game={game} picking={picking} isMyTurn={isMyTurn} />
      <div class="prompt" role="status">
        {!isMyTurn && news && <p class="muted">{news}</p>}
        {obstacle && `${plainly(obstacle.detail)} `}
        {isMyTurn && !picking.refused && promptFor(game, picker, ready)}
      </div>
      {game.you !== null && (
        <div class="row choices">
          {ready.map((move) => (
            <button
              key={move.move}
              class="primary confirm"
              data-move={move.move}
              aria-disabled={busy}

              // The second half of a double click could land on the next turn's button.
              onClick={({ detail }) => detail < 2 && run(() => play(game, move))}
            >
              {move.kind in GIVING_UP
                ? `Confirm the ${move.kind}`
                : `${VERBS[move.kind] ?? 'Play'} ${tokenSign(tokenOf(move))}`}
            </button>
          ))}
          {waysOut.map((token) => (
            <button key={token} data-token={token} onClick={() => picking.pickToken(token)}>
              {GIVING_UP[token]}
            </button>
          ))}
          {picking.canUndo && <button onClick={picking.undo}>Back</button>}
          {isMyTurn && game.hints && (
            <button
              class="quiet"
              onClick={() => run(async () => picking.pickMove(await api().hint(game.id)))}
            >
              Hint
            </button>
          )}
        </div>
      )}
      <Alert text={error && plainly(error)} />
    </section>
  );
}

function promptFor(
  game: Game,
  { picks, candidates, marbles }: MovePicker,
  ready: readonly LegalMove[],
): string {
  if (ready.length > 0) {
    const texts = [...new Set(ready.map(({ move, text }) => text ?? move))];
    return [...texts, ...(marbles.length > 0 ? ['Pick a ringed marble.'] : [])].join(' Or: ');
  }
  if (candidates.every(({ kind }) => kind === 'give')) return 'Pick a card to give.';
  const isSwap = candidates.every(({ kind }) => kind === 'swap');
  if (
    picks.from !== null &&
    picks.legs.length === 0 &&
    candidates.some(({ kind }) => kind === 'split')
  ) {
    return 'Pick where it goes. Steps that are left over go to another marble.';
  }
  if (picks.from !== null)
    return isSwap
      ? 'Pick the marble to swap it with.'
      : `Pick where it goes.${stepsLeft(candidates[0], picks)}`;
  if (picks.legs.length > 0) return `Pick the next marble.${stepsLeft(candidates[0], picks)}`;
  if (picks.token !== null || picks.to !== null)
    return isSwap ? 'Pick two marbles to swap.' : 'Pick a ringed marble.';
  if (marbles.length === 0) return 'No card can move a marble. Pick one to discard.';
  return `Pick a ${game.position.dice.length > 0 ? 'die' : 'card'} or a ringed marble.`;
}

/** Read from the paths of a move that is still open, so no rule says how far a card goes. */
function stepsLeft(move: LegalMove | undefined, { legs }: MovePicker['picks']): string {
  if (!move || legs.length === 0) return '';
  const left = move.parts.filter(({ from }) => !legs.some((leg) => leg.from === from));
  return ` ${counted(left.flatMap(({ path }) => path).length, 'step')} left.`;
}
