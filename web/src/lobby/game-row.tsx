import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { Deadline } from '../shell/deadline.js';
import { linkTo } from '../shell/routes.js';
import { day } from '../text/times.js';
import { counted, listed, playerName, resultText, rulesetName, seatName } from '../text/words.js';

const ORIGINS: Record<string, string> = { import: 'Uploaded', fork: 'Forked' };

interface Props {
  readonly game: Game;
  readonly playerId: string | undefined;
}

export function GameRow({ game, playerId }: Props): JSX.Element {
  const wait = game.waitingFor.find(({ seat }) => seat === game.you) ?? game.waitingFor[0];
  const call = callOf(game, playerId);
  const names = game.seats
    .filter(({ player, bot }) => player ?? bot)
    .map(({ seat }) => seatName(game, seat));
  return (
    <li>
      <a href={linkTo(game.result && game.startedAt ? 'replay' : 'games', game.id)}>
        <span class="about">
          <strong>{rulesetName(game.ruleset)}</strong>
          <small>{game.result ? resultText(game) : listed(names)}</small>
          <small>{storyOf(game)}</small>
        </span>
        <span class="state">
          {call ? <span class="tag">{call}</span> : <small>{stateOf(game)}</small>}
          {wait?.deadline && <Deadline at={wait.deadline} />}
        </span>
      </a>
    </li>
  );
}

/** What the game wants of the player. */
function callOf(game: Game, playerId: string | undefined): string | null {
  const mine = game.seats.find(({ seat }) => seat === game.you);
  if (game.result || mine?.resigned) return null;
  if (mine?.away) return 'A bot plays for you';
  if (game.waitingFor.some(({ seat }) => seat === game.you)) return 'Your turn';
  return game.invited.some(({ player }) => player.id === playerId) ? 'You are invited' : null;
}

function stateOf(game: Game): string {
  if (game.result) return game.startedAt ? 'Replay' : 'Closed';
  if (game.status === 'waiting')
    return `${counted(game.seats.filter(({ player, bot }) => !player && !bot).length, 'seat')} to fill`;
  const awaited = game.waitingFor.map(({ seat }) => playerName(game, seat));
  return awaited.length > 0 ? `${listed(awaited)} to play` : 'Paused';
}

/** What tells one game from the next with the same rules and people. */
function storyOf(game: Game): string {
  const { origin, rematchOf, createdAt, endedAt, seats, you } = game;
  const kind = rematchOf ? 'Rematch' : ORIGINS[origin];
  const when = endedAt ? `ended ${day(endedAt)}` : `opened ${day(createdAt)}`;
  const hasResigned = seats.some(({ seat, resigned }) => seat === you && resigned);
  return [kind, hasResigned && 'You resigned', when].filter(Boolean).join(' · ');
}
