import { awaitedPeople, type AwaitedPerson } from './due-actions.js';
import { type GameState, hasEnded, isExchanging, isInvited, seatOf } from './game.js';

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
  /** In an exchange, where one version has such a notice for every seat: which this is about. */
  readonly exchangeSeat?: number;
  /** The player who is waited for or invited, and the seat that waits or is held. */
  readonly subject?: { readonly playerId: string; readonly seat: number | null };
}

/** The same news always has the same id, so that a client can drop repeats. */
export function noticeId(notice: Notice): string {
  return `${notice.gameId}_${notice.version}_${topicOf(notice)}`;
}

/** Of one game's notices on a topic, only the latest matters. */
export function topicOf({ playerId, type, exchangeSeat, subject }: Notice): string {
  // An application hears of every invitation, and one entry may hold several.
  if (type === 'invited' && subject && subject.playerId !== playerId)
    return `${type}_${subject.playerId}`;
  return exchangeSeat === undefined ? type : `${type}_${exchangeSeat}`;
}

/** The news in one entry. */
export function noticesOf(gameId: string, before: GameState | null, after: GameState): Notice[] {
  const { version, settings } = after;
  const tell = (type: NoticeType, players: readonly string[]): Notice[] =>
    players.map((playerId) => ({ playerId, type, gameId, version, deadline: null }));
  const notices: Notice[] = [];

  if (after.status === 'waiting') {
    const fresh = after.invited.filter(({ playerId }) => !before || !isInvited(before, playerId));
    return fresh.map(({ playerId, heldSeat: seat }) => ({
      playerId,
      type: 'invited',
      gameId,
      version,
      deadline: null,
      subject: { playerId, seat },
    }));
  }
  if (after.startedAt !== null && (before?.startedAt ?? null) === null) {
    notices.push(...tell('game-started', peopleOf(after)));
  }
  if (hasEnded(after)) return [...notices, ...tell('game-ended', peopleOf(after))];

  const isKnown = ({ playerId, version: since }: AwaitedPerson): boolean =>
    since < version &&
    before !== null &&
    awaitedPeople(before).some((it) => it.playerId === playerId);
  const isHostWatching = seatOf(after, settings.hostId) === null;
  for (const person of awaitedPeople(after).filter((it) => !isKnown(it))) {
    const notice = noticeOfWait('your-turn', gameId, after, person);
    notices.push(notice);
    if (isHostWatching)
      notices.push({ ...notice, playerId: settings.hostId, type: 'turn-started' });
  }
  return notices;
}

/** The notices, with each piece of news once more for the game's application, as a host who does not play. */
export function withApplication(
  notices: readonly Notice[],
  applicationId: string | null,
): readonly Notice[] {
  if (!applicationId) return notices;
  const copies = notices
    .flatMap((it): Notice[] =>
      it.type === 'your-turn' ? [it, { ...it, type: 'turn-started' }] : [it],
    )
    .map((it) => ({ ...it, playerId: applicationId }));
  return [
    ...notices.filter(({ playerId }) => playerId !== applicationId),
    ...new Map(copies.map((it) => [noticeId(it), it])).values(),
  ];
}

/** A notice for each person whom the game is waiting for. */
export function waitingTurnsOf(gameId: string, game: GameState): Notice[] {
  return awaitedPeople(game).map((person) => noticeOfWait('your-turn', gameId, game, person));
}

/** For the waits that began after one version, up to another. */
export function warningsOf(
  gameId: string,
  game: GameState,
  after: number,
  through: number,
): Notice[] {
  return awaitedPeople(game)
    .filter(({ version }) => version > after && version <= through)
    .map((person) => noticeOfWait('deadline-near', gameId, game, person));
}

function noticeOfWait(
  type: NoticeType,
  gameId: string,
  game: GameState,
  { playerId, seat, version, deadline }: AwaitedPerson,
): Notice {
  const notice = { playerId, type, gameId, version, deadline, subject: { playerId, seat } };
  return isExchanging(game) ? { ...notice, exchangeSeat: seat } : notice;
}

/** The host and everyone seated, each once. */
export function peopleOf({ settings, seats }: GameState): string[] {
  const people = [settings.hostId];
  for (const { playerId } of seats)
    if (playerId && !people.includes(playerId)) people.push(playerId);
  return people;
}
