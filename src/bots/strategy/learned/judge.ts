import type { Field, Marble } from '../../../engine/moves/field.js';
import { DIE_SIDES } from '../../../engine/rules/rules.js';
import { nth, range } from '../../../lib/lists.js';
import type { LearnedField } from './learned-field.js';
import { TABLE_FEATURES, TERMS } from './model.js';

/** A lead of this many roots of the turns left makes a team e times as likely to win. It fixes the model's unit. */
const SPREAD = 5;
const LONG_CARD = 12;
/** How many of the table's features describe one team. It has as many of its strongest rival, and two leads. */
const OF_A_TEAM = (TABLE_FEATURES - 2) / 2;

/** What the judge last made of a team. Training reads it too. */
export interface TeamReading {
  /** The turns that it needs, with its risks and less its cards. */
  burden: number;
  /** The same by the costs alone, which tells how near the end is. */
  cost: number;
  /** How much it has of each term that is not a card's. */
  readonly terms: Float64Array;
  readonly features: Float64Array;
}

/** Turns the field, as it stands, into each team's chance to win. */
export class Judge {
  readonly teams: readonly TeamReading[];
  /** The lead, in turns, that was worth a factor of e in the last judgement. */
  spread = 1;

  constructor(private readonly priced: LearnedField) {
    this.teams = range(priced.teams).map(() => ({
      burden: 0,
      cost: 0,
      terms: new Float64Array(TERMS.firstOfCard),
      features: new Float64Array(TABLE_FEATURES),
    }));
  }

  /** `next` is the seat to play, and `held` is what each seat's cards are worth. Those in `conceded` have no chance. */
  chances(next: number, held: readonly number[], conceded: readonly number[]): number[] {
    const { priced, teams } = this;
    const out = conceded.length < teams.length ? conceded : [];
    const winner =
      priced.winner(out) ?? (out.length === teams.length - 1 ? lastIn(teams, out) : null);
    if (winner !== null) return teams.map((_, team) => Number(team === winner));

    let least = Infinity;
    for (let team = 0; team < teams.length; team++) {
      const { cost } = this.read(team, next, held);
      if (cost < least && !out.includes(team)) least = cost;
    }
    this.spread = SPREAD * Math.sqrt(least);
    return sharesByOdds(
      teams.map((_, team) => (out.includes(team) ? -Infinity : this.oddsOf(team, out))),
    );
  }

  /** The logarithm of a team's odds. */
  private oddsOf(team: number, out: readonly number[]): number {
    const { teams, spread } = this;
    const { burden, features } = nth(teams, team);
    let [strongest, total]: [TeamReading | null, number] = [null, 0];
    for (let other = 0; other < teams.length; other++) {
      if (other === team || out.includes(other)) continue;
      const rival = nth(teams, other);
      total += rival.burden;
      if (!strongest || rival.burden < strongest.burden) strongest = rival;
    }
    for (let at = 0; at < OF_A_TEAM; at++) features[OF_A_TEAM + at] = strongest?.features[at] ?? 0;
    features[2 * OF_A_TEAM] = ((strongest?.burden ?? 0) - burden) / spread;
    features[2 * OF_A_TEAM + 1] = (total / (teams.length - 1 - out.length) - burden) / spread;
    return this.priced.model.table.outputFor(features) - burden / spread;
  }

  private read(team: number, next: number, held: readonly number[]): TeamReading {
    const { priced } = this;
    const { field, seats, teams, model } = priced;
    const { cost: costs, costInBase, fullHome } = model.prices;
    const reading = nth(this.teams, team);
    const { terms, features } = reading;
    let burden = 0;
    let cost = 0;
    let most = 0;
    let least = Infinity;
    let finished = 0;
    let stake = 0;
    let mostStake = 0;
    let stakeAtRisk = 0;
    let marblesAtRisk = 0;
    let abroad = 0;
    let inBase = 0;
    let waiting = 0;
    let blocked = 0;
    let cards = 0;
    for (let seat = team; seat < seats; seat += teams) {
      const need = priced.needOfSeat(seat);
      burden += need;
      cards += held[seat] ?? 0;
      most = Math.max(most, need);
      least = Math.min(least, need);
      waiting += ((seat - next + seats) % seats) / seats;
      let own = -fullHome;
      for (const marble of field.marblesOf(seat)) {
        const { hole } = marble;
        const spot = priced.spotOf(seat, hole, marble.isFresh);
        own += costs[spot] ?? 0;
        if (hole.kind === 'base') inBase++;
        if (hole.kind === 'base' || hole.kind === 'home') continue;
        const threat = priced.threatTo(marble, hole, spot);
        const loss = priced.stakeAt(spot);
        abroad++;
        stake += loss;
        mostStake = Math.max(mostStake, loss);
        stakeAtRisk += threat * loss;
        marblesAtRisk += threat;
        blocked += hindranceOf(field, marble);
      }
      if (field.isFinished(seat)) finished++;
      else cost += Math.max(0, own) + 1;
    }

    terms[TERMS.stakeAtRisk] = stakeAtRisk;
    terms[TERMS.marblesAtRisk] = marblesAtRisk;
    terms[TERMS.waiting] = waiting;
    terms[TERMS.blocked] = blocked;
    for (let at = 0; at < terms.length; at++) burden += (terms[at] ?? 0) * (model.terms[at] ?? 0);

    const members = seats / teams;
    features[0] = cost / (2 * costInBase * members);
    features[1] = 2 / (1 + (2 * cost) / costInBase);
    features[2] = (2 * stakeAtRisk) / costInBase;
    features[3] = stake / (costInBase * members);
    features[4] = abroad / (2 * members);
    features[5] = inBase / (2 * members);
    features[6] = finished / members;
    features[7] = (most - least) / (2 * costInBase);
    features[8] = (2 * waiting) / members - 1;
    features[9] = blocked;
    features[10] = cards / ((costInBase / 2) * members);
    features[11] = mostStake / costInBase;
    reading.burden = burden - cards;
    reading.cost = cost;
    return reading;
  }
}

/** How near a marble is to one that it may not pass: from 0 if none is within a long move, to 1. */
function hindranceOf(field: Field, marble: Marble): number {
  const { board, deck } = field.rules;
  const reach = deck ? LONG_CARD : DIE_SIDES;
  const steps = Math.min(reach, board.stepsToEntrance(marble.seat, marble.hole));
  const route = steps > 0 && board.straight(marble.hole, steps)[0];
  const obstacle = route && field.obstacleOn(marble, route);
  return obstacle ? 1 - route.holes.indexOf(obstacle.hole) / reach : 0;
}

/** Turns the logarithms of odds into chances that add up to 1. */
export function sharesByOdds(odds: readonly number[]): number[] {
  const best = Math.max(...odds);
  const weights = odds.map((it) => Math.exp(it - best));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

function lastIn(teams: readonly unknown[], out: readonly number[]): number {
  return teams.findIndex((_, team) => !out.includes(team));
}
