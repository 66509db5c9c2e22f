/** The parts that rights are made of. */
import { sharesTenant } from '../../identity/tenant.js';
import type { Detail, ErrorCode, ErrorFacts } from '../../platform/errors.js';
import { isCode } from '../../platform/ids.js';
import { message } from '../../platform/words/message.js';
import { hasEnded, isExchanging, isInvited, isPaused, seatAt, waitOf } from '../model/game.js';
import { FULL_LOG, hasRoomInLog } from '../model/log-limits.js';
import { gameWatchCode, NO_SUCH_GAME } from '../store/stored-game.js';
import { isFormerPlayer, isHost, isPublic, isReferee } from './roles.js';
import { ownSeat, type Visit } from './visit.js';

/** What an `ApiError` is made from. Listing a game's actions meets dozens, and throws none. */
export type Refusal = readonly [code: ErrorCode, detail: Detail, facts?: ErrorFacts];

/** Gives why it does not hold, or null if it does. */
export type Condition = (visit: Visit) => Refusal | null;

export function must(holds: (visit: Visit) => boolean, ...refusal: Refusal): Condition {
  return (visit) => (holds(visit) ? null : refusal);
}

/** The first that fails gives the refusal, so each may rely on those before it. */
export function all(...conditions: readonly Condition[]): Condition {
  return (visit) => {
    for (const condition of conditions) {
      const refusal = condition(visit);
      if (refusal) return refusal;
    }
    return null;
  };
}

export function when(isSo: (visit: Visit) => boolean, ifSo: Condition, ifNot = all()): Condition {
  return (visit) => (isSo(visit) ? ifSo(visit) : ifNot(visit));
}

/** Whether the caller may see the game with no code. */
export function hasSight(visit: Visit): boolean {
  const { game, who } = visit;
  const { playerId } = who;
  const sees =
    isAtTable(visit) ||
    (isPublic(game) && !who.needsCode) ||
    isInvited(game.state, playerId) ||
    isFormerPlayer(game, playerId);
  return sees && sharesTenant(who, game);
}

/** A watch code is the only thing that shows an application's game to someone outside it. */
function holdsWatchCode({ game, presented: { watch } }: Visit): boolean {
  if (game.hidden || !watch) return false;
  return isCode(watch, game.watch) || isCode(gameWatchCode(watch, game.id), game.watch);
}

export function holdsInviteCode({ game, who, presented }: Visit): boolean {
  return !game.hidden && sharesTenant(who, game) && isCode(presented.invite, game.invite);
}

/** Whether the caller may come back to a rematch that they have left or declined. */
export function mayReturn({ game, who }: Visit): boolean {
  return !game.hidden && game.mayReturn.some((id) => id === who.playerId);
}

export const isWaiting = ({ game }: Visit): boolean => game.state.status === 'waiting';
export const isPlaying = ({ game }: Visit): boolean => game.state.status === 'playing';
export const isHosting = ({ game, who }: Visit): boolean => isHost(game, who.playerId);
export const isRefereeing = ({ game, who, seat }: Visit): boolean =>
  seat === null && isReferee(game, who.playerId);
export const isAskedToTakeOver = (visit: Visit): boolean =>
  isPlaying(visit) && isInvited(visit.game.state, visit.who.playerId);
export const isAtTable = (visit: Visit): boolean => visit.seat !== null || isHosting(visit);

/** Whoever passes none of the tests is not told that the game exists. */
export function knownBy(...tests: readonly ((visit: Visit) => boolean)[]): Condition {
  return (visit) => {
    for (const test of tests) if (test(visit)) return null;
    return NO_SUCH_GAME;
  };
}

export const sees = knownBy(hasSight);
export const watches = knownBy(hasSight, holdsWatchCode);
/** An invite code shows a table only until its game starts. */
export const watchesOrWaits = knownBy(
  hasSight,
  holdsWatchCode,
  (visit) => isWaiting(visit) && holdsInviteCode(visit),
);

export const player = must(({ who }) => who.kind === 'player', 'FORBIDDEN', 'This is for players.');
export const operator = knownBy(({ who }) => who.kind === 'operator');
export const host = all(sees, must(isHosting, 'FORBIDDEN', message('role.host')));
export const member = all(sees, must(isAtTable, 'FORBIDDEN', message('role.member')));

export const seatlessHost = all(
  host,
  must(isRefereeing, 'FORBIDDEN', message('role.seatlessHost')),
);

export const seated = when(
  ({ seat }) => seat === null,
  all(
    sees,
    must(({ game }) => !game.importedBy, 'GAME_NOT_RUNNING', message('game.imported')),
    () => ['FORBIDDEN', message('role.noSeat')],
  ),
);

export const notResigned = must(
  (visit) => !seatAt(visit.game.state, ownSeat(visit)).resigned,
  'FORBIDDEN',
  message('role.resigned'),
);

export const waiting = all(
  must((visit) => !isPlaying(visit), 'GAME_NOT_WAITING', message('game.begun')),
  must(isWaiting, 'GAME_NOT_WAITING', message('refusal.gameEnded')),
);
export const notEnded = must(
  ({ game }) => !hasEnded(game.state),
  'GAME_NOT_RUNNING',
  message('refusal.gameEnded'),
);
export const running = all(notEnded, must(isPlaying, 'GAME_NOT_RUNNING', message('game.notBegun')));
export const ended = must(
  ({ game }) => hasEnded(game.state),
  'GAME_NOT_ENDED',
  message('game.notEnded'),
);

/** A person who has a seat in a running game, and has not resigned it. */
export const inPlay = all(seated, running, notResigned);

export const inPlayOrReferee = when(isRefereeing, running, inPlay);

export const roomInLog = must(({ game }) => hasRoomInLog(game.state), ...FULL_LOG);

const upToDate: Condition = (visit) => {
  const { state } = visit.game;
  const seen = visit.presented.version ?? state.version;
  if (seen >= seatAt(state, ownSeat(visit)).decisionVersion && seen <= state.version) return null;
  return ['STALE_VERSION', message('turn.stale', { seen, version: state.version })];
};

const awaited: Condition = (visit) => {
  const { state } = visit.game;
  if (waitOf(state, ownSeat(visit))) return null;
  const detail = isExchanging(state)
    ? message('turn.giftChosen')
    : message('turn.anothers', { seat: state.play.turn });
  return ['NOT_YOUR_TURN', detail];
};

export const onTurn = all(
  seated,
  running,
  must(({ game }) => !isPaused(game.state), 'GAME_NOT_RUNNING', message('game.paused')),
  notResigned,
  upToDate,
  awaited,
);
