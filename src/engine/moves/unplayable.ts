import { nth } from '../../lib/lists.js';
import { hasTurn, type OpenPosition, tokensOf } from '../board/position.js';
import { type Card, dieOf, type Token } from '../rules/cards.js';
import { powerOf, type Rules } from '../rules/rules.js';
import { explainNoRoute } from './explain.js';
import { Field } from './field.js';
import { isPaidWith, type OpenMove } from './move.js';
import { routesFor } from './plays.js';
import { type Refusal, refusal, stoppedBy } from './refusal.js';

/** A card or die that can move no marble, and why. A card may still be there to discard. */
export interface Unplayable extends Refusal {
  readonly card: Card | null;
  readonly die: number | null;
}

export function unplayableIn(
  rules: Rules,
  position: OpenPosition,
  legal: readonly OpenMove[],
): Unplayable[] {
  if (!hasTurn(position)) return [];
  const { bonus, hand, marbles, turn } = position;
  const idle = tokensOf(position).filter(
    (token) => !legal.some((move) => move.parts.length > 0 && isPaidWith(move, token)),
  );
  const found = idle.map((token) => about(token, whyIdle(new Field(rules, marbles), turn, token)));
  if (!bonus) return found;
  const waits = refusal('BONUS_CARD_FIRST', `The joker's extra card, ${bonus}, comes first.`);
  return [...found, ...hand.map((card) => about(card, waits))];
}

function about(token: Token, why: Refusal): Unplayable {
  const die = dieOf(token);
  return { card: die === null ? token : null, die, ...why };
}

/** Of the reasons that hold for the player's several marbles, gives the most telling. */
function whyIdle(field: Field, seat: number, token: Token): Refusal {
  const power = powerOf(field.rules, token);
  if (!power.steps) return refusal('NOT_SWAPPABLE', 'There are no two marbles to swap.');

  const helped = field.isFinished(seat) ? field.teammatesOf(seat) : [];
  const movers = helped.length > 0 ? helped : field.marblesOf(seat);
  for (const marble of movers) {
    for (const route of routesFor(field, marble, power)) {
      const obstacle = field.obstacleOn(marble, route);
      if (obstacle) return stoppedBy(obstacle, marble.hole.id);
    }
  }
  const onTrack = movers.find(({ hole }) => hole.kind === 'track');
  const outside = onTrack ?? movers.find(({ hole }) => hole.kind !== 'home');
  return explainNoRoute(field, token, outside ?? nth(movers, 0));
}
