import {
  actorOf,
  movesInView,
  type PlayView,
  rulesOf,
  teamOf,
  viewFor,
  wayToGo,
} from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { message, type Words } from '../../platform/words/message.js';
import type { PlayerDto } from '../../players/players.dto.js';
import { type Choices, choicesAt, told, type Turn } from '../../rulesets/choices.js';
import { rulesIdOf } from '../../rulesets/rule-book.js';
import { isPublic } from '../access/roles.js';
import type { Viewpoint } from '../access/viewpoint.js';
import { idleAt } from '../model/absence.js';
import { expiryOf } from '../model/due-actions.js';
import { bankOf, type GameState, isAway, isPaused, openWaits, seatAt } from '../model/game.js';
import { whyUnrated } from '../model/rated-games.js';
import { openSeats } from '../model/seating.js';
import { phaseOf, positionIn, supplyIn } from '../model/table-view.js';
import { timeUpAt } from '../model/time-limit.js';
import type { RatingChange, StoredGame } from '../store/stored-game.js';
import type { GameDto } from './game.dto.js';
import type { CorrectionDto, RatingChangeDto } from './result.dto.js';
import { warningsOf } from './warnings.js';

/** A game that a caller may see, at the version and through the eyes that they asked for. */
export interface Moment {
  readonly game: StoredGame;
  readonly state: GameState;
  readonly viewpoint: Viewpoint;
  /** Whether it was asked for as part of the past, rather than as the game goes on. */
  readonly isSnapshot?: boolean;
  /** Only a read of the game as it is now looks for one. */
  readonly rematch?: StoredGame | null;
  /** Likewise. They may be of other games too. */
  readonly ratingChanges?: readonly RatingChange[];
}

export interface People {
  readonly host: PlayerDto;
  named(playerId: string): PlayerDto;
}

const NO_CHOICES: Choices = { legalMoves: [], unplayable: [] };

/** The only way by which a state leaves the service. All that it says of play comes from a view. */
export function gameView(
  { game, state, viewpoint, isSnapshot, rematch, ratingChanges }: Moment,
  people: People,
  actions: readonly string[],
  /** By seat, for a viewer who is shown them. */
  externalIds?: readonly (string | null)[],
): GameDto {
  const { viewer, showsCodes, asksForText = false } = viewpoint;
  const { language } = viewpoint.visit.who;
  const open = state.status === 'waiting' ? openSeats(state) : [];
  const { settings } = state;
  const view = viewFor(state.play, viewer);
  const seats = state.seats.map((it, seat) => ({
    seat,
    team: teamOf(settings.ruleset, seat),
    player: it.playerId === null ? null : people.named(it.playerId),
    externalId: externalIds?.[seat] ?? null,
    bot: it.bot,
    open: open.includes(seat),
    bankSeconds: settings.bankSeconds ? Math.floor(bankOf(state, seat) / 1000) : null,
    cards: nth(view.handSizes, seat),
    hand: view.hands[seat] ?? null,
    gift: view.gifts[seat] ?? null,
    resigned: it.resigned,
    away: isAway(it),
    autoPlay: it.autoPlay,
    wantsPause: it.wantsPause,
    ratingChange: changeOf(game.id, it.playerId, ratingChanges),
  }));
  const position = positionIn(view);
  const { legalMoves, unplayable } = isPaused(state)
    ? NO_CHOICES
    : choicesOf(view, position, seats, { asksForText, language });
  return {
    id: game.id,
    // The SDK's caches make a snapshot's key from the live one.
    cacheKey: `${game.id}:${viewer}${isSnapshot ? `@${state.version}` : ''}`,
    status: state.status,
    version: state.version,
    ruleset: settings.ruleset,
    options: settings.options ?? null,
    rulesId: rulesIdOf(rulesOf(view)),
    rulesVersion: settings.rulesVersion,
    origin: game.importedBy ? 'import' : settings.origin,
    visibility: isPublic(game) ? 'public' : 'private',
    host: people.host,
    hostless: settings.hostless ?? false,
    metadata: settings.metadata,
    tags: settings.tags ?? [],
    rated: !game.importedBy && (settings.rated ?? false),
    whyUnrated: game.importedBy ? null : whyUnrated(state),
    tournamentId: tournamentIdOf(game),
    invite: showsCodes ? game.invite : null,
    watch: showsCodes ? game.watch : null,
    turnSeconds: settings.turnSeconds,
    gameSeconds: settings.gameSeconds ?? null,
    bankSeconds: settings.bankSeconds ?? null,
    quietTime: settings.quietTime ?? false,
    onTimeout: settings.onTimeout,
    hints: settings.hints,
    commitment: settings.commitment,
    forkOf: settings.forkOf,
    rematchOf: settings.rematchOf,
    rematch: rematch ? rematchView(rematch, people) : null,
    actions,
    warnings: warningsOf(state, wordsIn(language)),
    seats,
    substitutions: (state.substitutions ?? []).map(({ seat, version, at, playerId, former }) => ({
      seat,
      version,
      at: new Date(at),
      player: people.named(playerId),
      formerPlayer: former.playerId === null ? null : people.named(former.playerId),
      formerBot: former.bot,
      formerRatingChange: changeOf(game.id, former.playerId, ratingChanges),
    })),
    invited: state.invited.map(({ playerId, heldSeat }) => ({
      player: people.named(playerId),
      heldSeat,
    })),
    phase: phaseOf(state),
    paused: isPaused(state),
    waitingFor: waitsOf(state),
    view: String(viewer),
    you: typeof viewer === 'number' ? viewer : null,
    position,
    supply: supplyIn(view),
    clues: view.clues,
    legalMoves,
    unplayable,
    dealer: view.dealer,
    conceded: view.conceded,
    wayToGo: settings.gameSeconds ? wayToGo(rulesOf(view), view.marbles) : null,
    result: view.result,
    firstResult: state.firstResult ?? null,
    corrections: correctionsOf(state, people, wordsIn(language)),
    createdAt: new Date(state.createdAt),
    expiresAt: dateOf(expiryOf(state)),
    endsAt: dateOf(timeUpAt(state)),
    startedAt: dateOf(state.startedAt),
    endedAt: dateOf(state.endedAt),
  };
}

function rematchView({ id, state }: StoredGame, people: People): GameDto['rematch'] {
  return {
    gameId: id,
    status: state.status,
    rated: state.settings.rated ?? false,
    players: state.seats.flatMap(({ playerId }) => (playerId ? people.named(playerId) : [])),
    invited: state.invited.map(({ playerId }) => people.named(playerId)),
  };
}

function correctionsOf(
  { corrections = [] }: GameState,
  people: People,
  words: Words,
): CorrectionDto[] {
  return corrections.map(({ winner, reason, correctorId, annulment, at }) => ({
    winner,
    void: winner === null,
    reason: annulment ? words.say(message('result.annulled')) : reason,
    by: correctorId === null ? null : people.named(correctorId),
    at: new Date(at),
  }));
}

function changeOf(
  gameId: string,
  playerId: string | null,
  changes: readonly RatingChange[] = [],
): RatingChangeDto | null {
  const found = changes.find((it) => it.gameId === gameId && it.playerId === playerId);
  if (!found) return null;
  const { at, outcome, rating, uncertainty, change } = found;
  return { at, outcome, rating, uncertainty, change };
}

function choicesOf(
  view: PlayView,
  position: GameDto['position'],
  seats: GameDto['seats'],
  { asksForText, language }: Pick<Turn, 'asksForText' | 'language'>,
): Choices {
  const seat = actorOf(view);
  if (seat === null) return NO_CHOICES;
  const { ruleset, rulesVersion, options } = view;
  const turn = {
    table: { ruleset, rulesVersion, options, seats },
    position: { ...position, turn: seat },
    asksForText,
    language,
  };
  const isExchange = view.turn === null;
  return isExchange
    ? { legalMoves: told(movesInView(view), turn), unplayable: [] }
    : choicesAt(turn);
}

function waitsOf(state: GameState): GameDto['waitingFor'] {
  return openWaits(state).map((wait) =>
    seatAt(state, wait.seat).bot
      ? { seat: wait.seat, deadline: null, idleAt: null }
      : { seat: wait.seat, deadline: dateOf(wait.deadline), idleAt: dateOf(idleAt(wait)) },
  );
}

/** Anyone can write a record, so an import is part of no tournament. */
export function tournamentIdOf({ importedBy, state }: StoredGame): string | null {
  return importedBy ? null : (state.settings.tournamentId ?? null);
}

export function dateOf(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}
