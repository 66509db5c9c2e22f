import { evolve, initialState, type PlayEvent } from '../../engine/index.js';
import { range } from '../../lib/lists.js';
import { type Entry, type GameCreated, type GameEvent, isPlayEvent } from './events.js';
import { type GameState, seatAt } from './game.js';
import { transitionOf } from './transitions.js';
import { asked, EMPTY_SEAT, withClock, withoutVotes, withSeat } from './updates.js';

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
  return isPlayEvent(event)
    ? afterPlay(game, event, at)
    : transitionOf(event).apply(game, event, at);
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
