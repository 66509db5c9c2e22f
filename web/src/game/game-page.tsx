import type { JSX } from 'preact';
import { WaitingRoom } from '../lobby/waiting-room.js';
import { Pending } from '../shell/widgets.js';
import { Table } from './table.js';
import { useLiveGame } from './use-live-game.js';

export function GamePage({ id, watch }: { id: string; watch: string | undefined }): JSX.Element {
  const live = useLiveGame(id, watch);
  const { scene, error, isConnected } = live;
  if (!scene || error) return <Pending error={error} />;
  return (
    <>
      <div role="status">
        {!isConnected && <p class="offline">Connection lost. Reconnecting…</p>}
      </div>
      {scene.game.status === 'waiting' ? (
        <WaitingRoom game={scene.game} />
      ) : (
        <Table scene={scene} live={live} watch={watch} />
      )}
    </>
  );
}
