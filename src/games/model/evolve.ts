import { evolve, initialState, type PlayEvent } from '../../engine/index.js';
import { range, replaced } from '../../lib/lists.js';
import {
  type Entry,
  type GameCreated,
  type GameEvent,
  isPlayEvent,
  type TableEvent,
} from './events.js';
import { type Clock, type GameState, type Seat, seatAt } from './game.js';

const EMPTY_SEAT: Seat = {
  playerId: null,
  bot: null,
  resigned: false,
  autoPlay: false,
  wantsPause: false,
  misses: 0,
  captures: 0,
  decisionVersion: 0,
};

/** The game after an entry. It applies no rule, so an old log folds the same for ever. */
export function evolveGame(before: GameState | null, entry: Entry): GameState {
  const { version, at, seat, move, by, events } = entry;
  let game = before ? { ...before, version } : createdBy(events[0], at);
  for (const event of events) game = applied(game, event, at);

  if (move !== null && seat !== null) {
    game = withSeat(game, seat, {
      decisionVersion: version,
      ...(by === 'player' && { misses: 0 }),
    });
    if (by === 'player') game = withClock(game, { overdue: false });
  }
  const { turn } = game.play;
  const isNewDecision = turn !== null && (move !== null || before?.status !== 'playing');
  return isNewDecision ? withSeat(asked(game, at), turn, { decisionVersion: version }) : game;
}

export function createdBy(event: GameEvent | undefined, at: number): GameState {
  if (event?.type !== 'GameCreated') throw new Error('A log must begin with GameCreated');
  const { type: _type, entropy: _entropy, ...settings }: GameCreated = event;
  return {
    version: 1,
    status: 'waiting',
    settings,
    entropy: [],
    seats: range(settings.ruleset.seats).map(() => EMPTY_SEAT),
    invited: [],
    play: initialState(settings.ruleset, settings),
    clock: { version: 1, since: at, deadline: null, pausedAt: null, overdue: false },
    createdAt: at,
    startedAt: null,
    endedAt: null,
  };
}

export function applied(game: GameState, event: GameEvent, at: number): GameState {
  return isPlayEvent(event) ? afterPlay(game, event, at) : afterTable(game, event, at);
}

function afterPlay(before: GameState, event: PlayEvent, at: number): GameState {
  const game = { ...before, play: evolve(before.play, event) };
  switch (event.type) {
    case 'TurnStarted':
      return game.clock.overdue ? withClock(game, { overdue: false }) : game;
    case 'MarbleCaptured':
      return withSeat(game, event.bySeat, { captures: seatAt(game, event.bySeat).captures + 1 });
    case 'GameEnded': {
      const status = event.winner === null ? 'abandoned' : 'finished';
      const stopped = withClock(withoutVotes(game), { deadline: null, pausedAt: null });
      return { ...stopped, status, invited: [], endedAt: at };
    }
    default:
      return game;
  }
}

function afterTable(game: GameState, event: TableEvent, at: number): GameState {
  switch (event.type) {
    case 'GameCreated':
      return withEntropy(game, event.entropy);
    case 'PlayerJoined': {
      const seated = withSeat(uninvited(game, event.playerId), event.seat, {
        playerId: event.playerId,
      });
      return withEntropy(seated, event.entropy);
    }
    case 'PlayerLeft':
      return withSeat(game, event.seat, EMPTY_SEAT);
    case 'PlayerInvited':
      return {
        ...game,
        invited: [...game.invited, { playerId: event.playerId, heldSeat: event.heldSeat }],
      };
    case 'InvitationDeclined':
      return uninvited(game, event.playerId);
    case 'BotSeated':
    case 'SeatHandedOver':
      return withSeat(game, event.seat, { bot: event.level, wantsPause: false });
    case 'GameStarted':
      return { ...game, status: 'playing', invited: [], startedAt: at };
    case 'PlayerResigned':
      return withSeat(game, event.seat, { resigned: true, bot: event.level, wantsPause: false });
    case 'TurnTimedOut': {
      const misses = seatAt(game, event.seat).misses + 1;
      return withClock(withSeat(game, event.seat, { misses }), { overdue: true });
    }
    case 'SeatReclaimed': {
      const back = withSeat(game, event.seat, { bot: null, misses: 0 });
      return game.play.turn === event.seat ? asked(withClock(back, { overdue: false }), at) : back;
    }
    case 'AutoPlayChanged':
      return withSeat(game, event.seat, { autoPlay: event.autoPlay });
    case 'PauseRequested':
    case 'PauseWithdrawn':
      return withSeat(game, event.seat, { wantsPause: event.type === 'PauseRequested' });
    case 'GamePaused':
      return withClock(game, { pausedAt: at });
    case 'GameResumed': {
      const deadline = later(game.clock.deadline, at - (game.clock.pausedAt ?? at));
      return withClock(withoutVotes(game), {
        version: game.version,
        since: at,
        deadline,
        pausedAt: null,
      });
    }
    case 'DeadlineExtended':
      return withClock(game, {
        since: at,
        deadline: later(game.clock.deadline, event.seconds * 1000),
      });
  }
}

/** Gives the seat on turn its full time. In a paused game that time has yet to begin. */
function asked(game: GameState, at: number): GameState {
  const { turnSeconds } = game.settings;
  const deadline = turnSeconds === null ? null : (game.clock.pausedAt ?? at) + turnSeconds * 1000;
  return withClock(game, { version: game.version, since: at, deadline });
}

function later(time: number | null, milliseconds: number): number | null {
  return time === null ? null : time + milliseconds;
}

function withSeat(game: GameState, seat: number, change: Partial<Seat>): GameState {
  return { ...game, seats: replaced(game.seats, seat, { ...seatAt(game, seat), ...change }) };
}

function withClock(game: GameState, change: Partial<Clock>): GameState {
  return { ...game, clock: { ...game.clock, ...change } };
}

function withEntropy(game: GameState, entropy: string | null): GameState {
  return entropy === null ? game : { ...game, entropy: [...game.entropy, entropy] };
}

function withoutVotes(game: GameState): GameState {
  return { ...game, seats: game.seats.map((seat) => ({ ...seat, wantsPause: false })) };
}

function uninvited(game: GameState, playerId: string): GameState {
  return { ...game, invited: game.invited.filter((it) => it.playerId !== playerId) };
}
