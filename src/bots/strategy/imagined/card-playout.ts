import {
  cardsToDraw,
  dealAt,
  drawsExtraCard,
  nextRound,
  nextTurn,
} from '../../../engine/flow/turn-order.js';
import type { LegalMove, Uniform } from '../../../engine/index.js';
import { foldsWhenStuck } from '../../../engine/moves/duties.js';
import type { Sequel } from '../../../engine/rules/faces.js';
import { sequelOf } from '../../../engine/rules/rules.js';
import { receiverOf } from '../../../engine/rules/ruleset.js';
import { nth } from '../../../lib/lists.js';
import type { Decision } from '../decision.js';
import type { LearnedField } from '../learned/learned-field.js';
import type { PricedAbility } from '../priced-ability.js';
import { pricedAbilityOf } from '../prices.js';
import { seeded, seedFrom } from '../seeded.js';
import { bestGiftIn } from './gifts.js';
import { NO_PLAY } from './greedy-player.js';
import { type Deal, HiddenCards, shuffled } from './hidden-cards.js';
import { Playout, take } from './playout.js';

/** Where hands are filled up and so never end, a playout goes round the table this many times. */
const ROUNDS_WITH_REFILLS = 3;

/** It follows deals, exchanges, refills, folds, extra cards and forced discards. */
export class CardPlayout extends Playout {
  private readonly hidden: HiddenCards;

  // The guess.
  private deal: Deal = { hands: [], stack: [] };
  private gifts: readonly number[] = [];
  private seed = 0;

  // The table of the playout that is under way.
  private stack: readonly PricedAbility[] = [];
  private luck: Uniform = seeded(0);
  private drawn = 0;
  private stackSize = 0;
  private dealer = 0;
  /** The place in the list of deals of the next hand. */
  private round = 0;
  private due: 'play' | 'extra-card' | 'discard' | 'deal' = 'play';

  constructor(decision: Decision, priced: LearnedField) {
    super(decision, priced);
    this.hidden = new HiddenCards(decision, priced.prices);
  }

  guess(below: Uniform): void {
    this.deal = this.hidden.deal(below);
    this.seed = seedFrom(below);
    if (this.decision.view.turn === null) this.gifts = this.giftsFrom(this.deal.hands);
  }

  begin(move: LegalMove): void {
    const { view, seat, hand } = this.decision;
    const { field, prices } = this.priced;
    this.hands = this.deal.hands.map((cards) => [...cards]);
    [this.stack, this.stackSize, this.drawn] = [this.deal.stack, view.stackSize, 0];
    [this.seat, this.turns, this.dealer] = [seat, 0, view.dealer ?? 0];
    this.round = nextRound(prices.rules, view.handsDealt || null, view.stackSize);
    this.luck = seeded(this.seed);

    const index = hand.indexOf(move.card ?? '');
    if (move.kind === 'give') return this.exchange(this.gifts.with(seat, index));
    if (move.kind === 'fold') this.hands[seat] = [];
    else if (!view.bonus) take(nth(this.hands, seat), index);
    field.enact(move);
    this.goOn(move.card ? sequelOf(pricedAbilityOf(prices, move.card).ability, move) : undefined);
  }

  step(): void {
    const { greedy, seat, due } = this;
    if (due === 'deal') return this.dealAgain();
    if (due === 'extra-card') {
      greedy.play(seat, this.fill([], 1), true);
      return this.goOn(greedy.sequel);
    }
    const hand = nth(this.hands, seat);
    const index = due === 'discard' ? NO_PLAY : greedy.play(seat, hand);
    if (index !== NO_PLAY) take(hand, index);
    else if (due === 'play' && foldsWhenStuck(this.priced.prices.rules, false)) hand.length = 0;
    else take(hand, this.cheapestIn(hand));
    this.goOn(index === NO_PLAY ? undefined : greedy.sequel);
  }

  /** The end of a hand is the best place to judge: no card is hidden, and the next deal is only luck. */
  protected isFarEnough(): boolean {
    const { seats, prices } = this.priced;
    if (prices.rules.options.refill === 'never') return this.due === 'deal';
    return this.turns >= ROUNDS_WITH_REFILLS * seats;
  }

  /** Between hands, each seat is owed cards of no special worth. */
  protected worthOfHands(): number[] {
    const { priced, round, stackSize } = this;
    const owed = this.due === 'deal' ? dealAt(priced.prices.rules, round, stackSize).size : 0;
    return this.hands.map((hand) =>
      hand.reduce((sum, card) => sum + priced.keepOf(card), owed * priced.model.meanKeep),
    );
  }

  private goOn(sequel: Sequel | undefined): void {
    if (drawsExtraCard(sequel, this.stackSize)) return void (this.due = 'extra-card');
    const { seats, prices } = this.priced;
    this.turns++;
    this.refill(nth(this.hands, this.seat));
    const next = nextTurn(this.hands, this.seat, sequel);
    this.due = next ? (next.mustDiscard ? 'discard' : 'play') : 'deal';
    if (!next && dealAt(prices.rules, this.round, this.stackSize).dealerMoves) this.dealer++;
    this.seat = next?.seat ?? (this.dealer + 1) % seats;
  }

  private refill(hand: PricedAbility[]): void {
    const { rules, all } = this.priced.prices;
    this.fill(hand, hand.length + cardsToDraw(rules, hand.length));
    if (this.stackSize < 0) this.stackSize += all.length - this.hands.flat().length;
  }

  private dealAgain(): void {
    const { rules, all } = this.priced.prices;
    const { size, shuffles } = dealAt(rules, this.round, this.stackSize);
    if (shuffles)
      [this.stack, this.stackSize, this.drawn] = [shuffled(all, this.luck), all.length, 0];
    this.round = (this.round + 1) % rules.options.deals.length;
    for (const hand of this.hands) this.fill(hand, size);
    this.due = 'play';
    if (rules.options.exchange) this.exchange(this.giftsFrom(this.hands));
  }

  private giftsFrom(hands: Deal['hands']): number[] {
    return hands.map((hand, seat) => bestGiftIn(this.priced, seat, hand));
  }

  /** `gifts` has the index of a card in each hand. */
  private exchange(gifts: readonly number[]): void {
    const { hands, priced } = this;
    const given = hands.map((hand, seat) => hand.splice(nth(gifts, seat), 1));
    for (const [seat, cards] of given.entries())
      nth(hands, receiverOf(priced.prices.rules.ruleset, seat)).push(...cards);
    [this.seat, this.due] = [(this.dealer + 1) % priced.seats, 'play'];
  }

  /** Once the discards have been shuffled in, a card is taken to be any card at all. */
  private fill(hand: PricedAbility[], size: number): PricedAbility[] {
    const { all } = this.priced.prices;
    for (; hand.length < size; this.stackSize--)
      hand.push(this.stack[this.drawn++] ?? nth(all, this.luck(all.length)));
    return hand;
  }

  private cheapestIn(hand: readonly PricedAbility[]): number {
    const keeps = hand.map((card) => this.priced.keepOf(card));
    return keeps.indexOf(Math.min(...keeps));
  }
}
