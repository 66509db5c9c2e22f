/** Changing the result of a game that has ended. */
import { isStorableText } from '../../lib/text.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import type { GameEvent, NewEntry } from './events.js';
import { type Correction, type GameState, hasEnded } from './game.js';

export const MOST_CORRECTIONS_BY_HOST = 20;
/** The operator can still correct a game whose host has used up theirs, and annul any. */
const MOST_CORRECTIONS = 50;

type ResultCorrected = Extract<GameEvent, { type: 'ResultCorrected' }>;

export interface CorrectionRequest {
  readonly winner?: number | null;
  readonly void?: boolean | null;
  readonly reason: string;
}

export function correctionsIn({ corrections = [] }: GameState): number {
  return corrections.length;
}

/** Whether the operator has ended or corrected the game, which no host may undo. */
export function isSettledByOperator({ play, corrections }: GameState): boolean {
  return play.result?.reason === 'operator' || corrections?.at(-1)?.correctorId === null;
}

/** `correctorId` is null for the operator. Naming the result that the game has does nothing. */
export function correct(
  game: GameState,
  request: CorrectionRequest,
  correctorId: string | null,
): NewEntry | null {
  const winner = winnerIn(game, request);
  const { result } = game.play;
  const isSo = winner === null ? result?.reason === 'void' : result?.winner === winner;
  if (isSo && (correctorId !== null || isSettledByOperator(game))) return null;
  if (correctionsIn(game) >= MOST_CORRECTIONS)
    throw new ApiError('LIMIT_REACHED', message('result.tooMany', { most: MOST_CORRECTIONS }));
  return entryOf({ type: 'ResultCorrected', winner, reason: request.reason, correctorId });
}

/** Voids an ended game of a banned player's. */
export function annul(game: GameState): NewEntry | null {
  const last = game.corrections?.at(-1);
  if (last?.correctorId === null && last.winner === null) return null;
  const reason = 'One of its players was banned.';
  return entryOf({
    type: 'ResultCorrected',
    winner: null,
    reason,
    correctorId: null,
    annulment: true,
  });
}

export function canBeCorrected(game: GameState, { winner, reason }: ResultCorrected): boolean {
  const isTeam = (winner ?? 0) < game.settings.ruleset.teams;
  const wasPlayed = hasEnded(game) && game.startedAt !== null;
  return wasPlayed && isTeam && isStorableText(reason) && correctionsIn(game) <= MOST_CORRECTIONS;
}

/** The fold of a correction. The game keeps the time at which it ended. */
export function corrected(game: GameState, event: ResultCorrected, at: number): GameState {
  const { type: _type, ...change } = event;
  const { winner } = change;
  const correction: Correction = { at, ...change };
  return {
    ...game,
    status: winner === null ? 'abandoned' : 'finished',
    play: { ...game.play, result: { winner, reason: winner === null ? 'void' : 'corrected' } },
    firstResult: game.firstResult ?? game.play.result,
    corrections: [...(game.corrections ?? []), correction],
  };
}

function winnerIn({ settings }: GameState, request: CorrectionRequest): number | null {
  const { winner = null } = request;
  if (request.void && winner !== null) throw invalidInput('winner', 'cannot go with void.');
  if (!request.void && winner === null)
    throw invalidInput('winner', 'is required, unless void is true.');
  const { teams } = settings.ruleset;
  if ((winner ?? 0) >= teams)
    throw invalidInput('winner', `must be a team from 0 to ${teams - 1}.`);
  return winner;
}

function entryOf(event: ResultCorrected): NewEntry {
  return { seat: null, move: null, by: event.correctorId ? 'host' : 'system', events: [event] };
}
