/** Picks, from all that a position's cards or dice could do, what the player is allowed to do. */
import { type Position, tokensOf } from '../board/position.js';
import type { Ability } from '../rules/ability.js';
import type { Token } from '../rules/cards.js';
import { abilityOf } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Field, Marble } from './field.js';
import {
  discardOf,
  entersCentre,
  FOLD,
  type LegalMove,
  moveOf,
  movesMarbleOf,
  PASS,
  type Play,
} from './move.js';
import { playsOf, routesFor, withHelp } from './plays.js';

/** A card or die that is held, and all that it could do. */
interface Holding {
  readonly token: Token;
  readonly ability: Ability;
  readonly plays: readonly Play[];
}

export function allowedMoves(field: Field, position: Position): LegalMove[] {
  const { deck, options } = field.rules;
  if (position.mustDiscard) return tokensOf(position).map(discardOf);
  if (deck && options.whenStuck === 'help-or-discard') return ownPlayFirst(field, position);

  const moves = playsIn(field, position);
  // The centre is never compulsory.
  const isStuck = moves.every(entersCentre);
  if (!isStuck) return deck ? moves : withinDiceDuties(field, position.turn, moves).moves;
  if (!deck) return moves.length > 0 ? [...moves, PASS] : [];
  const folds = options.whenStuck === 'fold' && position.bonus === null;
  return [...moves, ...(folds ? [FOLD] : tokensOf(position).map(discardOf))];
}

/** All that the seat on turn could do with its movers, before any duty. */
export function playsIn(field: Field, position: Position): LegalMove[] {
  const moves: LegalMove[] = [];
  for (const { token, plays } of holdingsIn(field, position)) offer(moves, token, plays);
  return moves;
}

function holdingsIn(field: Field, position: Position): Holding[] {
  const movers = field.moversOf(position.turn);
  const holdings: Holding[] = [];
  for (const token of tokensOf(position)) {
    const ability = abilityOf(field.rules, token);
    const twin = holdings.find((other) => other.ability === ability);
    const plays = twin?.plays ?? playsOf(field, position.turn, movers, ability);
    holdings.push({ token, ability, plays });
  }
  return holdings;
}

function offer(moves: LegalMove[], token: Token, plays: readonly Play[]): void {
  for (const play of plays) moves.push(moveOf(token, play));
}

/** Own marbles come first. A player with no play for them may help a teammate, or discard. */
function ownPlayFirst(field: Field, position: Position): LegalMove[] {
  const { turn } = position;
  const isOwn = (play: Play): boolean => movesMarbleOf(play, turn) && !entersCentre(play);
  const holdings = holdingsIn(field, position);
  const hasOwnPlay = holdings.some(({ plays }) => plays.some(isOwn));
  const helped = hasOwnPlay ? [] : marblesToHelp(field, position);

  const moves: LegalMove[] = [];
  for (const { token, ability, plays } of holdings) {
    offer(moves, token, helped.length > 0 ? withHelp(plays, field, turn, helped, ability) : plays);
    const mayDiscard = ability.actions.every(({ kind }) => kind === 'swap')
      ? plays.length === 0
      : !hasOwnPlay || (!plays.some(isOwn) && landsOnFriend(field, turn, ability));
    if (mayDiscard) moves.push(discardOf(token));
  }
  return moves;
}

/** A finished player's movers are the teammates' marbles already. */
function marblesToHelp(field: Field, { turn, bonus }: Position): Marble[] {
  if (bonus || field.isFinished(turn)) return [];
  return field.teammatesOf(turn).filter((marble) => marble.hole.kind !== 'base');
}

function landsOnFriend(field: Field, seat: number, { actions }: Ability): boolean {
  const meetsFriend = (marble: Marble): boolean =>
    actions.some(
      (action) =>
        action.kind !== 'push' &&
        action.kind !== 'bump' &&
        routesFor(field, marble, action).some(
          (route) =>
            route.end.kind === 'track' &&
            field.marbleIn(route.end)?.team === marble.team &&
            field.obstacleOn(marble, route)?.hole === route.end,
        ),
    );
  return field.marblesOf(seat).some(meetsFriend);
}

/** The plays that `mustStart` and `mustCapture` leave, and each narrowing that they made. */
export function withinDiceDuties(
  field: Field,
  seat: number,
  plays: LegalMove[],
): { moves: LegalMove[]; afterStarting: LegalMove[] } {
  const { options, board, ruleset } = field.rules;
  const meeting = (moves: LegalMove[], meets: (move: LegalMove) => boolean): LegalMove[] | null => {
    const met = moves.filter((move) => !entersCentre(move) && meets(move));
    return met.length > 0 ? met : null;
  };
  const starts = ({ kind }: LegalMove): boolean => kind === 'start';
  const clearsStart = ({ parts }: LegalMove): boolean =>
    parts.some((part) => part.from === board.camp(part.seat).start.id);
  const landsOnOpponent = ({ parts }: LegalMove): boolean =>
    parts.some(({ to, captures }) =>
      captures.some((it) => it.hole === to && teamOf(ruleset, it.seat) !== teamOf(ruleset, seat)),
    );

  const mustStart =
    options.mustStart && field.moversOf(seat).some(({ hole }) => hole.kind === 'base');
  const afterStarting =
    (mustStart && (meeting(plays, starts) ?? meeting(plays, clearsStart))) || plays;
  const moves = (options.mustCapture && meeting(afterStarting, landsOnOpponent)) || afterStarting;
  return { moves, afterStarting };
}
