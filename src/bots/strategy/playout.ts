import type { LegalMove, PlayView, Supply, Uniform } from '../../engine/index.js';
import { nth, range, without } from '../../lib/lists.js';
import { positionIn } from './rating.js';
import { Reflex } from './reflex.js';
import { seeded, seedFrom } from './seeded.js';
import type { Sketch } from './sketch.js';
import { type Reach, reachOf } from './terrain.js';

/** One guess at all that a seat cannot see. Every move is tried against the same guesses. */
export interface Guess {
  /** The unseen cards: the other hands in the order of their seats, and then the stack. */
  readonly cards: readonly Reach[];
  /** By seat, so that one seat's extra roll does not change the dice of the others. */
  readonly seeds: readonly number[];
}

/** Imagines how play goes on after a move, knowing only what is in the view. */
export class Playout {
  private readonly reflex: Reflex;
  private readonly seat: number;
  private readonly hand: readonly string[];
  private readonly unseen: readonly Reach[];
  /** Every card of the deck, or every face of a die in order. */
  private readonly all: readonly Reach[];

  constructor(
    private readonly view: PlayView,
    private readonly sketch: Sketch,
  ) {
    const { terrain } = sketch;
    const { turn, hand, bonus } = positionIn(view);
    const seen = new Set([...hand, ...view.discards, bonus]);
    this.reflex = new Reflex(sketch);
    this.seat = turn;
    this.hand = hand;
    this.all = [...terrain.reach.values()];
    this.unseen = (terrain.rules.deck?.cards ?? [])
      .filter((card) => !seen.has(card))
      .map((card) => reachOf(terrain, card));
  }

  guess(below: Uniform): Guess {
    const cards: Reach[] = [];
    for (const card of this.unseen) {
      const at = below(cards.length + 1);
      cards.push(cards[at] ?? card);
      cards[at] = card;
    }
    return { cards, seeds: this.view.handSizes.map(() => seedFrom(below)) };
  }

  /** Plays `turns` more turns on the sketch, which must show the board after `move`. */
  run(move: LegalMove, guess: Guess, turns: number): void {
    const { supply } = this.sketch.terrain.rules;
    const luck = guess.seeds.map(seeded);
    if (supply.kind === 'dice') this.rollOn(supply, move, luck, turns);
    else this.dealOn(supply, move, guess.cards, luck, turns);
  }

  private rollOn(
    supply: Extract<Supply, { kind: 'dice' }>,
    { die }: LegalMove,
    luck: Uniform[],
    turns: number,
  ): void {
    const { all, view, sketch } = this;
    let seat = this.seat;
    let dice: readonly number[] = die === null ? [] : without(view.dice, die);
    let rollsAgain = view.earnedRoll;
    for (let left = turns; ;) {
      const hand = dice.map((pips) => nth(all, pips - 1));
      while (hand.length > 0) {
        this.spend(seat, hand);
        if (!this.reflex.hasMoved) break;
      }
      if (this.hasWon(seat)) return;
      if (!rollsAgain) {
        if (left-- === 0) return;
        seat = (seat + 1) % sketch.seats;
      }
      const roll: number[] = [];
      while (roll.length < supply.count) roll.push(nth(luck, seat)(all.length) + 1);
      dice = roll;
      rollsAgain = supply.earnsRoll(dice);
    }
  }

  private dealOn(
    supply: Exclude<Supply, { kind: 'dice' }>,
    move: LegalMove,
    cards: readonly Reach[],
    luck: Uniform[],
    turns: number,
  ): void {
    const { all, view, sketch } = this;
    const { terrain, seats } = sketch;
    let [seat, dealer, drawn] = [this.seat, view.dealer ?? 0, 0];
    // Past the end of the stack, a card of the next deck is taken to be any card at all.
    const draw = (to: number): Reach => cards[drawn++] ?? nth(all, nth(luck, to)(all.length));
    const deal = (to: number, count: number): Reach[] => {
      const hand: Reach[] = [];
      while (hand.length < count) hand.push(draw(to));
      return hand;
    };
    const own = this.hand
      .filter((card) => card !== move.card)
      .map((card) => reachOf(terrain, card));
    let hands = view.handSizes.map((size, each) => (each === seat ? own : deal(each, size)));
    let played = move.card === null || move.kind === 'discard' ? null : reachOf(terrain, move.card);

    for (let left = turns; ; left--) {
      while (played?.drawsCard && !this.hasWon(seat)) played = this.spend(seat, [draw(seat)]);
      if (left === 0 || this.hasWon(seat)) return;
      if (supply.kind === 'refill' && hands[seat]?.length === 0) {
        hands[seat] = deal(seat, supply.handSize);
      }
      seat = (seat + 1) % seats;
      if (supply.kind === 'rounds' && hands[seat]?.length === 0) {
        const isNewDeck = cards.length - drawn < seats;
        if (isNewDeck) [dealer, drawn] = [(dealer + 1) % seats, cards.length];
        const size = nth(supply.deals, isNewDeck ? 0 : 1);
        hands = range(seats).map((each) => deal(each, size));
        seat = (dealer + 1) % seats;
      }
      played = this.spend(seat, nth(hands, seat));
    }
  }

  /** Takes one card or die from `hand`, and gives it unless it was discarded. */
  private spend(seat: number, hand: Reach[]): Reach | null {
    const index = this.reflex.play(seat, hand);
    const spent = nth(hand, index);
    hand[index] = nth(hand, hand.length - 1);
    hand.pop();
    return this.reflex.hasMoved ? spent : null;
  }

  private hasWon(seat: number): boolean {
    const team = seat % this.sketch.teams;
    return this.sketch.isTeamHome(team) && !this.view.conceded.includes(team);
  }
}
