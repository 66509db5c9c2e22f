import { awaitedPlayer } from './due-actions.js';
import { type GameState, hasEnded, isInvited, seatOf } from './game.js';

export const NOTICE_TYPES = [
  'your-turn',
  'deadline-near',
  'game-started',
  'game-ended',
  'invited',
  'turn-started',
] as const;

export type NoticeType = (typeof NOTICE_TYPES)[number];

/** News for one person. It holds nothing that a spectator could not see. */
export interface Notice {
  readonly playerId: string;
  readonly type: NoticeType;
  readonly gameId: string;
  readonly version: number;
  readonly deadline: number | null;
}

/** The same news always has the same id, so that a client can drop repeats. */
export function noticeId({ gameId, version, type }: Notice): string {
  return `${gameId}_${version}_${type}`;
}

/** The news in one entry. */
export function noticesOf(gameId: string, before: GameState | null, after: GameState): Notice[] {
  const { version, settings, clock } = after;
  const tell = (type: NoticeType, players: readonly string[]): Notice[] =>
    players.map((playerId) => ({ playerId, type, gameId, version, deadline: null }));
  const notices: Notice[] = [];

  if (after.status === 'waiting') {
    const fresh = after.invited.filter(({ playerId }) => !before || !isInvited(before, playerId));
    return tell(
      'invited',
      fresh.map(({ playerId }) => playerId),
    );
  }
  if (after.startedAt !== null && (before?.startedAt ?? null) === null) {
    notices.push(...tell('game-started', peopleOf(after)));
  }
  if (hasEnded(after)) return [...notices, ...tell('game-ended', peopleOf(after))];

  const playerId = awaitedPlayer(after);
  if (playerId && (clock.version === version || !before || awaitedPlayer(before) !== playerId)) {
    const turn = { gameId, version: clock.version, deadline: clock.deadline };
    notices.push({ playerId, type: 'your-turn', ...turn });
    const isHostWatching = seatOf(after, settings.hostId) === null;
    if (isHostWatching) notices.push({ playerId: settings.hostId, type: 'turn-started', ...turn });
  }
  return notices;
}

export function warningOf(gameId: string, game: GameState): Notice[] {
  const playerId = awaitedPlayer(game);
  const { version, deadline } = game.clock;
  return playerId ? [{ playerId, type: 'deadline-near', gameId, version, deadline }] : [];
}

/** The host and everyone seated, each once. */
export function peopleOf({ settings, seats }: GameState): string[] {
  const people = [settings.hostId];
  for (const { playerId } of seats)
    if (playerId && !people.includes(playerId)) people.push(playerId);
  return people;
}
