import type { Game, Listing } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { noteCommitment } from '../shell/commitments.js';
import { useLoad } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { usePlayer } from '../shell/session.js';
import { Alert, Deadline } from '../shell/widgets.js';
import { counted, listed, resultText, rulesetName, seatName } from '../text/words.js';

export const PAGE_SIZE = 10;

interface Props {
  readonly title: string;
  readonly empty: string;
  readonly list: (signal: AbortSignal) => Listing<Game>;
  /** The list is read again whenever this changes. */
  readonly round: number;
}

export function GameList({ title, empty, list, round }: Props): JSX.Element {
  const player = usePlayer();
  const [pages, setPages] = useState(1);
  const { value, error } = useLoad(
    async (signal) => {
      const listing = list(signal);
      let { items, next } = await listing.page();
      for (let read = 1; read < pages && next !== null; read++) {
        const page = await listing.page(next);
        [items, next] = [[...items, ...page.items], page.next];
      }
      items.forEach(noteCommitment);
      return { items, hasMore: next !== null };
    },
    [round, pages, player?.token],
  );
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {value?.items.length === 0 && <p class="muted">{empty}</p>}
      <ul class="games">
        {value?.items.map((game) => (
          <GameRow key={game.id} game={game} playerId={player?.id} />
        ))}
      </ul>
      {value?.hasMore && (
        <button class="quiet" onClick={() => setPages(pages + 1)}>
          Show more
        </button>
      )}
      <Alert text={error} />
    </section>
  );
}

function GameRow({ game, playerId }: { game: Game; playerId: string | undefined }): JSX.Element {
  const [wait] = game.waitingFor;
  const isInvited = game.invited.some(({ player }) => player.id === playerId);
  const call =
    wait && wait.seat === game.you
      ? 'Your turn'
      : isInvited && !game.result
        ? 'You are invited'
        : null;
  const names = game.seats
    .filter(({ player, bot }) => player ?? bot)
    .map(({ seat }) => seatName(game, seat));
  return (
    <li>
      <a href={linkTo(game.result && game.startedAt ? 'replay' : 'games', game.id)}>
        <span class="about">
          <strong>{rulesetName(game.ruleset)}</strong>
          <small>{game.result ? resultText(game) : listed(names)}</small>
        </span>
        <span class="state">
          {call ? <span class="tag">{call}</span> : <small>{stateOf(game, names.length)}</small>}
          <Deadline at={wait?.deadline} />
        </span>
      </a>
    </li>
  );
}

function stateOf(game: Game, taken: number): string {
  if (game.result) return game.startedAt ? 'Replay' : 'Closed';
  if (game.status === 'waiting') return `${counted(game.seats.length - taken, 'seat')} open`;
  return game.paused ? 'Paused' : 'Under way';
}
