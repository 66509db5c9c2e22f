import { chooseMove } from '../bots/strategy/index.js';
import { botNumbersOf } from '../decks/fair-chance.js';
import {
  actorOf,
  awaitedSeats,
  type Catalogue,
  ENGLISH,
  type LegalMove,
  movesInView,
  type PlayView,
  rulesOf,
  teamOf,
  unplayableIn,
  type Viewer,
  viewFor,
} from '../engine/index.js';
import { resign } from '../games/model/absence.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import { type Entry, type NewEntry, upcast } from '../games/model/events.js';
import { evolveGame } from '../games/model/evolve.js';
import { botSeedAt, type GameState, hasEnded, isInPlay, seatAt } from '../games/model/game.js';
import { moveBy } from '../games/model/moving.js';
import { narratorAt } from '../games/model/narration.js';
import { recordOf, shownTo, viewerOfRecord } from '../games/model/record.js';
import { phaseOf, positionIn, supplyIn } from '../games/model/table-view.js';
import { nth } from '../lib/lists.js';
import { ApiError } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import { readMove } from '../rulesets/move-input.js';
import { type LocalGameOptions, newLocalId, openingOf } from './opening.js';
import {
  type LocalEntry,
  type LocalRecord,
  type LocalTable,
  type Person,
  SAVE_FORMAT,
  type SavedGame,
} from './shapes.js';

/** A game with no server. It is dealt, played and logged by the same code as the service's games. */
export class LocalGame {
  private constructor(
    readonly id: string,
    private readonly people: readonly Person[],
    private readonly entries: Entry[],
    private state: GameState,
  ) {}

  /** Seats everyone and deals. No bot has moved yet. */
  static create(options: LocalGameOptions): LocalGame {
    const { entry: opening, people } = openingOf(options);
    const entry = { version: 1, at: Date.now(), ...opening };
    return new LocalGame(newLocalId(), people, [entry], evolveGame(null, entry));
  }

  /** Takes what `JSON.stringify(game)` wrote, as text or parsed. */
  static restore(saved: SavedGame | string): LocalGame {
    try {
      const { format, id, people, entries } =
        typeof saved === 'string' ? (JSON.parse(saved) as SavedGame) : saved;
      const log = entries.map((entry) => ({ ...entry, events: entry.events.map(upcast) }));
      const state = log.reduce<GameState | null>(evolveGame, null);
      const isWhole = log.every(({ version }, index) => version === index + 1);
      if (format === SAVE_FORMAT && state && isWhole)
        return new LocalGame(id, [...people], log, state);
    } catch {
      // Whatever is wrong with it, the caller can do only one thing about it.
    }
    throw new ApiError(
      'INVALID_INPUT',
      `This is not a whole saved game in the format ${SAVE_FORMAT}.`,
    );
  }

  get version(): number {
    return this.state.version;
  }

  get result(): PlayView['result'] {
    return this.state.play.result;
  }

  /** The seats that must act: the one on turn or, in an exchange, all that have yet to choose. */
  get awaited(): number[] {
    return awaitedSeats(this.state.play);
  }

  /** What the engine and the bots take. */
  view(viewer: Viewer): PlayView {
    return viewFor(this.state.play, viewer);
  }

  /** What a screen shows: the game as the API's `Game` has it, with a sentence for each legal move. */
  table(viewer: Viewer, words: Catalogue = ENGLISH): LocalTable {
    const { state, people } = this;
    const { ruleset, rulesVersion, options = null, origin, commitment } = state.settings;
    const view = viewFor(state.play, viewer);
    const [actor, moves, position] = [actorOf(view), movesInView(view), positionIn(view)];
    const narrator = narratorAt(state, people, words);
    const unplayable = actor === null ? [] : unplayableIn(rulesOf(view), position, moves, words);
    return {
      ...{ id: this.id, status: state.status, version: state.version, phase: phaseOf(state) },
      ...{ ruleset, rulesVersion, options, origin, commitment },
      seats: state.seats.map(({ playerId, bot, resigned }, seat) => ({
        ...{ seat, team: teamOf(ruleset, seat), bot, resigned },
        player: people.find(({ id }) => id === playerId) ?? null,
        cards: nth(view.handSizes, seat),
        hand: view.hands[seat] ?? null,
        gift: view.gifts[seat] ?? null,
      })),
      waitingFor: view.awaited.map((seat) => ({ seat })),
      view: String(viewer),
      you: typeof viewer === 'number' ? viewer : null,
      position,
      supply: supplyIn(view),
      clues: view.clues,
      legalMoves:
        actor === null ? [] : moves.map((it) => ({ ...it, text: narrator.move(it, actor) })),
      unplayable,
      ...{ dealer: view.dealer, conceded: view.conceded, result: view.result },
    };
  }

  /** The entries after a version as a viewer sees them, each with its sentences. */
  log(viewer: Viewer, after = 0, words: Catalogue = ENGLISH): LocalEntry[] {
    const narrator = narratorAt(this.state, this.people, words);
    return this.entries.slice(after).map((entry) => {
      const shown = shownTo(viewer, entry);
      return { ...shown, at: shown.at.toISOString(), text: narrator.entry(shown) };
    });
  }

  /** Plays a legal move, or its notation. The seat is by default the first awaited person's, or else a bot's. */
  move(move: string | Pick<LegalMove, 'move'>, seat?: number): void {
    const actor = this.requireAwaited(seat ?? this.awaited.find((it) => !this.botAt(it)));
    const written = readMove(typeof move === 'string' ? move : move.move);
    this.append(moveBy(this.botAt(actor) ? 'bot' : 'player', this.state, actor, written));
  }

  /** The move that a bot would make at an awaited seat. It is not played. */
  hint(seat?: number, level: BotLevel = 'strong'): LegalMove {
    const actor = this.requireAwaited(seat);
    return chooseMove(level, this.view(actor), botNumbersOf(botSeedAt(this.state, actor)));
  }

  /** Has the bots move until none is awaited, or have made `most` moves. Gives how many they made. */
  playBots(most = Infinity): number {
    for (let made = 0; ; made++) {
      const seat = this.awaited.find((it) => this.botAt(it));
      const level = seat === undefined ? null : this.botAt(seat);
      if (!level || made >= most) return made;
      this.move(this.hint(seat, level), seat);
    }
  }

  /** A bot takes the person's seat. A team concedes once all its people have resigned. */
  resign(seat: number): void {
    this.requireRunning();
    const sitter = this.state.seats[seat];
    if (!sitter || !isInPlay(sitter))
      throw new ApiError('FORBIDDEN', `No person plays seat ${seat}.`);
    this.append(resign(this.state, seat, 'choice'));
  }

  /** Once the game has ended, this verifies and imports. Before, it is what a spectator sees. */
  record(): LocalRecord {
    const { id, state, entries, people } = this;
    const shown = entries.map((it) => ({
      ...shownTo(viewerOfRecord(state), it),
      at: new Date(it.at).toISOString(),
    }));
    return recordOf(
      { id, state },
      entries,
      shown,
      (playerId) => people.find((it) => it.id === playerId) ?? { name: '' },
    );
  }

  toJSON(): SavedGame {
    return { format: SAVE_FORMAT, id: this.id, people: this.people, entries: [...this.entries] };
  }

  private botAt(seat: number): BotLevel | null {
    return seatAt(this.state, seat).bot;
  }

  private requireRunning(): void {
    if (hasEnded(this.state)) throw new ApiError('GAME_NOT_RUNNING', message('refusal.gameEnded'));
  }

  private requireAwaited(wanted: number | undefined): number {
    this.requireRunning();
    const seat = wanted ?? nth(this.awaited, 0);
    if (this.awaited.includes(seat)) return seat;
    throw new ApiError('NOT_YOUR_TURN', message('refusal.notAwaited', { seat }));
  }

  private append(newEntry: NewEntry | null): void {
    if (!newEntry) return;
    const entry = { version: this.version + 1, at: Date.now(), ...newEntry };
    this.state = evolveGame(this.state, entry);
    this.entries.push(entry);
  }
}
