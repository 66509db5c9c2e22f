/** Moves that a player has chosen ahead. They are no part of the log, where even a hidden entry would show. */
import {
  findMove,
  formatMove,
  type HoleId,
  type LegalMove,
  parseMove,
  positionOf,
  rulesOf,
  seatsOfTeam,
  teamOf,
  type WrittenMove,
} from '../../engine/index.js';
import { notHeld } from '../../engine/moves/explain.js';
import { dieOf } from '../../engine/rules/cards.js';
import { nth } from '../../lib/lists.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { illegalMove } from '../../rulesets/move-input.js';
import type { GameEvent, NewEntry } from './events.js';
import { type GameState, hasEnded, seatAt } from './game.js';

export const MOST_PLANNED_MOVES = 32;

export interface Plan {
  readonly seat: number;
  /** In notation, best first. */
  readonly moves: readonly string[];
  readonly evenIfDisturbed: boolean;
  /** A marble of the seat's team has since been captured, swapped or pushed. */
  readonly disturbed: boolean;
  /** Where the team's marbles stood when it was saved. A plan from before this was kept has none. */
  readonly friendlyHoles?: readonly HoleId[];
}

export interface PlanRequest {
  readonly moves: readonly string[];
  readonly evenIfDisturbed?: boolean | null;
  readonly version?: number | null;
}

/** Checks only the notation and the hand: the board will have changed by the time that it is played. */
export function newPlan(game: GameState, seat: number, request: PlanRequest): Plan {
  const { moves, evenIfDisturbed, version } = request;
  if (game.seats.some(({ decisionVersion }) => decisionVersion > (version ?? Infinity)))
    throw new ApiError('STALE_VERSION', message('plan.stale'));
  if (moves.length === 0)
    throw invalidInput('moves', 'must have a move. To have none, delete the plan.');
  const plan = { seat, evenIfDisturbed: evenIfDisturbed ?? false, disturbed: false };
  return {
    ...plan,
    friendlyHoles: teamSeatsOf(game, seat).flatMap((it) => nth(game.play.marbles, it)),
    moves: moves.map((text, index) => heldMove(game, seat, text, `moves[${index}]`)),
  };
}

function heldMove({ play }: GameState, seat: number, text: string, field: string): string {
  const written = parseMove(text);
  if (!written)
    throw invalidInput(field, message('refusal.notNotation', { examples: ['5H:t3-t8'] }));
  if (written.form === 'give') throw invalidInput(field, message('plan.noGift'));
  if ('token' in written) {
    const { token } = written;
    const isHeld = rulesOf(play).deck
      ? nth(play.hands, seat).includes(token) || (play.turn === seat && play.bonus === token)
      : dieOf(token) !== null;
    if (!isHeld) throw illegalMove(notHeld(token));
  }
  return formatMove(written);
}

/** The move that a plan makes in this game now, if it makes one. */
export function plannedMove(game: GameState, plans: readonly Plan[]): WrittenMove | null {
  const plan = plans.find(({ seat }) => seat === game.play.turn);
  const position = plan && positionOf(game.play);
  if (!position || (plan.disturbed && !plan.evenIfDisturbed)) return null;
  const isPlayable = (written: WrittenMove | null): boolean => {
    const move = written && findMove(rulesOf(game.play), position, written);
    return move ? plan.evenIfDisturbed || !capturesUnforeseenFriend(game, plan, move) : false;
  };
  return plan.moves.map(parseMove).find(isPlayable) ?? null;
}

function capturesUnforeseenFriend(game: GameState, plan: Plan, { parts }: LegalMove): boolean {
  const friends = teamSeatsOf(game, plan.seat);
  return parts
    .flatMap(({ captures }) => captures)
    .filter(({ seat }) => friends.includes(seat))
    .some(
      ({ seat, marble }) =>
        !plan.friendlyHoles?.includes(nth(nth(game.play.marbles, seat), marble)),
    );
}

function teamSeatsOf({ settings: { ruleset } }: GameState, seat: number): readonly number[] {
  return seatsOfTeam(ruleset, teamOf(ruleset, seat));
}

/** The plans that outlive an entry. Each serves its seat's next decision, whoever then makes it. */
export function plansAfter(
  plans: readonly Plan[],
  entry: NewEntry,
  after: GameState,
): readonly Plan[] {
  if (plans.length === 0) return plans;
  const isDecision = entry.move !== null && !entry.events.some(({ type }) => type === 'GiftChosen');
  const { ruleset } = after.settings;
  const hitTeams = entry.events.flatMap(seatsHitBy).map((seat) => teamOf(ruleset, seat));
  const takenOver = entry.events.flatMap((it) => (it.type === 'PlayerSubstituted' ? it.seat : []));
  return plans
    .filter(({ seat }) => !(isDecision && seat === entry.seat) && !takenOver.includes(seat))
    .filter(({ seat }) => !hasEnded(after) && !seatAt(after, seat).resigned)
    .map((plan) =>
      hitTeams.includes(teamOf(ruleset, plan.seat)) ? { ...plan, disturbed: true } : plan,
    );
}

function seatsHitBy(event: GameEvent): number[] {
  if (event.type === 'MarblesSwapped') return [event.seat, event.otherSeat];
  const isPushed =
    event.type === 'MarbleMoved' && event.manner !== undefined && event.manner !== 'bump';
  return isPushed || event.type === 'MarbleCaptured' ? [event.seat] : [];
}
