import { swapsFor } from '../../../engine/actions/swap.js';
import type { Action, Route } from '../../../engine/index.js';
import { dutyRankOf, hasDiceDuties, marblesToHelp } from '../../../engine/moves/duties.js';
import type { Field, Marble } from '../../../engine/moves/field.js';
import { movesAnyone, routesFor } from '../../../engine/moves/plays.js';
import { ignoresBlockers, type Sequel, sweepsBy } from '../../../engine/rules/faces.js';
import { noItem, nth } from '../../../lib/lists.js';
import { anySplit, bestPair, type Leg } from './quick-splits.js';
import type { HandPlanner } from './hand-planner.js';
import type { PricedAbility } from '../priced-ability.js';
import { BARRED, type PricedField } from '../priced-field.js';

/** What `play` gives when nothing in the hand has a play. */
export const NO_PLAY = -1;
/** More than any play gains, so that a play which meets a duty comes before all that do not. */
const DUTY = 1e6;

/** With a planner, a play that gains this many turns less than another at once may still be the better. */
const SLACK = 3;

type Choice =
  | {
      readonly kind: 'trip';
      readonly marble: Marble;
      readonly action: Action;
      readonly route: Route;
    }
  | { readonly kind: 'split'; readonly legs: readonly Leg[]; readonly sweeps: boolean }
  | { readonly kind: 'swap'; readonly one: Marble; readonly other: Marble }
  | { readonly kind: 'word'; readonly then: Sequel };

/**
 * How every seat plays in an imagined game: by what a move gains for the marbles that it touches and,
 * with a planner, by what the next card could then do. Each play is legal, but not each legal one is
 * weighed: a split has more than two parts only if nothing else can be played, and no play is declined.
 */
export class GreedyPlayer {
  /** What follows the last play that was made. */
  sequel: Sequel | undefined;
  private readonly field: Field;
  private readonly hasDuties: boolean;

  // The turn that is being weighed, and its best play so far.
  private seat = 0;
  private team = 0;
  private movers: readonly Marble[] = [];
  private hand: readonly PricedAbility[] = [];
  /** What a play must gain at once to be worth a closer look. */
  private bar = BARRED;
  private gain = BARRED;
  private spent = NO_PLAY;
  private choice: Choice | null = null;

  constructor(
    private readonly priced: PricedField,
    private readonly planner?: HandPlanner,
  ) {
    this.field = priced.field;
    this.hasDuties = hasDiceDuties(priced.field.rules);
  }

  /** Plays one of `hand` for a seat, and gives its index. An extra card may not help a teammate. */
  play(seat: number, hand: readonly PricedAbility[], isExtra = false): number {
    const { field } = this;
    this.sequel = undefined;
    this.weigh(seat, field.moversOf(seat), hand);
    if (this.spent === NO_PLAY) {
      const forced = this.playAnySplit(seat, hand);
      if (forced !== NO_PLAY) return forced;
      const helped = marblesToHelp(field, seat, isExtra);
      if (helped.length > 0) this.weigh(seat, helped, hand);
    }
    if (this.choice) this.carryOut(this.choice, nth(hand, this.spent));
    return this.spent;
  }

  /** The turns that a seat would gain by playing a card now, or 0 if it could not. */
  worthOf(seat: number, card: PricedAbility): number {
    this.weigh(seat, this.field.moversOf(seat), [card]);
    return this.choice ? this.gain + this.priced.keepOf(card) : 0;
  }

  private weigh(seat: number, movers: readonly Marble[], hand: readonly PricedAbility[]): void {
    const { priced } = this;
    this.seat = seat;
    this.team = seat % priced.teams;
    this.movers = movers;
    this.hand = hand;
    this.bar = this.gain = BARRED;
    this.spent = NO_PLAY;
    this.choice = null;
    let lastInBase = -1;
    for (const marble of movers) {
      if (marble.hole.kind === 'base') {
        // Only the first marble in a base has routes.
        if (lastInBase === marble.seat) continue;
        lastInBase = marble.seat;
      }
      if (this.field.isSettled(marble)) continue;
      const burden = priced.burdenOf(marble);
      for (let index = 0; index < hand.length; index++) {
        const card = hand[index] ?? noItem(index);
        if (hand.indexOf(card) === index)
          this.weighTrips(index, priced.keepOf(card), card.trips, marble, burden);
      }
    }
    for (let index = 0; index < hand.length; index++) {
      const card = hand[index] ?? noItem(index);
      if (hand.indexOf(card) < index) continue;
      const keep = priced.keepOf(card);
      if (card.splits.length > 0) this.weighSplits(index, keep, card);
      if (card.pushes.length > 0) this.weighPushes(index, keep, card);
      if (card.swaps) this.weighSwaps(index, keep);
      if (card.ability.words.length > 0) this.weighWords(index, keep, card);
    }
  }

  private weighTrips(
    index: number,
    keep: number,
    actions: readonly Action[],
    marble: Marble,
    burden: number,
  ): void {
    const { priced, field, seat, team } = this;
    for (const action of actions) {
      for (const route of routesFor(field, marble, action, seat)) {
        let gain = priced.gainOfTrip(team, marble, burden, route, action) - keep;
        if (this.hasDuties) gain += DUTY * dutyRankOf(field, seat, marble, route.end);
        if (gain > this.bar) this.consider(gain, index, { kind: 'trip', marble, action, route });
      }
    }
  }

  private weighPushes(index: number, keep: number, { pushes }: PricedAbility): void {
    for (const own of this.field.marbles) {
      for (const marble of own) {
        if (marble.hole.kind === 'track')
          this.weighTrips(index, keep, pushes, marble, this.priced.burdenOf(marble));
      }
    }
  }

  private weighSplits(index: number, keep: number, { splits }: PricedAbility): void {
    for (const split of splits) {
      const legs = bestPair(this.priced, this.team, this.movers, split, this.bar + keep);
      if (!legs) continue;
      const gain = legs[0].gain + legs[1].gain - keep;
      this.consider(gain, index, { kind: 'split', legs, sweeps: sweepsBy(split) });
    }
  }

  private weighSwaps(index: number, keep: number): void {
    let [most, best]: [number, Choice | null] = [this.bar, null];
    for (const [one, other] of swapsFor(this.field, this.field.moversOf(this.seat))) {
      const gain = this.priced.gainOfSwap(this.team, one, other) - keep;
      if (gain > most) [most, best] = [gain, { kind: 'swap', one, other }];
    }
    if (best) this.consider(most, index, best);
  }

  /** The next seat is taken to hold cards, as it nearly always does. */
  private weighWords(index: number, keep: number, { ability }: PricedAbility): void {
    const { priced, seat } = this;
    for (const { then } of ability.words) {
      const gain = (then === 'next-discards' ? priced.gainOfDiscardBy(seat + 1, seat) : 0) - keep;
      if (gain > this.bar) this.consider(gain, index, { kind: 'word', then });
    }
  }

  private consider(atOnce: number, spent: number, choice: Choice): void {
    const { field, hand } = this;
    const planner = hand.length > 1 ? this.planner : undefined;
    this.bar = Math.max(this.bar, planner ? atOnce - SLACK : atOnce);
    let gain = atOnce;
    if (planner) {
      const { mark } = field;
      this.carryOut(choice, nth(hand, spent));
      gain += planner.surplusOf(this.seat, hand, spent, 1);
      field.rewind(mark);
    }
    if (gain <= this.gain) return;
    this.gain = gain;
    this.spent = spent;
    this.choice = choice;
  }

  private playAnySplit(seat: number, hand: readonly PricedAbility[]): number {
    for (let index = 0; index < hand.length; index++) {
      const { splits, ability } = nth(hand, index);
      const play = splits.length > 0 && anySplit(this.field, seat, this.movers, ability);
      if (!play) continue;
      this.field.enact(play);
      this.sequel = ability.then;
      return index;
    }
    return NO_PLAY;
  }

  private carryOut(choice: Choice, { ability }: PricedAbility): void {
    const { field } = this;
    this.sequel = choice.kind === 'word' ? choice.then : ability.then;
    if (choice.kind === 'word') return;
    if (choice.kind === 'swap') return field.swap(choice.one, choice.other);
    if (choice.kind === 'split') {
      for (const { marble, route } of choice.legs) field.travel(marble, route, choice.sweeps);
      return;
    }
    // Of the actions that take a marble to one hole, the first is meant.
    const { marble } = choice;
    for (const action of ability.isAmbiguous ? ability.actions : [choice.action]) {
      if (!movesAnyone(action) && !this.movers.includes(marble)) continue;
      for (const route of routesFor(field, marble, action, this.seat)) {
        if (
          route.end === choice.route.end &&
          !field.obstacleOn(marble, route, ignoresBlockers(action))
        )
          return field.travel(marble, route, sweepsBy(action), action.kind === 'start');
      }
    }
  }
}
