/** Which games may be rated, and what each player is taken to have achieved in one. */
import { teamOf } from '../../engine/index.js';
import { distinct } from '../../lib/lists.js';
import { invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { endedEarly, hasChangedHands, wasDeserted } from './conduct.js';
import { hasEarnedWin, wasMostlyBot } from './credit.js';
import type { Settings } from './events.js';
import {
  type GameState,
  hasEnded,
  isAway,
  isVoid,
  type Seat,
  seatAt,
  seatEverOf,
  seatsAsOf,
  wasStopped,
} from './game.js';
import { BARS_TO_RATING } from './table-events.js';

/** A rated game keeps the version that it was made with, so no rebuild changes an outcome. */
export const RATING_RULES = 2;

/** Between the same two opponents, unless an application arranges them. */
export const MOST_RATED_A_DAY = 3;

export const REASONS_UNRATED = [...BARS_TO_RATING, 'ended-early', 'stopped', 'void'] as const;

/** `uncredited` changes no rating. */
export const OUTCOMES = ['win', 'loss', 'draw', 'uncredited'] as const;

export interface RatedSeat {
  readonly playerId: string;
  readonly team: number;
  readonly outcome: (typeof OUTCOMES)[number];
  /** Whether the team lost. Under the first rules, it did if all its people did. */
  readonly isBeaten?: boolean;
  /** Substitutes come after the seats' first people, and are no part of a team's strength. */
  readonly isSubstitute?: boolean;
}

/** Refuses whatever would make a result say less about the players. */
export function requireRatable(
  { ruleset, origin, hints }: Pick<Settings, 'ruleset' | 'origin' | 'hints'>,
  hasBots: boolean,
): void {
  const refuse = (what: 'setup' | 'seed' | 'hints' | 'bots' | 'house'): never => {
    throw invalidInput('rated', message('rated.takesNo', { what }));
  };
  if (origin !== 'normal') refuse(origin === 'setup' ? 'setup' : 'seed');
  if (hints) refuse('hints');
  if (hasBots) refuse('bots');
  if (ruleset.house) refuse('house');
}

/** Why a game that was meant to change ratings does not. Null if it does, or was never meant to. */
export function whyUnrated(game: GameState): (typeof REASONS_UNRATED)[number] | null {
  const { settings, startedAt } = game;
  if (!settings.rated) return settings.whyUnrated ?? null;
  if (!hasEnded(game)) return null;
  if (isVoid(game)) return 'void';
  if (wasStopped(game)) return 'stopped';
  return startedAt === null || endedEarly(game) ? 'ended-early' : null;
}

/** Everyone's outcome, or null unless the game is rated and was played to an end. */
export function ratedSeatsOf(game: GameState): RatedSeat[] | null {
  const { settings, corrections, substitutions = [] } = game;
  if (!settings.rated || !hasEnded(game) || whyUnrated(game)) return null;
  if (!settings.ratingRules && !corrections && substitutions.length === 0)
    return byFirstRules(game);

  const first = seatsAsOf(game, 0).map((it, seat) => ({
    playerId: personIn(it, seat),
    team: teamOf(settings.ruleset, seat),
    ...outcomeAt(game, seat),
  }));
  const newcomers = distinct(substitutions.map(({ playerId }) => playerId))
    .filter((id) => !first.some(({ playerId }) => playerId === id))
    .map((playerId): RatedSeat => {
      const team = teamOf(settings.ruleset, seatEverOf(game, playerId) ?? 0);
      return { playerId, team, outcome: 'uncredited', isSubstitute: true };
    });
  return [...first, ...newcomers];
}

/** For the person who began in the seat. Only the result's winners can gain from a game that has one. */
function outcomeAt(game: GameState, seat: number): Pick<RatedSeat, 'outcome' | 'isBeaten'> {
  const [played, winner] = [seatAt(game, seat), game.play.result?.winner ?? null];
  const team = teamOf(game.settings.ruleset, seat);
  const isGone = (it: number): boolean =>
    hasChangedHands(game, it) || hasForfeited(seatAt(game, it));
  const stayed = teamsWith(game, (it) => !isGone(it));
  const isBeaten = winner === null ? !stayed.has(team) : team !== winner;
  const hasLost =
    winner === null ? isGone(seat) : hasChangedHands(game, seat) || !hasEarnedWin(game, seat);

  if (hasLost) return { outcome: wasDeserted(game, seat) ? 'uncredited' : 'loss', isBeaten };
  const isUnearned =
    wasMostlyBot(played) || isAway(played) || (winner === null && stayed.size === 1);
  return { outcome: isUnearned ? 'uncredited' : winner === null ? 'draw' : 'win', isBeaten };
}

/** With no winner, or one whose people have all gone, those who stayed share first place. */
function byFirstRules(game: GameState): RatedSeat[] {
  const stayed = teamsWith(game, (seat) => !hasForfeited(seatAt(game, seat)));
  const winner = game.play.result?.winner ?? null;
  const first = winner !== null && stayed.has(winner) ? new Set([winner]) : stayed;

  return game.seats.map((it, seat): RatedSeat => {
    const [playerId, team] = [personIn(it, seat), teamOf(game.settings.ruleset, seat)];
    if (hasForfeited(it) || !first.has(team)) return { playerId, team, outcome: 'loss' };
    if (wasMostlyBot(it)) return { playerId, team, outcome: 'uncredited' };
    return { playerId, team, outcome: first.size === 1 ? 'win' : 'draw' };
  });
}

function teamsWith({ seats, settings }: GameState, isSo: (seat: number) => boolean): Set<number> {
  return new Set(seats.flatMap((_, seat) => (isSo(seat) ? teamOf(settings.ruleset, seat) : [])));
}

function personIn({ playerId }: Seat, seat: number): string {
  if (playerId === null) throw new Error(`Seat ${seat} of a rated game has no person`);
  return playerId;
}

/** A ban and a deletion are resignations too. */
function hasForfeited(seat: Seat): boolean {
  return seat.resigned || isAway(seat);
}
