import {
  awaitedSeats,
  evolve,
  initialState,
  type PlayEvent,
  seatsOfTeam,
  teamOf,
} from '../../engine/index.js';
import { range } from '../../lib/lists.js';
import { withMoveBy } from './conduct.js';
import { botLeadAfter } from './credit.js';
import { type Entry, type GameCreated, type GameEvent, isPlayEvent } from './events.js';
import { type GameState, hasEnded, isDeserted, seatAt, soonestDeadline, waitOf } from './game.js';
import { transitionOf } from './transitions.js';
import {
  EMPTY_SEAT,
  newWait,
  withClock,
  withoutOffersOf,
  withoutOverdue,
  withoutVotes,
  withSeat,
} from './updates.js';

/** The game after an entry. It applies no rule, so an old log folds the same for ever. */
export function evolveGame(before: GameState | null, entry: Entry): GameState {
  const { version, at, seat, move, by, events } = entry;
  let game = before ? { ...before, version } : createdBy(events[0], at);
  for (const event of events) if (!isOfClock(event)) game = applied(game, event, at);

  if (move !== null && seat !== null) {
    const mover = seatAt(game, seat);
    game = withSeat(game, seat, {
      decisionVersion: version,
      botLead: botLeadAfter(mover, by),
      misses: by === 'player' || by === 'plan' ? 0 : mover.misses,
    });
    if (by === 'player') game = withoutOverdue(game, seat);
    if (by === 'player' || by === 'plan' || by === 'auto') game = withMoveBy(game, seat);
  }
  game = withDesertion(withWaits(game, move === null ? null : seat, at), at);
  // They set the clocks of the waits that the entry leaves.
  for (const event of events) if (isOfClock(event)) game = applied(game, event, at);
  const lastDeadline = before && hasEnded(game) ? soonestDeadline(before) : null;
  return lastDeadline === null ? game : { ...game, lastDeadline };
}

function isOfClock({ type }: GameEvent): boolean {
  return type === 'ClockStarted' || type === 'ClockStopped';
}

function withDesertion(game: GameState, at: number): GameState {
  if (isDeserted(game) === (game.clock.desertedAt !== undefined)) return game;
  const { desertedAt, ...clock } = game.clock;
  return { ...game, clock: desertedAt === undefined ? { ...clock, desertedAt: at } : clock };
}

/** A wait goes on until its seat has moved, whatever the others do meanwhile. */
function withWaits(game: GameState, mover: number | null, at: number): GameState {
  let after = game;
  const waits = awaitedSeats(game.play).map((seat) => {
    const running = seat === mover ? undefined : waitOf(game, seat);
    if (!running) after = withSeat(after, seat, { decisionVersion: game.version });
    return running ?? newWait(game, seat, at);
  });
  return withClock(after, { waits });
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
    clock: { waits: [], pausedAt: null, overdue: null },
    createdAt: at,
    startedAt: null,
    endedAt: null,
  };
}

export function applied(game: GameState, event: GameEvent, at: number): GameState {
  return isPlayEvent(event)
    ? afterPlay(game, event, at)
    : transitionOf(event).apply(game, event, at);
}

function afterPlay(before: GameState, event: PlayEvent, at: number): GameState {
  const game = { ...before, play: evolve(before.play, event) };
  switch (event.type) {
    case 'TurnStarted':
    case 'ExchangeBegan':
      return game.clock.overdue === null ? game : withClock(game, { overdue: null });
    case 'MarbleCaptured': {
      const { ruleset } = game.settings;
      if (teamOf(ruleset, event.seat) === teamOf(ruleset, event.bySeat)) return game;
      return withSeat(game, event.bySeat, { captures: seatAt(game, event.bySeat).captures + 1 });
    }
    case 'TeamConceded':
      return withoutOffersOf(game, seatsOfTeam(game.settings.ruleset, event.team));
    case 'GameEnded': {
      const status = event.winner === null ? 'abandoned' : 'finished';
      const stopped = withClock(withoutVotes(game), { waits: [], pausedAt: null });
      return { ...stopped, status, invited: [], endedAt: at };
    }
    default:
      return game;
  }
}
