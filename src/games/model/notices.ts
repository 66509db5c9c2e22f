import { awaitedPeople, type AwaitedPerson, expiryOf } from './due-actions.js';
import type { Actor } from './events.js';
import {
  type GameState,
  hasEnded,
  isAway,
  isDeserted,
  isExchanging,
  isInvited,
  seatOf,
} from './game.js';

export const NOTICE_TYPES = [
  'your-turn',
  'deadline-near',
  'game-started',
  'game-ended',
  'invited',
  'turn-started',
  'player-left',
  'all-away',
  'substituted',
  'result-corrected',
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
export function noticesOf(
  gameId: string,
  before: GameState | null,
  after: GameState,
  by: Actor,
): Notice[] {
  const { version, settings } = after;
  const tell = (type: NoticeType, players: readonly string[]): Notice[] =>
    players.map((playerId) => ({ playerId, type, gameId, version, deadline: null }));
  const notices: Notice[] = [];

  if (after.status === 'waiting') return tableNoticesOf(gameId, before, after, by);
  if (before && hasEnded(before)) return tell('result-corrected', peopleOf(after));
  if (after.startedAt !== null && (before?.startedAt ?? null) === null) {
    notices.push(...tell('game-started', peopleOf(after)));
  }
  if (hasEnded(after)) return [...notices, ...tell('game-ended', peopleOf(after))];

  if (isDeserted(after) && !(before && isDeserted(before))) {
    const away = after.seats.flatMap((seat) => (isAway(seat) ? (seat.playerId ?? []) : []));
    return tell('all-away', away).map((notice) => ({ ...notice, deadline: expiryOf(after) }));
  }

  if (after.invited.length > 0) notices.push(...invitationsIn(gameId, before, after));
  const change = after.substitutions?.at(-1);
  if (change?.version === version) {
    const { playerId, seat, former } = change;
    const told = new Set([...peopleOf(after), former.playerId ?? playerId]);
    notices.push(
      ...tell('substituted', [...told]).map((it) => ({ ...it, subject: { playerId, seat } })),
    );
  }

  const isKnown = ({ playerId, version: since }: AwaitedPerson): boolean =>
    since < version &&
    before !== null &&
    awaitedPeople(before).some((it) => it.playerId === playerId);
  const isHostWatching = !settings.hostless && seatOf(after, settings.hostId) === null;
  for (const person of awaitedPeople(after).filter((it) => !isKnown(it))) {
    const notice = noticeOfWait('your-turn', gameId, after, person);
    notices.push(notice);
    if (isHostWatching)
      notices.push({ ...notice, playerId: settings.hostId, type: 'turn-started' });
  }
  return notices;
}

/** Whoever is invited is told, and so is whoever was waiting for someone who has gone. */
function tableNoticesOf(
  gameId: string,
  before: GameState | null,
  after: GameState,
  by: Actor,
): Notice[] {
  const common = { gameId, version: after.version, deadline: null };
  const invitations = invitationsIn(gameId, before, after);
  const gone = before && expectedAt(before).find((id) => !expectedAt(after).includes(id));
  if (!gone) return invitations;
  const waiting = peopleOf(after).filter(
    (id) => !after.hasHostLeft || id !== after.settings.hostId,
  );
  // The host knows what the host has done, and it is the one who was removed that does not.
  const told = by === 'host' ? [gone] : waiting.filter((id) => id !== gone);
  const subject = { playerId: gone, seat: seatOf(before, gone) };
  return told.map((playerId) => ({ playerId, type: 'player-left', ...common, subject }));
}

function invitationsIn(gameId: string, before: GameState | null, after: GameState): Notice[] {
  const common = { type: 'invited', gameId, version: after.version, deadline: null } as const;
  return after.invited
    .filter(({ playerId }) => !before || !isInvited(before, playerId))
    .map(({ playerId, heldSeat: seat }) => ({ playerId, ...common, subject: { playerId, seat } }));
}

function expectedAt({ seats, invited }: GameState): string[] {
  return [...seats, ...invited].flatMap(({ playerId }) => playerId ?? []);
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

export function warningOf(gameId: string, game: GameState, seat: number): Notice[] {
  return awaitedPeople(game)
    .filter((person) => person.seat === seat)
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

/** The host, unless that is one in name only, and everyone seated, each once. */
export function peopleOf({ settings, seats }: GameState): string[] {
  const people = settings.hostless ? [] : [settings.hostId];
  for (const { playerId } of seats)
    if (playerId && !people.includes(playerId)) people.push(playerId);
  return people;
}
