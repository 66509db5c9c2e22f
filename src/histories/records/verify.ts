import { isDeepStrictEqual } from 'node:util';
import { givenPositionOf } from '../../engine/flow/given-position.js';
import {
  awaitedSeats,
  decide,
  flawInSetup,
  isRefusal,
  parseMove,
  type PlayEvent,
  type Rules,
  rulesOf,
  type Setup,
  setupFrom,
  start,
} from '../../engine/index.js';
import { ABANDONED, aftermathOfResigning } from '../../games/model/absence.js';
import { type Entry, type GameEvent, isPlayEvent } from '../../games/model/events.js';
import { applied, createdBy, evolveGame } from '../../games/model/evolve.js';
import { chanceOf, type GameState, hasEnded, isPaused } from '../../games/model/game.js';
import { canBeNamedWinner } from '../../games/model/hosting.js';
import { endingOnTime, timeUpAt } from '../../games/model/time-limit.js';
import { transitionOf } from '../../games/model/transitions.js';
import type { Step } from '../../games/store/stored-game.js';
import { checkCreation } from './creation-check.js';
import { type GameRecord, InvalidRecord, isPlausibleTime } from './record.js';

/**
 * Replays a record through the engine, with chance drawn from its seed. Gives each step, and throws
 * a `InvalidRecord` at the first entry that is not exactly what the service would have written.
 */
export function* verifiedSteps(record: GameRecord): Generator<Step, void> {
  let state: GameState | null = null;
  for (const [index, entry] of record.entries.entries()) {
    if (entry.version !== index + 1) {
      throw new InvalidRecord(index + 1, 'OUT_OF_ORDER', `Its version is ${entry.version}.`);
    }
    checkEntry(entry, state);
    state = evolveGame(state, entry);
    const deadlines = [...state.clock.waits.map(({ deadline }) => deadline), timeUpAt(state)];
    if (!deadlines.every((it) => isPlausibleTime(it ?? 0))) {
      throw new InvalidRecord(
        entry.version,
        'IMPOSSIBLE_EVENT',
        'It leads to a deadline that is no real time.',
      );
    }
    yield { entry, state };
  }
  if (!state || !hasEnded(state))
    throw new InvalidRecord(
      record.entries.length,
      'NOT_ENDED',
      'The record stops before the game has ended.',
    );
  const stated = [record.ruleset, record.status, { ...record.result }];
  if (!isDeepStrictEqual(stated, [state.settings.ruleset, state.status, state.play.result])) {
    throw new InvalidRecord(
      null,
      'SUMMARY_DIFFERS',
      'The ruleset, status or result is not that of the entries.',
    );
  }
}

/** Throws an `InvalidRecord` unless the service could have added the entry to a game in that state. */
export function checkEntry(entry: Entry, before: GameState | null): void {
  new EntryCheck(entry, before).run();
}

class EntryCheck {
  private game: GameState;
  private position = 0;

  constructor(
    private readonly entry: Entry,
    before: GameState | null,
  ) {
    this.game = before ? { ...before, version: entry.version } : this.created();
  }

  run(): void {
    const { events, seat, move } = this.entry;
    if (seat !== null && seat >= this.game.seats.length)
      this.fail('IMPOSSIBLE_EVENT', `There is no seat ${seat}.`);
    let isMoveDue = move !== null;
    for (let event = events[0]; event; event = events[this.position]) {
      const isCorrection = event.type === 'ResultCorrected' && events.length === 1;
      if (hasEnded(this.game) && !isCorrection)
        this.fail('IMPOSSIBLE_EVENT', 'The game has already ended.');
      if (isMoveDue && isPlayEvent(event)) {
        this.expect(this.eventsOfMove());
        isMoveDue = false;
      } else {
        this.take(event);
      }
    }
    if (isMoveDue) this.fail('EVENTS_DIFFER', `It has no events for the move ${move}.`);
  }

  private created(): GameState {
    const [first] = this.entry.events;
    if (first?.type !== 'GameCreated')
      this.fail('IMPOSSIBLE_EVENT', 'A game must begin with GameCreated.');
    checkCreation(first);
    return createdBy(first, this.entry.at);
  }

  /** Takes an event that no move or draw decides, and then whatever must follow from it. */
  private take(event: GameEvent): void {
    const isRepeat = event.type === 'GameCreated' && this.position > 0;
    const isPossible = isPlayEvent(event)
      ? this.standsAlone(event)
      : !isRepeat && transitionOf(event).canHappen(this.game, event);
    if (!isPossible) this.fail('IMPOSSIBLE_EVENT', `${event.type} cannot happen here.`);
    this.expect([event]);
    if (event.type === 'GameStarted')
      this.expect(start(this.game.play, chanceOf(this.game)).events);
    if (event.type === 'NobodyReturned') this.expect([ABANDONED]);
    if (event.type === 'PlayerResigned') this.expect(aftermathOfResigning(this.game));
  }

  private standsAlone(event: PlayEvent): boolean {
    const { status, settings, version, play } = this.game;
    if (event.type === 'GameEnded') {
      if (event.reason === 'host')
        return status === 'playing' && canBeNamedWinner(this.game, event.winner);
      if (event.reason === 'time') {
        const isUp = this.entry.at >= (timeUpAt(this.game) ?? Infinity);
        return isUp && isDeepStrictEqual(event, endingOnTime(this.game));
      }
      if (event.reason === 'operator') return event.winner === null;
      return (
        status === 'waiting' &&
        event.winner === null &&
        ['expired', 'cancelled'].includes(event.reason)
      );
    }
    const isOpening = version === 1 && this.position === 1 && settings.origin !== 'normal';
    if (event.type !== 'PositionSet' || !isOpening || !Array.isArray(event.cards)) return false;
    const flaw = (settings.forkOf === null ? flawInGivenSetup : flawInSetup)(rulesOf(play), event);
    if (flaw) this.fail('IMPOSSIBLE_EVENT', flaw);
    return true;
  }

  private eventsOfMove(): readonly GameEvent[] {
    const { seat, move } = this.entry;
    const written = parseMove(move ?? '');
    if (!written) this.fail('ILLEGAL_MOVE', 'Its move is not in move notation.');
    if (seat === null || !awaitedSeats(this.game.play).includes(seat) || isPaused(this.game)) {
      this.fail('ILLEGAL_MOVE', `It is not the turn of seat ${seat}.`);
    }
    const outcome = decide(this.game.play, written, chanceOf(this.game), seat);
    if (isRefusal(outcome))
      this.fail('ILLEGAL_MOVE', `${move} is refused (${outcome.reason}). ${outcome.detail}`);
    if (outcome.move.move !== move)
      this.fail('EVENTS_DIFFER', `The service writes that move as ${outcome.move.move}.`);
    return outcome.events;
  }

  private expect(events: readonly GameEvent[]): void {
    for (const wanted of events) {
      const found = this.entry.events[this.position++];
      if (!isDeepStrictEqual(found, wanted))
        this.fail('EVENTS_DIFFER', differenceOf(found, wanted));
      this.game = applied(this.game, wanted, this.entry.at);
    }
  }

  private fail(reason: InvalidRecord['reason'], detail: string): never {
    throw new InvalidRecord(this.entry.version, reason, detail);
  }
}

/** A set-up game must begin with exactly what the service makes of its position. */
function flawInGivenSetup(rules: Rules, setup: Setup): string | null {
  const remade = setupFrom(rules, givenPositionOf(setup));
  if ('detail' in remade) return remade.detail;
  const isSame = isDeepStrictEqual({ type: 'PositionSet', ...remade }, setup);
  return isSame ? null : 'No game is set up in this way.';
}

function differenceOf(found: GameEvent | undefined, wanted: GameEvent): string {
  if (found?.type !== wanted.type)
    return `${wanted.type} must come next, but ${found?.type ?? 'nothing'} does.`;
  const values = new Map<string, unknown>(Object.entries(found));
  const [field, value] =
    Object.entries(wanted).find(([key, it]) => !isDeepStrictEqual(values.get(key), it)) ?? [];
  const [has, needs] = [values.get(field ?? ''), value].map((it) => JSON.stringify(it));
  return `${wanted.type} has ${field} ${has}, but the seed and the moves give ${needs}.`;
}
