import { sharesTenant } from '../../identity/tenant.js';
import { ApiError } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { isInvited, isPaused, seatAt } from '../model/game.js';
import { isOverlong } from '../model/log-limits.js';
import {
  all,
  type Condition,
  ended,
  holdsInviteCode,
  host,
  inPlay,
  inPlayOrReferee,
  isAskedToTakeOver,
  isAtTable,
  isHosting,
  isPlaying,
  isWaiting,
  member,
  must,
  notEnded,
  notResigned,
  onTurn,
  operator,
  player,
  roomInLog,
  running,
  seated,
  seatlessHost,
  sees,
  waiting,
  watches,
  watchesOrWaits,
  when,
} from './conditions.js';
import {
  correctsAsHost,
  correctsAsOperator,
  substitutes,
  uninvitesSubstitute,
} from './referee-rights.js';
import { asksForRematch, beingArranged, joins, seatsBots } from './table-rights.js';
import type { Visit } from './visit.js';

function wouldAskForPause({ game: { state }, seat }: Visit): boolean {
  return !isPaused(state) && (seat === null || !seatAt(state, seat).wantsPause);
}

export const NO_SUCH_INVITE = ['NOT_FOUND', message('game.noSuchInvite')] as const;

/**
 * Who may call each operation on a game, and when. The door holds every request to its row, and
 * `Game.actions` names the rows that hold. What depends on a request's input is left to the model.
 */
// prettier-ignore
const RIGHTS = {
  game: watches,
  gameRules: watchesOrWaits,
  gameEvents: watchesOrWaits,
  gameLog: watches,
  gameDeck: watches,
  boardSvg: watches,
  boardPng: watches,
  exportGame: watches,
  gameByInvite: when((visit) => !isAtTable(visit), all(
    must(holdsInviteCode, ...NO_SUCH_INVITE),
    must(isWaiting, 'GAME_NOT_WAITING', message('game.begunWithoutYou')),
  )),

  joinGame: joins,
  invitePlayer: all(member, beingArranged, roomInLog),
  seatBots: seatsBots,
  leaveGame: all(player, sees, when((visit) => !isAskedToTakeOver(visit), waiting),
    must(({ game, who, seat }) => seat !== null || isInvited(game.state, who.playerId), 'FORBIDDEN', message('role.noSeatOrInvitation')),
  ),
  cancelGame: all(host, waiting),
  freeSeat: all(host, beingArranged, roomInLog),
  withdrawInvitation: when((visit) => isPlaying(visit) && visit.game.state.invited.length > 0, uninvitesSubstitute, all(host, beingArranged,
    must(({ game }) => game.state.invited.length > 0, 'NOT_FOUND', message('invitation.none')),
  )),
  replaceCodes: host,

  makeMove: all(onTurn,
    must(({ game }) => !isOverlong(game.state), 'LIMIT_REACHED', message('game.overlong')),
  ),
  hint: all(seated, must(({ game }) => game.state.settings.hints, 'FORBIDDEN', message('game.noHints')), onTurn),
  setPlan: inPlay,
  plan: all(seated,
    must(({ game, seat }) => game.plans.some((it) => it.seat === seat), 'NOT_FOUND', message('plan.none')),
  ),
  deletePlan: seated,
  updateSeat: all(seated, notEnded, notResigned),
  reclaimSeat: inPlay,
  resignGame: all(seated, running),
  pauseGame: all(inPlayOrReferee,
    // Two who agreed to pause could hold up a whole round.
    must(({ game, seat }) => seat === null || !game.state.settings.tournamentId, 'FORBIDDEN', message('game.tournamentPause')),
    when(wouldAskForPause, roomInLog)),
  resumeGame: inPlayOrReferee,
  extendDeadline: all(seatlessHost, running,
    must(({ game }) => game.state.settings.turnSeconds !== null, 'INVALID_INPUT', 'seconds: this game has no deadlines.', { field: 'seconds' }),
    roomInLog,
  ),
  endGame: all(seatlessHost, running),
  substitutePlayer: substitutes,
  correctResult: correctsAsHost,

  sendMessage: all(member, must(({ game }) => !game.importedBy, 'FORBIDDEN', message('game.imported'))),
  messages: member,
  messageEvents: member,
  markMessagesRead: member,
  deleteMessage: member,

  dealProof: all(watches, ended),
  gameReview: all(watches, ended),
  rematchGame: asksForRematch,
  forkGame: all(
    must(({ who }) => who.playerId !== null, 'UNAUTHENTICATED', 'This needs a token.'),
    watches,
    must(({ game, who }) => sharesTenant(who, game), 'FORBIDDEN', message('game.onlyWatched')),
    ended,
    must(({ game }) => game.state.startedAt !== null, 'INVALID_INPUT', 'at: this game never began.', { field: 'at' }),
  ),
  deleteImport: all(sees,
    must((visit) => visit.game.importedBy !== null && isHosting(visit), 'FORBIDDEN', message('game.notYourImport')),
  ),

  adminGame: operator,
  adminEndGame: all(operator, notEnded),
  adminCorrectResult: correctsAsOperator,
  adminHideGame: operator,
  adminMessages: operator,
  adminDeleteMessage: operator,
} satisfies Record<string, Condition>;

/** The name of an operation on a game. */
export type Action = keyof typeof RIGHTS;

export const ACTIONS = Object.keys(RIGHTS) as readonly Action[];

export function isAllowed(visit: Visit, action: Action): boolean {
  // The admin token opens the admin API alone, even to a game that anyone else may see.
  const isOutOfBounds = visit.who.kind === 'operator' && !action.startsWith('admin');
  return !isOutOfBounds && RIGHTS[action](visit) === null;
}

export function actionsOf(visit: Visit): Action[] {
  return ACTIONS.filter((action) => isAllowed(visit, action));
}

export function admitted(visit: Visit, action: Action): Visit {
  const refusal = RIGHTS[action](visit);
  if (refusal) throw new ApiError(...refusal);
  return visit;
}
