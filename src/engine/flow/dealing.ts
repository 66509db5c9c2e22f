import { nth, range } from '../../lib/lists.js';
import { type Card, inDeckOrder, rankOf } from '../rules/cards.js';
import type { Rules } from '../rules/rules.js';
import { seatAfter } from '../rules/ruleset.js';
import type { RefillSupply, RoundsSupply } from '../rules/variant.js';
import type { PlayEventFields } from './events.js';
import type { Flow, Recorder } from './recorder.js';

/** Whether the table may name its dealer, where other rules draw for one or have none. */
export function takesChosenDealer(rules: Rules): boolean {
  return rules.supply.kind === 'refill';
}

export function roundsFlow(recorder: Recorder, { deck, deals }: RoundsSupply): Flow {
  const { ruleset } = recorder.rules;
  const cardsFrom = (round: number): number =>
    ruleset.seats * deals.slice(round).reduce((sum, count) => sum + count, 0);
  const newDeck = (dealer: number): void => {
    shuffle(recorder, dealer, 'deck', deck.cards);
    dealRound(recorder, nth(deals, 0));
  };

  return {
    open(): void {
      const faceUp = recorder.chance.shuffle(deck.cards);
      const jack = faceUp.findIndex((card) => rankOf(card) === 'J');
      const seat = jack % ruleset.seats;
      recorder.record({ type: 'DealerDrawn', seat, cards: faceUp.slice(0, jack + 1) });
      newDeck(seat);
    },
    next(seat: number): void {
      const { hands, stack } = recorder.state;
      if (hands.some((hand) => hand.length > 0)) {
        recorder.record({ type: 'TurnStarted', seat: seatAfter(ruleset, seat) });
        return;
      }
      // The size of the stack tells how far the deck has been played.
      const count = deals.find((_, round) => stack.length >= cardsFrom(round));
      if (count === undefined) newDeck(seatAfter(ruleset, dealerOf(recorder)));
      else dealRound(recorder, count);
    },
  };
}

export function refillFlow(recorder: Recorder, { deck, handSize }: RefillSupply): Flow {
  const { ruleset } = recorder.rules;
  const refill = (seat: number): void => {
    const left = Math.min(handSize, recorder.state.stack.length);
    deal(recorder, seat, left);
    if (left === handSize) return;
    shuffle(recorder, dealerOf(recorder), 'discards', recorder.state.discards);
    deal(recorder, seat, handSize - left);
  };

  return {
    open(): void {
      if (recorder.state.dealer === null) {
        recorder.record({
          type: 'DealerDrawn',
          seat: recorder.chance.lot(ruleset.seats),
          cards: [],
        });
      }
      shuffle(recorder, dealerOf(recorder), 'deck', deck.cards);
      dealRound(recorder, handSize);
    },
    next(seat: number): void {
      if (nth(recorder.state.hands, seat).length === 0) refill(seat);
      recorder.record({ type: 'TurnStarted', seat: seatAfter(ruleset, seat) });
    },
  };
}

/** Hands back the cards of a position that was set up, and shuffles the rest afresh. */
export function redeal(recorder: Recorder, handSizes: readonly number[]): void {
  for (const [seat, count] of handSizes.entries()) deal(recorder, seat, count);
  shuffle(recorder, dealerOf(recorder), 'stack', recorder.state.stack);
}

function dealerOf({ state }: Recorder): number {
  if (state.dealer === null) throw new Error('A game of cards is under way with no dealer');
  return state.dealer;
}

function shuffle(
  recorder: Recorder,
  seat: number,
  source: PlayEventFields['DeckShuffled']['source'],
  cards: readonly Card[],
): void {
  const stack = recorder.chance.shuffle(inDeckOrder(cards));
  recorder.record({ type: 'DeckShuffled', seat, source, count: stack.length, cards: stack });
}

/** Deals every seat its hand, from the dealer's left, and gives that seat the lead. */
function dealRound(recorder: Recorder, count: number): void {
  const { ruleset } = recorder.rules;
  const leader = seatAfter(ruleset, dealerOf(recorder));
  for (const offset of range(ruleset.seats))
    deal(recorder, (leader + offset) % ruleset.seats, count);
  recorder.record({ type: 'TurnStarted', seat: leader });
}

function deal(recorder: Recorder, seat: number, count: number): void {
  if (count === 0) return;
  recorder.record({ type: 'CardsDealt', seat, count, cards: recorder.state.stack.slice(0, count) });
}
