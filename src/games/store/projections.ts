/** The rows that follow from a game's state. Commits and `marbled rebuild` both write these. */
import { awaitedPeople, nextDueAction } from '../model/due-actions.js';
import { hasEnded, soonestDeadline } from '../model/game.js';
import { isInviting } from '../model/seating.js';
import { filedUnder, isFiled } from './filing.js';
import type { GameRow, MemberRow, MemberTagRow, OpenGameRow } from './game.entity.js';
import { EVERY_GAME } from './standing.entity.js';
import type { StoredGame } from './stored-game.js';

/** How long an instance has to act on a game that it has claimed, before any other may. */
export const LEASE_MS = 5000;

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
    isResultFinal: game.isResultFinal,
    rematchOf: importedBy || isCalledOff ? null : rematchOf,
    ruleset: filedUnder(ruleset),
    listed: isPublic && (state.status !== 'waiting' || isInviting(state)),
    status: state.status,
    waitingOn: awaitedPeople(state).map(({ playerId }) => playerId),
    deadline: deadline === null ? null : new Date(deadline),
    dueAt: action && new Date(action.at),
  };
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
