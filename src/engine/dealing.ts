import { type Card, inDeckOrder, rankOf } from './cards.js';
import type { PlayEventFields } from './events.js';
import { nth, range } from './lists.js';
import type { Rules } from './rules.js';
import { seatAfter } from './ruleset.js';
import type { Flow, Table } from './table.js';
import type { RefillSupply, RoundsSupply } from './variant.js';

/** Whether the table may name its dealer, where other rules draw for one or have none. */
export function takesChosenDealer(rules: Rules): boolean {
  return rules.supply.kind === 'refill';
}

export function roundsFlow(table: Table, { deck, deals }: RoundsSupply): Flow {
  const { ruleset } = table.rules;
  const cardsFrom = (round: number): number =>
    ruleset.seats * deals.slice(round).reduce((sum, count) => sum + count, 0);
  const newDeck = (dealer: number): void => {
    shuffle(table, dealer, 'deck', deck.cards);
    dealRound(table, nth(deals, 0));
  };

  return {
    open(): void {
      const faceUp = table.chance.shuffle(deck.cards);
      const jack = faceUp.findIndex((card) => rankOf(card) === 'J');
      const seat = jack % ruleset.seats;
      table.record({ type: 'DealerDrawn', seat, cards: faceUp.slice(0, jack + 1) });
      newDeck(seat);
    },
    next(seat: number): void {
      const { hands, stack } = table.state;
      if (hands.some((hand) => hand.length > 0)) {
        table.record({ type: 'TurnStarted', seat: seatAfter(ruleset, seat) });
        return;
      }
      // The size of the stack tells how far the deck has been played.
      const count = deals.find((_, round) => stack.length >= cardsFrom(round));
      if (count === undefined) newDeck(seatAfter(ruleset, dealerOf(table)));
      else dealRound(table, count);
    },
  };
}

export function refillFlow(table: Table, { deck, handSize }: RefillSupply): Flow {
  const { ruleset } = table.rules;
  const refill = (seat: number): void => {
    const left = Math.min(handSize, table.state.stack.length);
    deal(table, seat, left);
    if (left === handSize) return;
    shuffle(table, dealerOf(table), 'discards', table.state.discards);
    deal(table, seat, handSize - left);
  };

  return {
    open(): void {
      if (table.state.dealer === null) {
        table.record({ type: 'DealerDrawn', seat: table.chance.lot(ruleset.seats), cards: [] });
      }
      shuffle(table, dealerOf(table), 'deck', deck.cards);
      dealRound(table, handSize);
    },
    next(seat: number): void {
      if (nth(table.state.hands, seat).length === 0) refill(seat);
      table.record({ type: 'TurnStarted', seat: seatAfter(ruleset, seat) });
    },
  };
}

/** Hands back the cards of a position that was set up, and shuffles the rest afresh. */
export function redeal(table: Table, handSizes: readonly number[]): void {
  for (const [seat, count] of handSizes.entries()) deal(table, seat, count);
  shuffle(table, dealerOf(table), 'stack', table.state.stack);
}

function dealerOf({ state }: Table): number {
  if (state.dealer === null) throw new Error('A game of cards is under way with no dealer');
  return state.dealer;
}

function shuffle(
  table: Table,
  seat: number,
  source: PlayEventFields['DeckShuffled']['source'],
  cards: readonly Card[],
): void {
  const stack = table.chance.shuffle(inDeckOrder(cards));
  table.record({ type: 'DeckShuffled', seat, source, count: stack.length, cards: stack });
}

/** Deals every seat its hand, from the dealer's left, and gives that seat the lead. */
function dealRound(table: Table, count: number): void {
  const { ruleset } = table.rules;
  const leader = seatAfter(ruleset, dealerOf(table));
  for (const offset of range(ruleset.seats)) deal(table, (leader + offset) % ruleset.seats, count);
  table.record({ type: 'TurnStarted', seat: leader });
}

function deal(table: Table, seat: number, count: number): void {
  if (count === 0) return;
  table.record({ type: 'CardsDealt', seat, count, cards: table.state.stack.slice(0, count) });
}
