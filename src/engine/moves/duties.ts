/** Picks, from all that a position's cards or dice could do, what the player is allowed to do. */
import { nth } from '../../lib/lists.js';
import { tripsOf } from '../actions/index.js';
import type { Hole } from '../board/board.js';
import { type Position, tokensOf } from '../board/position.js';
import { ignoresBlockers } from '../rules/faces.js';
import type { Ability, Rules } from '../rules/rules.js';
import type { Field, Marble } from './field.js';
import { Hand } from './hand.js';
import { discardOf, entersCentre, FOLD, type LegalMove, PASS } from './move.js';
import { EVERY_PLAY, type PlayFilter } from './play-list.js';
import { routesFor, takesMovers } from './plays.js';

/** What each duty of a dice game adds to a play's rank. Only the plays of the highest rank are legal. */
export const DUTY_RANKS = { start: 4, clearStart: 2, capture: 1 } as const;

/**
 * The legal moves, in their order. With a `filter`, or once there are `most` plays, other plays are
 * left out and never looked for. Discards, folds and the few moves of dice are always given.
 */
export function allowedMoves(
  field: Field,
  position: Position,
  filter: PlayFilter = EVERY_PLAY,
  most: number = Infinity,
): LegalMove[] {
  const { deck, options } = field.rules;
  if (position.mustDiscard) return tokensOf(position).map(discardOf);
  if (!deck) return diceMoves(field, position);
  const hand = new Hand(field, position, filter, most);
  if (options.whenStuck === 'help-or-discard') return ownPlayFirst(field, position, hand);

  const moves = hand.moves();
  if (hand.hasAnyPlay()) return moves;
  const folds = foldsWhenStuck(field.rules, position.bonus !== null);
  return [...moves, ...(folds ? [FOLD] : tokensOf(position).map(discardOf))];
}

/** An extra card with no play is only discarded. */
export function foldsWhenStuck({ options }: Rules, isExtraCard: boolean): boolean {
  return options.whenStuck === 'fold' && !isExtraCard;
}

/** The marbles that a seat with no play of its own may move. A finished seat's movers are these already. */
export function marblesToHelp(field: Field, seat: number, isExtraCard: boolean): Marble[] {
  const { deck, options } = field.rules;
  const helps = deck !== null && options.whenStuck === 'help-or-discard';
  if (!helps || isExtraCard || field.isFinished(seat)) return [];
  return field.teammatesOf(seat).filter((marble) => marble.hole.kind !== 'base');
}

export function hasDiceDuties({ options }: Rules): boolean {
  return options.mustStart || options.mustCapture;
}

/** The sum of the `DUTY_RANKS` that a seat meets by taking a marble to a hole. The centre meets none. */
export function dutyRankOf(field: Field, seat: number, marble: Marble, to: Hole): number {
  const { mustStart, mustCapture } = field.rules.options;
  if (to.kind === 'centre') return 0;
  const captures = mustCapture && (field.marbleIn(to) ?? marble).team !== marble.team;
  const rank = captures ? DUTY_RANKS.capture : 0;
  if (!mustStart || field.moversOf(seat).every(({ hole }) => hole.kind !== 'base')) return rank;
  if (marble.hole.kind === 'base') return rank + DUTY_RANKS.start;
  return field.isOnOwnStart(marble) ? rank + DUTY_RANKS.clearStart : rank;
}

/** The same for a die's play, which has one part. */
export function dutyRankOfPlay(field: Field, turn: number, { parts }: LegalMove): number {
  const { seat, marble, to } = nth(parts, 0);
  return dutyRankOf(field, turn, nth(field.marblesOf(seat), marble), field.rules.board.hole(to));
}

function diceMoves(field: Field, position: Position): LegalMove[] {
  const moves = new Hand(field, position).moves();
  // The centre is never compulsory.
  if (moves.every(entersCentre)) return moves.length > 0 ? [...moves, PASS] : [];
  if (!hasDiceDuties(field.rules)) return moves;
  const ranks = moves.map((move) => dutyRankOfPlay(field, position.turn, move));
  const highest = Math.max(...ranks);
  return moves.filter((_, index) => ranks[index] === highest);
}

/** Own marbles come first. A player with no play for them may help a teammate, or discard. */
function ownPlayFirst(field: Field, { turn, bonus }: Position, hand: Hand): LegalMove[] {
  const hasOwnPlay = !field.isFinished(turn) && hand.hasAnyPlay(turn);
  if (!hasOwnPlay) hand.addHelp(marblesToHelp(field, turn, bonus !== null));
  return hand.moves((holding) => {
    const { ability } = holding;
    if (ability.actions.every(({ kind }) => kind === 'swap')) return !hand.hasPlay(holding);
    return !hasOwnPlay || (!hand.hasPlay(holding, turn) && landsOnFriend(field, turn, ability));
  });
}

/** Whether a card's start or count would take an own marble over passable holes onto a friendly one. */
function landsOnFriend(field: Field, seat: number, { actions }: Ability): boolean {
  for (const action of actions) {
    if (!takesMovers(action) || tripsOf(action)?.jumps) continue;
    for (const marble of field.marblesOf(seat)) {
      for (const route of routesFor(field, marble, action, seat)) {
        const { end } = route;
        const isFriends = end.kind === 'track' && field.marbleIn(end)?.team === marble.team;
        if (isFriends && field.obstacleOn(marble, route, ignoresBlockers(action))?.hole === end)
          return true;
      }
    }
  }
  return false;
}
