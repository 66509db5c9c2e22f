import type { Prices } from '../prices.js';
import type { Ways } from './ways.js';

export const SEAT_FEATURES = 24;

/** Describes where one seat's marbles are, as if they were alone on the board. */
export class SeatFeatures {
  private readonly features = new Float64Array(SEAT_FEATURES);
  /** The spots of the marbles: those in the home from its far end, and then the nearest to it. */
  private readonly inOrder: Uint8Array;
  /** By spot: its place in that order. */
  private readonly ranks: Float64Array;

  constructor(
    private readonly prices: Prices,
    private readonly ways: Ways,
  ) {
    this.inOrder = new Uint8Array(ways.homeSize);
    this.ranks = prices.cost.map((cost, spot) => (this.isHome(spot) ? -spot : cost));
  }

  /** The next call overwrites what this one gives. */
  of(spots: Uint8Array): Float64Array {
    const { features, prices, ways } = this;
    const { home, homeSize, base, start, turnsTo } = ways;
    const { cost, costInBase, size, rules } = prices;
    const inOrder = this.sort(spots);
    for (let at = 0; at < 8; at++) features[at] = 0;

    let settled = 0;
    while (inOrder[settled] === home + homeSize - 1 - settled) settled++;
    let open = homeSize - settled;
    let loose = 0;
    let abroad = 0;
    let inBase = 0;
    let onStart = 0;
    let playable = 0;
    let homing = 0;
    let atStake = 0;
    let ahead = 0;
    for (let place = settled; place < homeSize; place++) {
      const spot = inOrder[place] ?? 0;
      const turns = (turnsTo[homeSize - 1 - place]?.[spot] ?? 0) / costInBase;
      features[Math.min(3, place - settled)] = Math.min(2, turns);
      playable |= ways.playable[open]?.[spot] ?? 0;
      homing |= ways.homing[open]?.[spot] ?? 0;
      if (this.isHome(spot)) {
        loose++;
        if (!rules.options.jumpInHome) open = spot - home;
      } else if (spot === base) inBase++;
      else {
        const done = 1 - (cost[spot] ?? 0) / costInBase;
        features[4 + Math.min(2, abroad++)] = done;
        atStake += done;
        ahead += 4 * done * (1 - done);
        if (spot === start || spot === size) onStart = 1;
        if (spot === rules.board.centre?.index) features[7] = 1;
      }
    }

    const left = homeSize - settled;
    features[8] = atStake;
    features[9] = ahead / 2;
    features[10] = inBase / 2;
    features[11] = abroad / 2;
    features[12] = loose / 2;
    features[13] = (left - open) / 2;
    features[14] = Number(abroad === 0 && inBase > 0);
    features[15] = Number(abroad === 1);
    features[16] = Number(inBase === 0);
    features[17] = Number(abroad + inBase === 0);
    features[18] = Number(open === 0 && abroad + inBase > 0);
    features[19] = Number(left === 1);
    features[20] = settled / 2;
    features[21] = onStart;
    features[22] = 2 * (1 - this.shareOf(playable));
    features[23] = 4 * this.shareOf(homing);
    return features;
  }

  private isHome(spot: number): boolean {
    return spot >= this.ways.home && spot < this.ways.home + this.ways.homeSize;
  }

  private sort(spots: Uint8Array): Uint8Array {
    const { inOrder, ranks } = this;
    for (let next = 0; next < spots.length; next++) {
      const spot = spots[next] ?? 0;
      let at = next;
      for (; at > 0 && comesBefore(ranks, spot, inOrder[at - 1] ?? 0); at--)
        inOrder[at] = inOrder[at - 1] ?? 0;
      inOrder[at] = spot;
    }
    return inOrder;
  }

  /** The share of the deck, or of a die's sides, that is of these kinds. */
  private shareOf(bits: number): number {
    const { kinds } = this.prices;
    let share = 0;
    for (let rest = bits; rest !== 0; rest &= rest - 1)
      share += kinds[31 - Math.clz32(rest & -rest)]?.share ?? 0;
    return share;
  }
}

function comesBefore(ranks: Float64Array, one: number, other: number): boolean {
  return ((ranks[one] ?? 0) - (ranks[other] ?? 0) || one - other) < 0;
}
