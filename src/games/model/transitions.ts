import { isStorableText } from '../../lib/text.js';
import { withDeparture, withReturn } from './conduct.js';
import { canBeCorrected, corrected } from './corrections.js';
import type { TableEvent } from './events.js';
import {
  type GameState,
  hasClocks,
  isAway,
  isDeserted,
  isEmpty,
  isInPlay,
  isInvited,
  isPaused,
  type Seat,
  seatAt,
  seatOf,
  waitOf,
} from './game.js';
import { canTakeOver, substituted } from './substitutes.js';
import {
  later,
  newWait,
  resumed,
  started,
  uninvited,
  vacated,
  withClock,
  withEntropy,
  withLaterLimit,
  withoutOffersOf,
  withoutOverdue,
  withSeat,
  withTimeLeft,
  withWait,
} from './updates.js';

const MOST_INVITED = 64;

export interface Transition<Event> {
  /**
   * Whether a record may hold the event here. It says what is possible, not policy such as how many
   * turns may be missed, so that a record verifies in every later release.
   */
  canHappen(game: GameState, event: Event): boolean;
  /** The game after the event. It checks nothing, so an old log folds the same for ever. */
  apply(game: GameState, event: Event, at: number): GameState;
}

type Transitions = { readonly [Event in TableEvent as Event['type']]: Transition<Event> };

/** The fold of each event about the table. */
export const TRANSITIONS: Transitions = {
  GameCreated: {
    canHappen: (game, { entropy }) => game.version === 1 && isEntropy(entropy),
    apply: (game, { entropy }) => withEntropy(game, entropy),
  },
  PlayerJoined: {
    canHappen: (game, event) =>
      isOpen(game, event) && seatOf(game, event.playerId) === null && isEntropy(event.entropy),
    apply(game, { seat, playerId, entropy }): GameState {
      const isHostBack = game.hasHostLeft && playerId === game.settings.hostId;
      const table = uninvited(isHostBack ? { ...game, hasHostLeft: false } : game, playerId);
      return withEntropy(withSeat(table, seat, { playerId }), entropy);
    },
  },
  PlayerLeft: {
    canHappen: (game, { seat, playerId }) =>
      game.status === 'waiting' && game.seats[seat]?.playerId === playerId,
    apply: (game, { seat }) => vacated(game, seat),
  },
  PlayerInvited: {
    canHappen: (game, { playerId, heldSeat }) =>
      game.status === 'waiting' &&
      game.invited.length < MOST_INVITED &&
      (heldSeat ?? 0) < game.seats.length &&
      !isInvited(game, playerId),
    apply: (game, { playerId, heldSeat }) => ({
      ...game,
      invited: [...game.invited, { playerId, heldSeat }],
    }),
  },
  InvitationDeclined: {
    canHappen: (game, { playerId }) => isInvited(game, playerId),
    apply: (game, { playerId }) => uninvited(game, playerId),
  },
  BotSeated: {
    canHappen: isOpen,
    apply: (game, { seat, level }) => withSeat(game, seat, { bot: level, wantsPause: false }),
  },
  GameStarted: {
    canHappen: (game) => game.status === 'waiting' && !game.seats.some(isEmpty),
    apply: (game, _event, at) => started(game, at),
  },
  TurnTimedOut: {
    canHappen: isOnTheClock,
    apply: (game, { seat }) =>
      withClock(withSeat(game, seat, { misses: seatAt(game, seat).misses + 1 }), { overdue: seat }),
  },
  DeadlineExtended: {
    canHappen: isOnTheClock,
    apply: (game, { seat, seconds }, at) =>
      withWait(game, seat, (wait) => ({
        ...wait,
        since: at,
        deadline: later(wait.deadline, seconds * 1000),
      })),
  },
  SeatHandedOver: {
    canHappen: isPlaying,
    apply: (game, { seat, level }) =>
      withSeat(withDeparture(game, seat), seat, { bot: level, wantsPause: false }),
  },
  SeatReclaimed: {
    canHappen: (game, event) => game.status === 'playing' && hasSeat(game, event, isAway),
    apply(game, { seat }, at): GameState {
      const back = withSeat(withoutOffersOf(withReturn(game, seat), [seat]), seat, {
        bot: null,
        misses: 0,
      });
      return withWait(withoutOverdue(back, seat), seat, () => newWait(game, seat, at));
    },
  },
  AutoPlayChanged: {
    canHappen: (game, event) => hasSeat(game, event, isInPlay),
    apply: (game, { seat, autoPlay }) => withSeat(game, seat, { autoPlay }),
  },
  PauseRequested: {
    canHappen: isPlaying,
    apply: (game, { seat }) => withSeat(game, seat, { wantsPause: true }),
  },
  PauseWithdrawn: {
    canHappen: isPlaying,
    apply: (game, { seat }) => withSeat(game, seat, { wantsPause: false }),
  },
  GamePaused: {
    canHappen: (game) => game.status === 'playing' && !isPaused(game),
    apply: (game, _event, at) => withClock(game, { pausedAt: at }),
  },
  GameResumed: {
    canHappen: (game, event) => isPaused(game) && hasSeat(game, event, isInPlay),
    apply: (game, _event, at) => resumed(game, at),
  },
  PlayerResigned: {
    canHappen: isPlaying,
    apply: (game, { seat, level }) =>
      withSeat(withDeparture(game, seat), seat, { resigned: true, bot: level, wantsPause: false }),
  },
  SeatHeld: {
    canHappen: (game, event) => isOpen(game, event) && isInvited(game, event.playerId),
    apply: (game, { playerId, seat }) => ({
      ...game,
      invited: game.invited.map((it) =>
        it.playerId === playerId ? { playerId, heldSeat: seat } : it,
      ),
    }),
  },
  InvitationWithdrawn: {
    canHappen: (game, { playerId }) => isInvited(game, playerId),
    apply: (game, { playerId }) => uninvited(game, playerId),
  },
  SeatFreed: {
    canHappen: (game, event) =>
      game.status === 'waiting' && hasSeat(game, event, (it) => !isEmpty(it)),
    apply: (game, { seat }) => vacated(game, seat),
  },
  TimeAdded: {
    canHappen: isOnTheClock,
    // The wait begins anew, so that its new deadline is announced, and warned of in its turn.
    apply: (game, { seat, seconds }) =>
      withWait(game, seat, (wait) => ({
        ...wait,
        version: game.version,
        deadline: later(wait.deadline, seconds * 1000),
      })),
  },
  GameResumedByHost: { canHappen: isPaused, apply: (game, _event, at) => resumed(game, at) },
  ClockStarted: {
    canHappen: (game, event) => hasClock(game, event) && !isPaused(game),
    apply: (game, { seat, timeLeft, deadlineIn, reminderIn }, at) =>
      withTimeLeft(game, seat, timeLeft, at, {
        deadline: at + deadlineIn,
        remindAt: at + reminderIn,
      }),
  },
  ClockStopped: {
    canHappen: hasClock,
    apply: (game, { seat, timeLeft }, at) => withTimeLeft(game, seat, timeLeft, at),
  },
  NobodyReturned: { canHappen: isDeserted, apply: (game) => game },
  SubstituteInvited: {
    canHappen: canTakeOver,
    apply(game, { seat, playerId }): GameState {
      const { invited } = uninvited(withoutOffersOf(game, [seat]), playerId);
      return { ...game, invited: [...invited, { playerId, heldSeat: seat }] };
    },
  },
  SubstituteUninvited: {
    canHappen: (game, { playerId }) => game.status === 'playing' && isInvited(game, playerId),
    apply: (game, { playerId }) => uninvited(game, playerId),
  },
  PlayerSubstituted: {
    canHappen: (game, event) =>
      canTakeOver(game, event) && seatAt(game, event.seat).playerId === event.formerId,
    apply: substituted,
  },
  TimeLimitExtended: {
    canHappen: (game) => game.clock.limit !== undefined && !isPaused(game),
    apply: (game, { seconds }, at) => withLaterLimit(game, seconds * 1000, at),
  },
  ResultCorrected: { canHappen: canBeCorrected, apply: corrected },
};

export function transitionOf(event: TableEvent): Transition<TableEvent> {
  return TRANSITIONS[event.type];
}

interface OfSeat {
  readonly seat: number;
}

function hasSeat(game: GameState, event: OfSeat, isSo: (seat: Seat) => boolean): boolean {
  const seat = game.seats[event.seat];
  return seat !== undefined && isSo(seat);
}

function isOpen(game: GameState, event: OfSeat): boolean {
  return game.status === 'waiting' && hasSeat(game, event, isEmpty);
}

function isPlaying(game: GameState, event: OfSeat): boolean {
  return game.status === 'playing' && hasSeat(game, event, isInPlay);
}

function isOnTheClock(game: GameState, event: OfSeat): boolean {
  return (waitOf(game, event.seat)?.deadline ?? null) !== null && hasSeat(game, event, isInPlay);
}

function hasClock(game: GameState, event: OfSeat): boolean {
  const hasPerson = hasSeat(game, event, ({ playerId }) => playerId !== null);
  return game.status === 'playing' && hasClocks(game.settings) && hasPerson;
}

function isEntropy(entropy: string | null): boolean {
  return entropy === null || isStorableText(entropy);
}
