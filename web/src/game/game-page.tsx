import { isApiError } from 'marbled/client';
import type { JSX } from 'preact';
import { WaitingRoom } from '../lobby/waiting-room.js';
import { isPassing } from '../shell/failures.js';
import { Pending } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { NoGame } from './no-game.js';
import type { Scene } from './scene.js';
import { Table } from './table.js';
import { TalkPanel } from './talk/talk-panel.js';
import { useTalk } from './talk/use-talk.js';
import { type Link, useLiveGame } from './use-live-game.js';
import { keptAttempt } from './use-sending.js';

export function GamePage({ id, watch }: { id: string; watch: string | undefined }): JSX.Element {
  const { value: scene, error, fault, link } = useLiveGame(id, watch);
  if (isApiError(fault, 'NOT_FOUND', 'UNAUTHENTICATED')) return <NoGame id={id} />;
  if (!scene || (fault && !isPassing(fault)))
    return (
      <Pending error={isPassing(fault) && keptAttempt(id) ? say('game.sending.kept') : error} />
    );
  return (
    <>
      <div role="status">
        {!link.isConnected && <p class="offline">{say('game.connectionLost')}</p>}
      </div>
      <Room scene={scene} link={link} watch={watch} />
    </>
  );
}

interface RoomProps {
  readonly scene: Scene;
  readonly link: Link;
  readonly watch: string | undefined;
}

/** The talk goes on from the waiting room to the table. */
function Room({ scene, link, watch }: RoomProps): JSX.Element {
  const { game } = scene;
  const talk = useTalk(game);
  if (game.status !== 'waiting')
    return <Table scene={scene} link={link} talk={talk} watch={watch} />;
  return (
    <>
      <WaitingRoom game={game} />
      {talk && (
        <div class="annex">
          <TalkPanel game={game} talk={talk} />
        </div>
      )}
    </>
  );
}
