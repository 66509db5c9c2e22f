/** The rows that follow from a game's state. Commits and `marbled rebuild` both write these. */
import { hasHouseRules, type Ruleset, rulesetKey } from '../../engine/index.js';
import { hasEarnedWin } from '../model/credit.js';
import { awaitedPeople, nextDueAction } from '../model/due-actions.js';
import { hasEnded, seatAt, seatOf, soonestDeadline, wasStopped } from '../model/game.js';
import { peopleOf } from '../model/notices.js';
import { isInviting } from '../model/seating.js';
import type { GameRow, MemberRow, MemberTagRow, OpenGameRow } from './game.entity.js';
import { EVERY_GAME } from './standing.entity.js';
import type { StoredGame } from './stored-game.js';

/** How long an instance has to act on a game that it has claimed, before any other may. */
export const LEASE_MS = 5000;

/** Games with a preset or house rules are filed apart, where released clients do not look. */
export function filedUnder(ruleset: Ruleset, isHouse = hasHouseRules(ruleset)): string {
  return `${rulesetKey(ruleset)}${isHouse ? '+house' : ''}`;
}

export function gameRowOf(game: StoredGame): GameRow {
  const { id, revision, invite, watch, importedBy, applicationId, hidden, warned, plans, state } =
    game;
  const { ruleset, origin, visibility, rematchOf } = state.settings;
  const isPublic = !importedBy && !hidden && origin === 'normal' && visibility === 'public';
  const isCalledOff = hasEnded(state) && state.startedAt === null;
  const action = nextDueAction(game);
  const deadline = state.lastDeadline ?? soonestDeadline(state);
  return {
    id,
    revision,
    invite,
    watch,
    importedBy,
    applicationId,
    hidden,
    warned,
    plans,
    mayReturn: game.mayReturn,
    rematchOf: importedBy || isCalledOff ? null : rematchOf,
    ruleset: filedUnder(ruleset),
    listed: isPublic && (state.status !== 'waiting' || isInviting(state)),
    status: state.status,
    waitingOn: awaitedPeople(state).map(({ playerId }) => playerId),
    deadline: deadline === null ? null : new Date(deadline),
    dueAt: action && new Date(action.at),
  };
}

/** Whether a game is found by its tags, and counts in its host's standings. */
function isFiled(origin: string): boolean {
  return origin === 'normal' || origin === 'setup';
}

export function memberRowsOf(game: StoredGame): MemberRow[] {
  const { id: gameId, state, importedBy, applicationId } = game;
  const endedAt = state.endedAt === null ? null : new Date(state.endedAt);
  const unscored = { countsAs: null, scoredFor: null, won: false, captures: 0 };
  const common = { gameId, status: state.status, endedAt, ...unscored };
  if (importedBy) return [{ ...common, playerId: importedBy, role: 'host' }];

  const { ruleset, origin, hostId } = state.settings;
  const wasPlayed = isFiled(origin) && state.startedAt !== null && hasEnded(state);
  const isScored = wasPlayed && state.play.result?.reason !== 'operator';
  const people = [...new Set([...peopleOf(state), ...(applicationId ? [applicationId] : [])])];
  const rows = people.map((playerId): MemberRow => {
    const seat = seatOf(state, playerId);
    if (seat === null) return { ...common, playerId, role: 'host' };
    if (!isScored) return { ...common, playerId, role: 'player' };
    const [{ captures }, won] = [seatAt(state, seat), hasEarnedWin(state, seat)];
    const countsAs = wasStopped(state) || origin === 'setup' ? null : filedUnder(ruleset);
    return { ...common, playerId, role: 'player', countsAs, scoredFor: hostId, won, captures };
  });
  const guests = state.invited.filter(({ playerId }) => !people.includes(playerId));
  return [...rows, ...guests.map(({ playerId }) => ({ ...common, playerId, role: 'invited' }))];
}

/** The member rows to write for a commit. In the middle of a game there are none. */
export function changedMemberRows(before: StoredGame | null, after: StoredGame): MemberRow[] {
  if (before?.state.status === after.state.status && after.state.status !== 'waiting') return [];
  const rows = memberRowsOf(after);
  const gone = (before ? memberRowsOf(before) : []).filter(
    (old) => !rows.some(({ playerId }) => playerId === old.playerId),
  );
  return [...rows, ...gone.map((row) => ({ ...row, status: 'left' }))];
}

export function tagRowsOf(game: StoredGame, members: readonly MemberRow[]): MemberTagRow[] {
  const { hostId } = game.state.settings;
  return members.flatMap(({ playerId, gameId, endedAt }) =>
    filedTagsOf(game).map((tag) => ({ playerId, tag, gameId, hostId, endedAt })),
  );
}

/** For a game that has ended, these are the rows to delete. */
export function openGameRowsOf(game: StoredGame): OpenGameRow[] {
  const { id: gameId, applicationId, state } = game;
  if (!applicationId) return [];
  const deadline = soonestDeadline(state);
  const { status, settings } = state;
  const row = { gameId, applicationId, status, deadline: deadline ? new Date(deadline) : null };
  return [
    { ...row, tag: EVERY_GAME, hostId: applicationId },
    ...filedTagsOf(game).map((tag) => ({ ...row, tag, hostId: settings.hostId })),
  ];
}

export function changedOpenGameRows(before: StoredGame | null, after: StoredGame): OpenGameRow[] {
  if (!after.applicationId) return [];
  const isInPlace =
    before?.state.status === after.state.status &&
    soonestDeadline(before.state) === soonestDeadline(after.state);
  return isInPlace ? [] : openGameRowsOf(after);
}

/** An import or a seeded game shows its tags, but is not filed under them. */
function filedTagsOf({ state, importedBy }: StoredGame): readonly string[] {
  const { tags = [], origin } = state.settings;
  return importedBy || !isFiled(origin) ? [] : tags;
}
