import {
  movesIn,
  type PlayView,
  rulesOf,
  teamOf,
  unplayableIn,
  type Viewer,
  viewFor,
} from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import type { PlayerDto } from '../../players/players.dto.js';
import { isPublic } from '../access/rights.js';
import type { Viewpoint } from '../access/viewpoint.js';
import { idleAt } from '../model/absence.js';
import { type GameState, hasEnded, isAway, isPaused, seatAt, seatToAct } from '../model/game.js';
import type { StoredGame } from '../store/stored-game.js';
import type { GameDto } from './game.dto.js';

export interface People {
  readonly host: PlayerDto;
  named(playerId: string): PlayerDto;
}

/** The only way by which a state leaves the service. All that it says of play comes from a view. */
export function gameView(
  game: StoredGame,
  state: GameState,
  { viewer, showsCodes }: Viewpoint,
  people: People,
  isSnapshot: boolean,
): GameDto {
  const { settings } = state;
  const view = viewFor(state.play, viewer);
  return {
    id: game.id,
    // Released SDKs make a snapshot's key from the live one, so this form must not change.
    cacheKey: `${game.id}:${viewer}${isSnapshot ? `@${state.version}` : ''}`,
    status: state.status,
    version: state.version,
    ruleset: settings.ruleset,
    rulesVersion: settings.rulesVersion,
    origin: game.importedBy ? 'import' : settings.origin,
    visibility: isPublic(game) ? 'public' : 'private',
    host: people.host,
    metadata: settings.metadata,
    invite: showsCodes ? game.invite : null,
    watch: showsCodes ? game.watch : null,
    turnSeconds: settings.turnSeconds,
    onTimeout: settings.onTimeout,
    hints: settings.hints,
    commitment: settings.commitment,
    forkOf: settings.forkOf,
    rematchOf: settings.rematchOf,
    seats: state.seats.map((it, seat) => ({
      seat,
      team: teamOf(settings.ruleset, seat),
      player: it.playerId === null ? null : people.named(it.playerId),
      bot: it.bot,
      cards: nth(view.handSizes, seat),
      hand: view.hands[seat] ?? null,
      resigned: it.resigned,
      away: isAway(it),
      autoPlay: it.autoPlay,
      wantsPause: it.wantsPause,
    })),
    invited: state.invited.map(({ playerId, heldSeat }) => ({
      player: people.named(playerId),
      heldSeat,
    })),
    phase: hasEnded(state) ? 'ended' : state.status === 'playing' ? 'play' : 'lobby',
    paused: isPaused(state),
    waitingFor: waitsOf(state),
    view: String(viewer),
    you: typeof viewer === 'number' ? viewer : null,
    ...choicesOf(view, viewer, seatToAct(state)),
    dealer: view.dealer,
    conceded: view.conceded,
    result: view.result,
    createdAt: new Date(state.createdAt),
    startedAt: dateOf(state.startedAt),
    endedAt: dateOf(state.endedAt),
  };
}

function choicesOf(
  view: PlayView,
  viewer: Viewer,
  toAct: number | null,
): Pick<GameDto, 'position' | 'legalMoves' | 'unplayable'> {
  const { marbles, turn, dice, bonus } = view;
  const seat = viewer === 'all' ? turn : viewer;
  const hand = (typeof seat === 'number' ? view.hands[seat] : null) ?? [];
  const position = { marbles, turn, hand, dice, bonus };
  if (toAct === null || seat !== toAct) return { position, legalMoves: [], unplayable: [] };

  const [rules, live] = [rulesOf(view), { ...position, turn: toAct }];
  const legalMoves = movesIn(rules, live);
  return { position, legalMoves, unplayable: unplayableIn(rules, live, legalMoves) };
}

function waitsOf(state: GameState): GameDto['waitingFor'] {
  const seat = seatToAct(state);
  if (seat === null) return [];
  if (seatAt(state, seat).bot) return [{ seat, deadline: null, idleAt: null }];
  return [{ seat, deadline: dateOf(state.clock.deadline), idleAt: dateOf(idleAt(state)) }];
}

export function dateOf(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}
