import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { Deadline } from '../shell/deadline.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Risky } from '../shell/widgets.js';
import { dotted, listed } from '../text/joining.js';
import { resultText, rulesetName, seatName } from '../text/names.js';
import { day, moment } from '../text/times.js';
import { say, sayIfKnown } from '../words/say.js';
import { callOf, stateOf } from './standing.js';

interface Props {
  readonly game: Game;
  readonly playerId: string | undefined;
}

export function GameRow({ game, playerId }: Props): JSX.Element {
  const { error, run } = useAction();
  const wait = game.waitingFor.find(({ seat }) => seat === game.you) ?? game.waitingFor[0];
  const call = callOf(game, playerId);
  const names = game.seats
    .filter(({ player, bot }) => player ?? bot)
    .map(({ seat }) => seatName(game, seat));
  const unread = game.unreadMessages ?? 0;
  // Talk is at the table, also after the end.
  const page = game.result && game.startedAt && unread === 0 ? 'replay' : 'games';
  return (
    <li>
      <a href={linkTo(page, game.id)}>
        <span class="about">
          <strong>{rulesetName(game.ruleset)}</strong>
          <small>{game.result ? resultText(game) : listed(names)}</small>
          <small>{storyOf(game, playerId)}</small>
          {unread > 0 && (
            <small class="new-talk">{say('lobby.row.unread', { count: unread })}</small>
          )}
        </span>
        <span class="state">
          {call ? <span class="tag">{call}</span> : <small>{stateOf(game)}</small>}
          {wait?.deadline && <Deadline at={wait.deadline} />}
          {game.status === 'playing' && game.expiresAt && (
            <small>{say('lobby.row.lapses', { when: moment(game.expiresAt) })}</small>
          )}
        </span>
      </a>
      {may(game, 'deleteImport') && (
        <Risky
          label={say('lobby.row.remove')}
          yes={say('lobby.row.remove.yes')}
          warning={say('lobby.row.remove.warning')}
          onConfirm={() => run(() => api().deleteImport(game.id))}
        />
      )}
      <Alert text={error} />
    </li>
  );
}

/** What tells one game from the next with the same rules and people. */
function storyOf(game: Game, playerId: string | undefined): string {
  const { origin, rematchOf, createdAt, endedAt, seats, you } = game;
  const kind = rematchOf ? say('game.rematch') : sayIfKnown(`lobby.row.origin.${origin}`);
  const when = endedAt
    ? say('lobby.row.ended', { day: day(endedAt) })
    : say('lobby.row.opened', { day: day(createdAt) });
  const hasResigned = seats.some(({ seat, resigned }) => seat === you && resigned);
  const onlyHosts =
    you === null && origin !== 'import' && game.host.id === playerId && !game.hostless;
  return dotted(
    kind,
    game.rated && say('lobby.row.rated'),
    onlyHosts && say('lobby.row.youHost'),
    hasResigned && say('lobby.row.youResigned'),
    when,
  );
}
