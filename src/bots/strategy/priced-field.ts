import {
  type Action,
  type Hole,
  type HoleId,
  type Marbles,
  type Route,
  type Rules,
} from '../../engine/index.js';
import { Field, type Marble } from '../../engine/moves/field.js';
import { ignoresBlockers, sweepsBy } from '../../engine/rules/faces.js';
import type { PricedAbility } from './priced-ability.js';
import { type Prices, pricesOf } from './prices.js';

/** The worth of a play that is not allowed, which loses every comparison. */
export const BARRED = -Infinity;
/** The turns that a forced discard costs. It is under 1, since its player gives up their worst card. */
const LOST_PLAY = 0.5;
/** How much a threat to a rival counts against one to ourselves: the rival moves first. */
const MENACE = 0.5;

/** The engine's field with a price on everything, in turns. It knows no rule of movement itself. */
export class PricedField {
  readonly field: Field;
  readonly prices: Prices;
  readonly seats: number;
  readonly teams: number;
  /** How many plays have been priced. It measures work, where a clock would not be repeatable. */
  work = 0;
  /** What a rival's loss is worth, where it helps the other rivals too. */
  private readonly rivalry: number;

  constructor(rules: Rules, marbles: Marbles, fresh: readonly HoleId[] = []) {
    this.field = new Field(rules, marbles, fresh);
    this.prices = pricesOf(rules);
    this.seats = rules.ruleset.seats;
    this.teams = rules.ruleset.teams;
    this.rivalry = 1 / (this.teams - 1);
  }

  isTeamHome(team: number): boolean {
    for (let seat = team; seat < this.seats; seat += this.teams) {
      if (!this.field.isFinished(seat)) return false;
    }
    return true;
  }

  /** The team that is home and has not conceded, if there is one. */
  winner(conceded: readonly number[]): number | null {
    for (let team = 0; team < this.teams; team++) {
      if (this.isTeamHome(team) && !conceded.includes(team)) return team;
    }
    return null;
  }

  /** How many turns a team that has just moved is ahead of the mean of its rivals. */
  leadOf(team: number, countsRisk = true): number {
    let lead = 0;
    for (const own of this.field.marbles) {
      for (const marble of own) {
        const cost = this.costOf(marble);
        const risk = countsRisk ? this.burdenOf(marble) - cost : 0;
        if (marble.team === team) lead -= cost + risk;
        else lead += (cost + MENACE * risk) / (this.teams - 1);
      }
    }
    return lead;
  }

  /** What it is worth to keep a card for later. */
  keepOf(card: PricedAbility): number {
    return card.keep;
  }

  costOf(marble: Marble): number {
    return this.costAt(marble, this.spotOf(marble.seat, marble.hole, marble.isFresh));
  }

  /** A marble's cost and risk together. */
  burdenOf(marble: Marble): number {
    return this.burdenAt(marble, marble.hole, marble.isFresh);
  }

  /** What a team gains if a marble that bears `burden` takes a route, or `BARRED`. */
  gainOfTrip(team: number, marble: Marble, burden: number, route: Route, action: Action): number {
    const { field, prices } = this;
    this.work++;
    if (field.obstacleOn(marble, route, ignoresBlockers(action))) return BARRED;
    const [sweeps, starts] = [sweepsBy(action), action.kind === 'start'];
    let gain = this.weightOf(marble, team) * (burden - this.burdenAt(marble, route.end, starts));
    if (!sweeps && !field.marbleIn(route.end)) return gain;
    for (const victim of field.victimsOf(marble, route, sweeps))
      gain += this.gainOfJump(team, victim, prices.rules.board.camp(victim.seat).base);
    const promoted = field.promotedBy(marble, route);
    if (!promoted) return gain;
    const { entrance } = prices.rules.board.camp(promoted.seat);
    return gain + this.gainOfJump(team, promoted, entrance);
  }

  gainOfSwap(team: number, one: Marble, other: Marble): number {
    this.work++;
    return this.gainOfJump(team, one, other.hole) + this.gainOfJump(team, other, one.hole);
  }

  /** What a seat's team gains when another seat has to discard. */
  gainOfDiscardBy(loser: number, seat: number): number {
    return LOST_PLAY * (loser % this.teams === seat % this.teams ? -1 : this.rivalry);
  }

  spotOf(seat: number, hole: Hole, isFresh: boolean): number {
    const { spots, size } = this.prices;
    return isFresh ? size : (spots[seat * size + hole.index] ?? 0);
  }

  /** The turns that a marble at a spot loses if it is captured. */
  stakeAt(spot: number): number {
    return this.prices.costInBase - (this.prices.cost[spot] ?? 0);
  }

  /** How likely the opponents are to capture a marble in a hole, which is at this spot. */
  threatTo({ team }: Marble, hole: Hole, spot: number): number {
    const { safe, threat, size } = this.prices;
    if (safe[spot] === 1) return 0;
    let chance = 0;
    for (let rival = 0; rival < this.seats; rival++) {
      if (rival % this.teams === team) continue;
      const row = this.spotOf(rival, hole, false) * (size + 1);
      let fromBase = 0;
      for (const other of this.field.marblesOf(rival)) {
        const reach = threat[row + this.spotOf(rival, other.hole, other.isFresh)] ?? 0;
        // A full base is no more of a threat than one marble in it.
        if (other.hole.kind === 'base') fromBase = reach;
        else chance += reach;
      }
      chance += fromBase;
    }
    return chance;
  }

  protected costAt(_marble: Marble, spot: number): number {
    return this.prices.cost[spot] ?? 0;
  }

  protected riskAt(marble: Marble, hole: Hole, spot: number): number {
    return this.threatTo(marble, hole, spot) * this.stakeAt(spot);
  }

  private burdenAt(marble: Marble, hole: Hole, isFresh: boolean): number {
    const spot = this.spotOf(marble.seat, hole, isFresh);
    return this.costAt(marble, spot) + this.riskAt(marble, hole, spot);
  }

  private gainOfJump(team: number, marble: Marble, to: Hole): number {
    const after = this.costAt(marble, this.spotOf(marble.seat, to, false));
    return this.weightOf(marble, team) * (this.costOf(marble) - after);
  }

  private weightOf(marble: Marble, team: number): number {
    return marble.team === team ? 1 : -this.rivalry;
  }
}
