import type { Game } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Deadline } from '../shell/deadline.js';
import { Alert } from '../shell/widgets.js';
import { playerName } from '../text/names.js';
import { say } from '../words/say.js';
import { Choices } from './choices.js';
import { deadlineNote } from './clocks.js';
import type { Decision } from './decision.js';
import { Hand } from './hand.js';
import { Notices } from './notices.js';
import { planFailure } from './plans/plan-panel.js';
import type { Planner } from './plans/use-planner.js';
import type { Scene } from './scene.js';
import type { Link } from './use-live-game.js';
import type { Picking } from './use-picking.js';
import type { Sending } from './use-sending.js';

interface Props {
  readonly scene: Scene;
  readonly decision: Decision;
  readonly picking: Picking;
  readonly sending: Sending;
  readonly planner: Planner;
  /** The last move in words. On a phone the journal is out of sight. */
  readonly news: string;
  readonly prompt: string;
  readonly link: Link;
  /** A tip or a lesson, which lies beside the board and never on it. */
  readonly children: ComponentChildren;
}

/** All that asks something of the player. On a phone it is on the screen together with the board. */
export function TurnPanel(props: Props): JSX.Element {
  const { scene, decision, picking, sending, planner, news, prompt, link } = props;
  const { game, entries } = scene;
  const wait = game.waitingFor.find(({ seat }) => seat === game.you) ?? game.waitingFor[0];
  const isAtPlay = game.seats.some(({ seat, bot }) => seat === game.you && !bot) && !game.paused;
  return (
    <section class={decision.isMine ? 'panel turn mine' : 'panel turn'}>
      <header>
        <h2 aria-live="polite">
          {sending.isUnderWay ? say('game.sending') : headingOf(game, decision)}
        </h2>
        {wait?.deadline && (
          <Deadline at={wait.deadline} note={deadlineNote(game, entries, wait.seat)} />
        )}
      </header>
      {props.children}
      <Notices scene={scene} remark={decision.isMine ? planFailure(planner) : ''} />
      <Hand scene={scene} picking={picking} among={decision.among} />
      <div class="words" role="status">
        {news && <p class="news muted">{news}</p>}
        <p class="prompt">{prompt}</p>
      </div>
      <Alert text={sending.error} />
      {sending.isUnderWay ? (
        <p class="choices muted" role="status">
          {say(sending.isDelayed ? 'game.sending.delayed' : 'game.sending.final')}
        </p>
      ) : (
        isAtPlay && (
          <Choices
            game={game}
            decision={decision}
            picking={picking}
            planner={planner}
            send={sending.send}
            askForHint={link.hint}
          />
        )
      )}
    </section>
  );
}

function headingOf(game: Game, { isMine, among }: Decision): string {
  const [wait] = game.waitingFor;
  if (isMine) return say(game.phase === 'exchange' ? 'game.yourTurnToGive' : 'game.yourTurn');
  if (among) return say('game.planning');
  if (game.expiresAt) return say('game.everyoneAway');
  if (!wait) return say(game.paused ? 'game.paused' : 'game.waiting');
  if (game.phase === 'exchange') return say('game.exchanging');
  const { seat, bot } = game.seats[wait.seat] ?? {};
  return seat === game.you && !bot
    ? say('game.playingYourMove')
    : say('game.toPlay', { names: [playerName(game, wait.seat)] });
}
