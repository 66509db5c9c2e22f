import type { JSX } from 'preact';
import { WaitingRoom } from '../lobby/waiting-room.js';
import { Pending } from '../shell/widgets.js';
import { Table } from './table.js';
import { TalkPanel } from './talk/talk-panel.js';
import { useTalk } from './talk/use-talk.js';
import { type LiveGame, type Scene, useLiveGame } from './use-live-game.js';

export function GamePage({ id, watch }: { id: string; watch: string | undefined }): JSX.Element {
  const live = useLiveGame(id, watch);
  const { scene, error, isConnected } = live;
  if (!scene || error) return <Pending error={error} />;
  return (
    <>
      <div role="status">
        {!isConnected && <p class="offline">Connection lost. Reconnecting…</p>}
      </div>
      <Room scene={scene} live={live} watch={watch} />
    </>
  );
}

interface RoomProps {
  readonly scene: Scene;
  readonly live: LiveGame;
  readonly watch: string | undefined;
}

/** The talk goes on from the waiting room to the table. */
function Room({ scene, live, watch }: RoomProps): JSX.Element {
  const { game } = scene;
  const talk = useTalk(game);
  if (game.status !== 'waiting')
    return <Table scene={scene} live={live} talk={talk} watch={watch} />;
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
