import { foldsWhenStuck } from '../../../engine/moves/duties.js';
import { noItem, nth } from '../../../lib/lists.js';
import type { LearnedField } from '../learned/learned-field.js';
import { keyParts, Memo } from '../learned/memo.js';
import { SPOT_KEYS } from '../learned/model.js';
import type { Ways } from '../learned/ways.js';
import type { PricedAbility } from '../priced-ability.js';

/** What a gain is worth a turn later, since the others may spoil it meanwhile. */
const PATIENCE = 0.8;
const MOST_TRIPS_FOLLOWED = 4;
const KIND_KEYS = keyParts(32, 2);
const DEPTH_KEYS = keyParts(8, 3);

/**
 * Looks for the best order of a seat's next cards: a start before the 4, or two counts that add up to
 * the home. It is an estimate, which moves that seat's marbles as if no others were on the board.
 */
export class HandPlanner {
  private readonly known = new Memo();
  private readonly ways: Ways;
  private readonly spots: Uint8Array;
  private hand: readonly PricedAbility[] = [];

  constructor(private readonly priced: LearnedField) {
    this.ways = priced.model.ways;
    this.spots = new Uint8Array(this.ways.homeSize);
  }

  /**
   * The turns by which the best `depth` plays of a hand beat what those cards usually gain. `spent` is
   * the index of a card to leave out. A finished seat plans for a teammate's marbles.
   */
  surplusOf(seat: number, hand: readonly PricedAbility[], spent: number, depth: number): number {
    this.hand = hand;
    const unplayed = (2 ** hand.length - 1) & ~(spent < 0 ? 0 : 1 << spent);
    const owner =
      this.priced.field.moversOf(seat).find(({ hole }) => hole.kind !== 'home')?.seat ?? seat;
    return this.later(this.priced.readSpots(owner, this.spots), unplayed, depth);
  }

  /** `key` is that of the spots, and `unplayed` has a bit for each card that is left. */
  private later(key: number, unplayed: number, depth: number): number {
    if (unplayed === 0 || depth === 0) return 0;
    const { hand, priced } = this;
    let whole = key + (DEPTH_KEYS[depth] ?? 0);
    for (let at = 0; at < hand.length; at++)
      if (unplayed & (1 << at)) whole += KIND_KEYS[hand[at]?.index ?? 0] ?? 0;
    const known = this.known.get(whole);
    if (!Number.isNaN(known)) return known;

    const need = priced.model.needOf(this.spots, key);
    if (need === 0) return 0;
    let best = -Infinity;
    let tried = 0;
    for (let at = 0; at < hand.length; at++) {
      const card = hand[at] ?? noItem(at);
      if (!(unplayed & (1 << at)) || tried & (1 << card.index)) continue;
      tried |= 1 << card.index;
      const rest = unplayed & ~(1 << at);
      const left = Math.min(this.afterTrip(card, key, rest, depth), this.afterSplit(card, key));
      best = Math.max(best, need - left - priced.keepOf(card));
      if (this.dependsOnOthers(card)) best = Math.max(best, this.later(key, rest, depth - 1));
    }
    return this.known.set(
      whole,
      PATIENCE * (best > -Infinity ? best : -this.lostIfStuck(unplayed)),
    );
  }

  /** The least that the seat can need after spending a card on one marble, less the surplus of the rest. */
  private afterTrip(card: PricedAbility, key: number, rest: number, depth: number): number {
    const { spots, priced, ways } = this;
    const ends = nth(ways.ends, card.index);
    // A wild card has too many plays to follow up, and is best kept to the last anyway.
    const isWild = card.trips.length > MOST_TRIPS_FOLLOWED;
    let least = Infinity;
    for (let marble = 0; marble < spots.length; marble++) {
      const from = spots[marble] ?? 0;
      if (from === ways.base && spots.indexOf(from) < marble) continue;
      for (const end of ends[from] ?? noItem(from)) {
        if (!this.isClear(from, end)) continue;
        const next = this.move(marble, end, key);
        const later = isWild && from !== ways.base ? 0 : this.later(next, rest, depth - 1);
        least = Math.min(least, priced.model.needOf(spots, next) - later);
        spots[marble] = from;
      }
    }
    return least;
  }

  /** The same for a split between two marbles, which is not followed up. */
  private afterSplit({ splits }: PricedAbility, key: number): number {
    let least = Infinity;
    for (const { steps } of splits) {
      for (let first = 1; first < steps; first++)
        least = Math.min(least, this.afterParts(key, 0, first, steps - first));
    }
    return least;
  }

  private afterParts(key: number, firstMarble: number, steps: number, remaining: number): number {
    const { spots } = this;
    const ends = nth(this.ways.walks, steps);
    let least = Infinity;
    for (let marble = firstMarble; marble < spots.length; marble++) {
      const from = spots[marble] ?? 0;
      const end = ends[from]?.[0];
      if (end === undefined || !this.isClear(from, end)) continue;
      const next = this.move(marble, end, key);
      const need =
        remaining > 0
          ? this.afterParts(next, marble + 1, remaining, 0)
          : this.priced.model.needOf(spots, next);
      least = Math.min(least, need);
      spots[marble] = from;
    }
    return least;
  }

  /** Gives the new key. */
  private move(marble: number, end: number, key: number): number {
    const from = this.spots[marble] ?? 0;
    this.spots[marble] = end;
    this.priced.work++;
    return key - (SPOT_KEYS[from] ?? 0) + (SPOT_KEYS[end] ?? 0);
  }

  /** Whether none of the seat's own marbles is at the end of a trip, or bars the way in its home. */
  private isClear(from: number, end: number): boolean {
    const { home, homeSize, start } = this.ways;
    const { size, rules } = this.priced.prices;
    const hole = end === size ? start : end;
    const canBeBarred = end >= home && end < home + homeSize && !rules.options.jumpInHome;
    const first = from >= home && from < end ? from + 1 : home;
    for (let marble = 0; marble < homeSize; marble++) {
      const spot = this.spots[marble] ?? 0;
      if ((spot === size ? start : spot) === hole) return false;
      if (canBeBarred && spot >= first && spot < end) return false;
    }
    return true;
  }

  /** A card whose plays turn on the other marbles is taken to gain what it usually does. */
  private dependsOnOthers({ swaps, pushes, jumps, ability }: PricedAbility): boolean {
    if (pushes.length > 0 || jumps || ability.words.length > 0) return true;
    return swaps && this.spots.some((spot) => spot < this.ways.base);
  }

  private lostIfStuck(unplayed: number): number {
    const { rules } = this.priced.prices;
    const keeps = this.hand.flatMap((card, at) =>
      unplayed & (1 << at) ? this.priced.keepOf(card) : [],
    );
    if (foldsWhenStuck(rules, false)) return keeps.reduce((sum, keep) => sum + keep, 0);
    return rules.options.whenStuck === 'discard' ? Math.min(...keeps) : 0;
  }
}
