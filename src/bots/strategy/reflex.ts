import { MARBLES_PER_SEAT, type Route } from '../../engine/index.js';
import { BARRED, seatOf, type Sketch } from './sketch.js';
import type { Reach } from './terrain.js';

const NONE = -1;

/**
 * How every seat plays in an imagined game: at once, by what a move gains for the marbles that it
 * touches. It is a little narrower than the rules (a seven has at most two parts, and a play is
 * never declined), which is safe because the move that a bot makes always comes from the engine.
 */
export class Reflex {
  /** Whether the last `play` moved a marble, rather than giving up its card. */
  hasMoved = false;

  private readonly rivalry: number;
  private readonly helpsEarly: boolean;
  private readonly movers: number[] = [];
  /** By marble: its cost and risk where it stands. */
  private readonly burdens: Float64Array;
  private readonly partGains: number[] = [];
  private readonly partRoutes: (Route | null)[] = [];

  // The best play so far. These are fields so that a turn allocates nothing.
  private gain = 0;
  private spent = NONE;
  private marble = NONE;
  private route: Route | null = null;
  private second = NONE;
  private secondRoute: Route | null = null;

  constructor(private readonly sketch: Sketch) {
    this.rivalry = 1 / (sketch.teams - 1);
    this.helpsEarly = sketch.terrain.rules.duty === 'own-play-first';
    this.burdens = new Float64Array(sketch.seats * MARBLES_PER_SEAT);
  }

  /** Plays one of `hand` for a seat, and gives its index: with no play, the least worth keeping. */
  play(seat: number, hand: readonly Reach[]): number {
    const isFinished = this.sketch.isFinished(seat);
    this.gain = BARRED;
    this.spent = NONE;
    if (!isFinished) this.consider(seat, hand, true);
    if (this.spent === NONE && (isFinished || this.helpsEarly)) {
      for (
        let mate = seat % this.sketch.teams;
        mate < this.sketch.seats;
        mate += this.sketch.teams
      ) {
        if (mate !== seat) this.consider(mate, hand, isFinished);
      }
    }
    const reach = hand[this.spent];
    this.hasMoved = reach !== undefined;
    if (!reach) return cheapestIn(hand);
    this.carryOut(reach);
    return this.spent;
  }

  private consider(seat: number, hand: readonly Reach[], mayStart: boolean): void {
    const { sketch, movers, burdens } = this;
    movers.length = 0;
    let takesBase = mayStart;
    for (let marble = seat * MARBLES_PER_SEAT; seatOf(marble) === seat; marble++) {
      if (sketch.isInBase(marble)) {
        if (!takesBase) continue;
        takesBase = false;
      }
      movers.push(marble);
      burdens[marble] = sketch.costOf(marble) + sketch.riskOf(marble);
    }
    for (let index = 0; index < hand.length; index++) {
      const reach = hand[index];
      if (!reach || hand.indexOf(reach) < index) continue;
      if (reach.splits) this.considerSplits(index, reach);
      if (reach.swaps) this.considerSwaps(index, reach, seat);
      for (const marble of movers) {
        for (const route of this.routesOf(marble, reach.routes)) {
          this.offer(this.gainOf(marble, route, reach) - reach.keep, index, marble, route);
        }
      }
    }
  }

  private considerSplits(index: number, reach: Reach): void {
    const { movers, partGains, partRoutes } = this;
    const most = reach.steps - 1;
    let at = 0;
    for (const marble of movers) {
      for (let steps = 0; steps < most; steps++, at++) {
        partGains[at] = BARRED;
        partRoutes[at] = null;
        for (const route of this.routesOf(marble, reach.parts[steps] ?? [])) {
          const gain = this.gainOf(marble, route, reach);
          if (gain <= (partGains[at] ?? BARRED)) continue;
          partGains[at] = gain;
          partRoutes[at] = route;
        }
      }
    }
    for (let one = 0; one < movers.length; one++) {
      for (let other = one + 1; other < movers.length; other++) {
        for (let steps = 0; steps < most; steps++) {
          const here = one * most + steps;
          const there = other * most + most - 1 - steps;
          const route = partRoutes[here];
          const rest = partRoutes[there];
          if (!route || !rest || route.end === rest.end) continue;
          const gain = (partGains[here] ?? 0) + (partGains[there] ?? 0) - reach.keep;
          this.offer(gain, index, movers[one] ?? NONE, route, movers[other], rest);
        }
      }
    }
  }

  private considerSwaps(index: number, { swaps, keep }: Reach, seat: number): void {
    const { sketch } = this;
    const count = sketch.seats * MARBLES_PER_SEAT;
    const shift = (marble: number, to: number): number =>
      (sketch.costOf(marble) - sketch.costOf(marble, sketch.holeOf(to))) *
      (sketch.teamOf(marble) === seat % sketch.teams ? 1 : -this.rivalry);
    for (let one = 0; one < count; one++) {
      if (!this.isLoose(one)) continue;
      for (let other = one + 1; other < count; other++) {
        const isTrade = (seatOf(one) === seat) !== (seatOf(other) === seat);
        if (!this.isLoose(other) || !(isTrade || swaps === 'any-two')) continue;
        this.offer(shift(one, other) + shift(other, one) - keep, index, one, null, other);
      }
    }
  }

  private isLoose(marble: number): boolean {
    const { sketch } = this;
    return !sketch.isInBase(marble) && !sketch.isHome(marble) && !sketch.isOnOwnStart(marble);
  }

  private routesOf(marble: number, byPlace: Reach['routes']): readonly Route[] {
    return byPlace[seatOf(marble) * this.sketch.terrain.size + this.sketch.holeOf(marble)] ?? [];
  }

  private gainOf(marble: number, route: Route, { sweeps }: Reach): number {
    const { sketch } = this;
    const spoils = sketch.spoilsOf(marble, route, sweeps);
    if (spoils === BARRED) return BARRED;
    const burden = sketch.costOf(marble, route.end.index) + sketch.riskOf(marble, route.end.index);
    return (this.burdens[marble] ?? 0) - burden + spoils * this.rivalry;
  }

  private offer(
    gain: number,
    spent: number,
    marble: number,
    route: Route | null,
    second: number = NONE,
    secondRoute: Route | null = null,
  ): void {
    if (gain <= this.gain) return;
    this.gain = gain;
    this.spent = spent;
    this.marble = marble;
    this.route = route;
    this.second = second;
    this.secondRoute = secondRoute;
  }

  private carryOut({ sweeps }: Reach): void {
    const { sketch, marble, route, second, secondRoute } = this;
    if (route) sketch.travel(marble, route, sweeps);
    else sketch.swap(marble, second);
    if (secondRoute) sketch.travel(second, secondRoute, sweeps);
  }
}

function cheapestIn(hand: readonly Reach[]): number {
  let cheapest = 0;
  for (let index = 1; index < hand.length; index++) {
    if ((hand[index]?.keep ?? 0) < (hand[cheapest]?.keep ?? 0)) cheapest = index;
  }
  return cheapest;
}
