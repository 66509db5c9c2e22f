import { nth, range } from '../../lib/lists.js';
import { type Card, type Deck, inDeckOrder, rankOf } from '../rules/cards.js';
import type { Rules } from '../rules/rules.js';
import { seatAfter } from '../rules/ruleset.js';
import type { PlayEventFields } from './events.js';
import type { Flow, Recorder } from './recorder.js';
import { endsInStalemate } from './stalemate.js';
import { cardsToDraw, dealAt, drawsExtraCard, nextRound, nextTurn } from './turn-order.js';

/** Whether the table may name its dealer, where other rules draw for one or have none. */
export function takesChosenDealer({ ruleset, deck }: Rules): boolean {
  return deck !== null && ruleset.game === 'marbles';
}

export function cardsFlow(recorder: Recorder, deck: Deck): Flow {
  const { options } = recorder.rules;
  return {
    open(): void {
      if (recorder.state.dealer === null) drawDealer(recorder, deck);
      shuffle(recorder, dealerOf(recorder), 'deck', deck.cards);
      dealRound(recorder, nth(options.deals, 0));
    },
    resume({ handSizes, toDeal = [], turn, exchange }): void {
      for (const [seat, count] of handSizes.entries()) deal(recorder, seat, count);
      shuffle(recorder, dealerOf(recorder), 'stack', recorder.state.stack);
      for (const [seat, count] of toDeal.entries()) deal(recorder, seat, count);
      recorder.record(exchange ? { type: 'ExchangeBegan' } : { type: 'TurnStarted', seat: turn });
    },
    next(seat, sequel): void {
      const { stack } = recorder.state;
      if (drawsExtraCard(sequel, stack.length))
        return recorder.record({ type: 'BonusCardDrawn', seat, card: nth(stack, 0) });
      if (endsInStalemate(recorder)) return;
      refill(recorder, seat);

      const next = nextTurn(recorder.state.hands, seat, sequel);
      if (!next) return dealAgain(recorder, deck);
      recorder.record({ type: 'TurnStarted', seat: next.seat });
      if (next.mustDiscard) recorder.record({ type: 'DiscardForced', seat: next.seat });
    },
  };
}

export function giveLead(recorder: Recorder): void {
  const seat = seatAfter(recorder.rules.ruleset, dealerOf(recorder));
  recorder.record({ type: 'TurnStarted', seat });
}

function drawDealer(recorder: Recorder, deck: Deck): void {
  const { rules, chance } = recorder;
  const { seats } = rules.ruleset;
  if (takesChosenDealer(rules))
    return recorder.record({ type: 'DealerDrawn', seat: chance.lot(seats), cards: [] });
  const faceUp = chance.shuffle(deck.cards);
  const jack = faceUp.findIndex((card) => rankOf(card) === 'J');
  recorder.record({ type: 'DealerDrawn', seat: jack % seats, cards: faceUp.slice(0, jack + 1) });
}

function refill(recorder: Recorder, seat: number): void {
  const wanted = cardsToDraw(recorder.rules, nth(recorder.state.hands, seat).length);
  const left = Math.min(wanted, recorder.state.stack.length);
  deal(recorder, seat, left);
  if (left === wanted) return;
  shuffle(recorder, dealerOf(recorder), 'discards', recorder.state.discards);
  deal(recorder, seat, wanted - left);
}

/** The next hand of the list, once nobody holds a card. */
function dealAgain(recorder: Recorder, deck: Deck): void {
  const { rules, state } = recorder;
  const round = nextRound(rules, state.tally?.handsDealt ?? null, state.stack.length);
  const { size, dealerMoves, shuffles } = dealAt(rules, round, state.stack.length);
  const dealer = dealerMoves ? seatAfter(rules.ruleset, dealerOf(recorder)) : dealerOf(recorder);
  // Where the deal passes only with the deck, the shuffle is what names the new dealer.
  if (rules.options.dealerMoves === 'each-hand')
    recorder.record({ type: 'DealPassed', seat: dealer });
  if (shuffles) shuffle(recorder, dealer, 'deck', deck.cards);
  dealRound(recorder, size);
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

/** Deals every seat its hand, from the dealer's left. */
function dealRound(recorder: Recorder, count: number): void {
  const { ruleset, options } = recorder.rules;
  const leader = seatAfter(ruleset, dealerOf(recorder));
  for (const offset of range(ruleset.seats))
    deal(recorder, (leader + offset) % ruleset.seats, count);
  if (options.exchange) recorder.record({ type: 'ExchangeBegan' });
  else giveLead(recorder);
}

function deal(recorder: Recorder, seat: number, count: number): void {
  if (count === 0) return;
  recorder.record({ type: 'CardsDealt', seat, count, cards: recorder.state.stack.slice(0, count) });
}
