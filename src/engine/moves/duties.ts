import { type Position, tokensOf } from '../board/position.js';
import type { Token } from '../rules/cards.js';
import { powerOf } from '../rules/rules.js';
import type { Power, Variant } from '../rules/variant.js';
import type { Field, Marble } from './field.js';
import { discardOf, type LegalMove, moveOf, movesMarbleOf, PASS, type Play } from './move.js';
import { routesFor, swapPlays, travelPlays } from './plays.js';

/** Picks, from all that a position's cards or dice could do, what the player is allowed to do. */
type Duty = (field: Field, position: Position) => LegalMove[];

/** A player who has a play must make it, and plays a partner's marbles only once finished. */
const anyPlay: Duty = (field, position) => {
  const { turn } = position;
  const movers = field.isFinished(turn) ? field.teammatesOf(turn) : field.marblesOf(turn);
  const tokens = tokensOf(position);
  const moves: LegalMove[] = [];
  for (const token of tokens) {
    const power = powerOf(field.rules, token);
    offer(moves, token, travelPlays(field, turn, movers, power));
    offer(moves, token, swapPlays(field, movers, power));
  }
  // The centre is never compulsory.
  if (!moves.every(entersCentre)) return moves;
  if (field.rules.deck) return [...moves, ...tokens.map(discardOf)];
  return moves.length > 0 ? [...moves, PASS] : [];
};

/** Own marbles come first. A player with no play for them may help a teammate, or discard. */
const ownPlayFirst: Duty = (field, position) => {
  const { turn } = position;
  const own = field.marblesOf(turn);
  const options = tokensOf(position).map((card) => {
    const power = powerOf(field.rules, card);
    const plays = travelPlays(field, turn, own, power);
    if (power.swaps) plays.push(...swapPlays(field, own, power));
    return { card, power, plays };
  });
  const hasOwnPlay = options.some(({ plays }) => plays.some((play) => movesMarbleOf(play, turn)));
  const helped = hasOwnPlay ? [] : marblesToHelp(field, position);

  const moves: LegalMove[] = [];
  for (const { card, power, plays } of options) {
    offer(moves, card, plays);
    if (helped.length > 0) offer(moves, card, travelPlays(field, turn, helped, power));
    if (plays.length === 0 && (power.swaps || !hasOwnPlay || landsOnFriend(field, own, power))) {
      moves.push(discardOf(card));
    }
  }
  return moves;
};

export const DUTIES: Record<Variant['duty'], Duty> = {
  'any-play': anyPlay,
  'own-play-first': ownPlayFirst,
};

function offer(moves: LegalMove[], token: Token, plays: readonly Play[]): void {
  for (const play of plays) moves.push(moveOf(token, play));
}

function entersCentre({ kind, parts }: LegalMove): boolean {
  return kind !== 'swap' && parts.some((part) => part.to === 'c');
}

/** Only a finished player may start a teammate's marble, or spend an extra card on one. */
function marblesToHelp(field: Field, { turn, bonus }: Position): Marble[] {
  const marbles = field.teammatesOf(turn);
  if (field.isFinished(turn)) return marbles;
  return bonus ? [] : marbles.filter((marble) => marble.hole.kind !== 'base');
}

function landsOnFriend(field: Field, own: readonly Marble[], power: Power): boolean {
  return own.some((marble) =>
    routesFor(field, marble, power).some(
      (route) =>
        route.end.kind === 'track' && field.obstacleOn(marble, route)?.reason === 'LANDS_ON_FRIEND',
    ),
  );
}
