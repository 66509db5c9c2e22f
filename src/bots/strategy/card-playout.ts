import {
  cardsToDraw,
  dealAt,
  drawsExtraCard,
  nextRound,
  nextTurn,
} from '../../engine/flow/turn-order.js';
import type { LegalMove, Uniform } from '../../engine/index.js';
import { foldsWhenStuck } from '../../engine/moves/duties.js';
import type { Sequel } from '../../engine/rules/faces.js';
import { sequelOf } from '../../engine/rules/rules.js';
import { receiverOf } from '../../engine/rules/ruleset.js';
import { nth, without } from '../../lib/lists.js';
import type { Decision } from './decision.js';
import { MOST_PLAYS_A_TURN, Playout, take } from './playout.js';
import type { PricedAbility } from './priced-ability.js';
import { NO_PLAY } from './greedy-player.js';
import type { PricedField } from './priced-field.js';
import { pricedAbilityOf } from './prices.js';

/** It follows deals, refills, folds, extra cards and forced discards, but no later exchange. */
export class CardPlayout extends Playout {
  private readonly own: readonly PricedAbility[];
  private readonly unseen: PricedAbility[];
  /** The place in the list of deals of the next hand. */
  private readonly nextRound: number;

  // The table of the playout that is under way.
  private hands: PricedAbility[][] = [];
  private cards: readonly PricedAbility[] = [];
  private luck: readonly Uniform[] = [];
  private drawn = 0;
  private stackSize = 0;
  private dealer = 0;
  private round = 0;

  constructor(decision: Decision, priced: PricedField) {
    super(decision, priced);
    const { view, hand } = decision;
    const { prices } = priced;
    this.own = hand.map((card) => pricedAbilityOf(prices, card));
    this.unseen = [...prices.all];
    for (const card of [...hand, ...view.discards, ...(view.bonus ? [view.bonus] : [])]) {
      const at = this.unseen.indexOf(pricedAbilityOf(prices, card));
      if (at >= 0) this.unseen.splice(at, 1);
    }
    this.nextRound = nextRound(prices.rules, view.handsDealt || null, view.stackSize);
  }

  protected guessCards(below: Uniform): PricedAbility[] {
    const cards: PricedAbility[] = [];
    for (const card of this.unseen) {
      const at = below(cards.length + 1);
      cards.push(cards[at] ?? card);
      cards[at] = card;
    }
    return cards;
  }

  protected playOn(
    move: LegalMove,
    turns: number,
    luck: readonly Uniform[],
    cards: readonly PricedAbility[],
  ): void {
    const paid = move.card === null ? null : pricedAbilityOf(this.priced.prices, move.card);
    this.setTable(move, paid, cards, luck);
    // After an exchange the lead is the dealer's left, as if the dealer had just played.
    let seat = move.kind === 'give' ? this.dealer : this.decision.seat;
    let sequel = paid ? sequelOf(paid.ability, move) : undefined;
    let turnsLeft = turns;
    for (let left = turns * MOST_PLAYS_A_TURN; left > 0 && !this.isOver(); left--) {
      if (drawsExtraCard(sequel, this.stackSize)) {
        sequel = this.playExtra(seat);
        continue;
      }
      if (turnsLeft-- === 0) return;
      this.refill(seat);
      const next = nextTurn(this.hands, seat, sequel);
      seat = next?.seat ?? this.dealAgain();
      sequel = this.takeTurn(seat, next?.mustDiscard ?? false);
    }
  }

  private setTable(
    { kind }: LegalMove,
    paid: PricedAbility | null,
    cards: readonly PricedAbility[],
    luck: readonly Uniform[],
  ): void {
    const { view, seat } = this.decision;
    this.cards = cards;
    this.luck = luck;
    this.drawn = 0;
    this.dealer = view.dealer ?? 0;
    this.round = this.nextRound;
    const own =
      kind === 'fold' ? [] : paid && !view.bonus ? without(this.own, paid) : [...this.own];
    this.hands = view.handSizes.map((size, each) =>
      each === seat ? own : this.fill([], each, size),
    );
    this.stackSize = view.stackSize;
    if (kind !== 'give' || !paid) return;
    // The hands are guesses, so the card that comes back may as well be the receiver's first.
    const theirs = nth(this.hands, receiverOf(view.ruleset, seat));
    own.push(...theirs.splice(0, 1, paid));
  }

  private takeTurn(seat: number, mustDiscard: boolean): Sequel | undefined {
    const hand = nth(this.hands, seat);
    const index = mustDiscard ? NO_PLAY : this.greedy.play(seat, hand);
    if (index !== NO_PLAY) take(hand, index);
    else if (!mustDiscard && foldsWhenStuck(this.priced.prices.rules, false)) hand.length = 0;
    else take(hand, cheapestIn(hand));
    return index === NO_PLAY ? undefined : this.greedy.sequel;
  }

  private playExtra(seat: number): Sequel | undefined {
    this.greedy.play(seat, this.fill([], seat, 1), true);
    return this.greedy.sequel;
  }

  private refill(seat: number): void {
    const { rules, all } = this.priced.prices;
    const hand = nth(this.hands, seat);
    this.fill(hand, seat, hand.length + cardsToDraw(rules, hand.length));
    if (this.stackSize < 0) this.stackSize += all.length - this.hands.flat().length;
  }

  /** Deals the next hand of the list, and gives the seat that leads. */
  private dealAgain(): number {
    const { seats, prices } = this.priced;
    const { size, dealerMoves, shuffles } = dealAt(prices.rules, this.round, this.stackSize);
    if (dealerMoves) this.dealer = (this.dealer + 1) % seats;
    if (shuffles) {
      this.drawn = this.cards.length;
      this.stackSize = prices.all.length;
    }
    this.round = (this.round + 1) % prices.rules.options.deals.length;
    this.hands.forEach((hand, seat) => this.fill(hand, seat, size));
    return (this.dealer + 1) % seats;
  }

  /** Past the end of the guess, a card of the next shuffle is taken to be any card at all. */
  private fill(hand: PricedAbility[], seat: number, size: number): PricedAbility[] {
    const { all } = this.priced.prices;
    for (; hand.length < size; this.stackSize--)
      hand.push(this.cards[this.drawn++] ?? nth(all, nth(this.luck, seat)(all.length)));
    return hand;
  }
}

function cheapestIn(hand: readonly PricedAbility[]): number {
  let cheapest = 0;
  for (let index = 1; index < hand.length; index++) {
    if (nth(hand, index).keep < nth(hand, cheapest).keep) cheapest = index;
  }
  return cheapest;
}
