/** After a deal, each seat gives its next teammate a card. They all choose at once, in any order. */
import { distinct, nth } from '../../lib/lists.js';
import { notHeld } from '../moves/explain.js';
import { giftOf, type LegalMove } from '../moves/move.js';
import type { WrittenMove } from '../moves/notation.js';
import { refusal, type Refusal } from '../moves/refusal.js';
import type { Card } from '../rules/cards.js';
import { receiverOf } from '../rules/ruleset.js';
import { message } from '../words/message.js';
import { giveLead } from './dealing.js';
import type { Recorder } from './recorder.js';

export function giftsFrom(hand: readonly Card[]): LegalMove[] {
  return distinct(hand).map(giftOf);
}

export function judgeGift(hand: readonly Card[], written: WrittenMove): LegalMove | Refusal {
  if (written.form !== 'give')
    return refusal(
      'MUST_GIVE',
      message('refusal.mustGive', { example: giftOf(nth(hand, 0)).move }),
    );
  return hand.includes(written.token) ? giftOf(written.token) : notHeld(written.token);
}

/** A card stays in its hand until the last seat has chosen, so no choice can depend on another. */
export function give(recorder: Recorder, seat: number, gift: Card): void {
  recorder.record({ type: 'GiftChosen', seat, gift });
  const { ruleset, tally, hands } = recorder.state;
  const gifts = tally?.gifts?.filter((card) => card !== null) ?? [];
  if (gifts.length < hands.length) return;
  for (const fromSeat of hands.keys()) {
    const receiver = receiverOf(ruleset, fromSeat);
    recorder.record({ type: 'GiftReceived', seat: receiver, fromSeat, gift: nth(gifts, fromSeat) });
  }
  giveLead(recorder);
}
