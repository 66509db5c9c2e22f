import { distinct, nth } from '../../lib/lists.js';
import { onlyModuleOf } from '../actions/index.js';
import { hasTurn, type OpenPosition, type Position, tokensOf } from '../board/position.js';
import { type Card, dieOf, type Token } from '../rules/cards.js';
import { ignoresBlockers } from '../rules/faces.js';
import { abilityOf, type Rules } from '../rules/rules.js';
import type { Catalogue } from '../words/catalogue.js';
import { ENGLISH } from '../words/english.js';
import { message } from '../words/message.js';
import { explainNoRoute } from './explain-legs.js';
import { explainDiceDuty, extraCard, MUST_DISCARD } from './explain.js';
import { Field } from './field.js';
import { isPaidWith, type OpenMove } from './move.js';
import { routesFor } from './plays.js';
import { refusal, type Refusal, stoppedBy } from './refusal.js';

/** A card or die that has no play, and why. A card may still be there to discard. */
export interface Unplayable extends Pick<Refusal, 'reason' | 'detail' | 'hole'> {
  readonly card: Card | null;
  readonly die: number | null;
}

export function unplayableIn(
  rules: Rules,
  position: OpenPosition,
  legal: readonly OpenMove[],
  words: Catalogue = ENGLISH,
): Unplayable[] {
  if (!hasTurn(position)) return [];
  const { bonus, hand, marbles, fresh } = position;
  const idle = tokensOf(position).filter(
    (token) => !legal.some((move) => move.kind !== 'discard' && isPaidWith(move, token)),
  );
  const found = idle.map((token) =>
    about(token, whyIdle(new Field(rules, marbles, fresh), position, token), words),
  );
  if (!bonus) return found;
  const waits = refusal(
    'BONUS_CARD_FIRST',
    message('refusal.waitsForExtraCard', extraCard(rules, bonus)),
  );
  const waiting = distinct(hand).filter((card) => card !== bonus);
  return [...found, ...waiting.map((card) => about(card, waits, words))];
}

function about(token: Token, why: Refusal, words: Catalogue): Unplayable {
  const [die, { reason, hole }] = [dieOf(token), why];
  // A refusal comes with its English.
  const detail = words.language === 'en' ? why.detail : words.say(why);
  return { card: die === null ? token : null, die, reason, detail, hole };
}

/** Of the reasons that hold for the player's several marbles, gives the most telling. */
function whyIdle(field: Field, position: Position, token: Token): Refusal {
  if (position.mustDiscard) return MUST_DISCARD;
  const ability = abilityOf(field.rules, token);
  const duty = explainDiceDuty(field, position, (move) => isPaidWith(move, token));
  if (duty) return duty;

  const helped = field.moversOf(position.turn);
  const movers = helped.length > 0 ? helped : field.marblesOf(position.turn);
  for (const marble of movers) {
    for (const action of ability.actions) {
      for (const route of routesFor(field, marble, action, position.turn)) {
        const obstacle = field.obstacleOn(marble, route, ignoresBlockers(action));
        if (obstacle) return stoppedBy(obstacle, marble.hole.id);
      }
    }
  }
  const onTrack = movers.find(({ hole }) => hole.kind === 'track');
  const outside = onTrack ?? movers.find(({ hole }) => hole.kind !== 'home');
  const marble = outside ?? nth(movers, 0);
  return onlyModuleOf(ability)?.whyIdle?.(token, marble) ?? explainNoRoute(field, token, marble);
}
