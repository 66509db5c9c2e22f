/** Who has to do with a game, and what it counts for with each. Commits and `marbled rebuild` both write these. */
import { teamOf } from '../../engine/index.js';
import { distinct } from '../../lib/lists.js';
import { earlyLeaversOf, endedEarly } from '../model/conduct.js';
import { hasEarnedWin } from '../model/credit.js';
import {
  type GameState,
  hasEnded,
  hasQuickTurns,
  isPaused,
  isVoid,
  seatAt,
  seatEverOf,
  seatOf,
  seatsAsOf,
  wasStopped,
} from '../model/game.js';
import { peopleOf } from '../model/notices.js';
import { whyUnrated } from '../model/rated-games.js';
import { offeredSeatOf } from '../model/substitutes.js';
import { filedUnder, isFiled } from './filing.js';
import type { MemberRow } from './game.entity.js';
import type { StoredGame } from './stored-game.js';

const UNSCORED = { countsAs: null, scoredFor: null, won: false, captures: 0 };

export function memberRowsOf(game: StoredGame): MemberRow[] {
  const { id: gameId, state, importedBy, applicationId } = game;
  const endedAt = state.endedAt === null ? null : new Date(state.endedAt);
  const unmarked = { ratedTeam: null, live: false, leftEarly: false };
  const common = { gameId, status: state.status, endedAt, ...UNSCORED, ...unmarked };
  if (importedBy) return [{ ...common, playerId: importedBy, role: 'host' }];

  const people = [...peopleOf(state), ...(applicationId ? [applicationId] : [])];
  const guests = state.invited.map(({ playerId }) => playerId);
  const replaced = (state.substitutions ?? []).flatMap(({ former }) => former.playerId ?? []);
  const earlyLeavers = earlyLeaversOf(state);
  return distinct([...people, ...guests, ...replaced]).map((playerId): MemberRow => {
    const row = { ...common, playerId, ratedTeam: ratedTeamOf(state, playerId) };
    const [seat, isGone] = [seatOf(state, playerId), replaced.includes(playerId)];
    if (seat !== null || (isGone && hasEnded(state))) {
      const marks = { live: isLiveAt(state, seat), leftEarly: earlyLeavers.includes(playerId) };
      return { ...row, role: 'player', ...scoreOf(state, playerId), ...marks };
    }
    if (people.includes(playerId)) return { ...row, role: 'host' };
    if (guests.includes(playerId)) return { ...row, role: 'invited' };
    // One whom a substitute has replaced has the game among theirs again once it has ended.
    return { ...row, role: 'player', status: 'left' };
  });
}

/** The member rows to write for a commit. A move leaves them as they are, unless it ends the game. */
export function changedMemberRows(before: StoredGame | null, after: StoredGame): MemberRow[] {
  if (before && hasSameMembers(before.state, after.state)) return [];
  const rows = memberRowsOf(after);
  const gone = (before ? memberRowsOf(before) : []).filter(
    (old) => !rows.some(({ playerId }) => playerId === old.playerId),
  );
  return [...rows, ...gone.map((row) => ({ ...row, status: 'left' }))];
}

/** Whether the seat's person is in a game that needs them to be there. */
export function isLiveAt(game: GameState, seat: number | null): boolean {
  const isRunning = game.status === 'playing' && !isPaused(game);
  return seat !== null && isRunning && hasQuickTurns(game.settings) && !seatAt(game, seat).resigned;
}

/** A fold keeps each list that it does not change, so they are compared by identity. */
function hasSameMembers(before: GameState, after: GameState): boolean {
  return (
    before.status === after.status &&
    after.status !== 'waiting' &&
    before.invited === after.invited &&
    before.substitutions === after.substitutions &&
    before.corrections === after.corrections &&
    (!hasQuickTurns(after.settings) ||
      after.seats.every((_, seat) => isLiveAt(before, seat) === isLiveAt(after, seat)))
  );
}

function scoreOf(game: GameState, playerId: string): Pick<MemberRow, keyof typeof UNSCORED> {
  const { ruleset, origin, hostId } = game.settings;
  const wasPlayed = isFiled(origin) && game.startedAt !== null && hasEnded(game);
  const isStruckOut = game.play.result?.reason === 'operator' || isVoid(game) || endedEarly(game);
  if (!wasPlayed || isStruckOut) return UNSCORED;
  const seat = seatOf(game, playerId);
  const spells = [...game.seats, ...(game.substitutions ?? []).map(({ former }) => former)];
  return {
    countsAs: wasStopped(game) || origin === 'setup' ? null : filedUnder(ruleset),
    scoredFor: hostId,
    won: seat !== null && hasEarnedWin(game, seat),
    captures: spells.reduce((sum, it) => sum + (it.playerId === playerId ? it.captures : 0), 0),
  };
}

/** Only in a rated game that the players came to by themselves, and that counts or may yet. */
function ratedTeamOf(game: GameState, playerId: string): number | null {
  const { ruleset, rated, queued, rematchOf } = game.settings;
  if (!rated || !(queued ?? rematchOf) || whyUnrated(game)) return null;
  const seat = seatEverOf(game, playerId) ?? offeredSeatOf(game, playerId);
  if (seat === null) return null;
  const isSubstitute = (seatsAsOf(game, 0)[seat]?.playerId ?? playerId) !== playerId;
  return isSubstitute ? null : teamOf(ruleset, seat);
}
