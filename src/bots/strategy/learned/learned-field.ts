import type { Hole, HoleId, Marbles } from '../../../engine/index.js';
import type { Marble } from '../../../engine/moves/field.js';
import { noItem } from '../../../lib/lists.js';
import type { PricedAbility } from '../priced-ability.js';
import { PricedField } from '../priced-field.js';
import { type Model, SPOT_KEYS, TERMS } from './model.js';

/** More turns than any play can gain, so that a win is always taken. */
const WIN = 1000;

/** A field priced by the learned model. A marble's cost is all that its seat needs, with the marble there. */
export class LearnedField extends PricedField {
  private readonly spots: Uint8Array;

  constructor(
    readonly model: Model,
    marbles: Marbles,
    fresh: readonly HoleId[],
  ) {
    super(model.prices.rules, marbles, fresh);
    this.spots = new Uint8Array(model.ways.homeSize);
  }

  override keepOf({ index }: PricedAbility): number {
    return this.model.keeps[index] ?? 0;
  }

  override leadOf(team: number, countsRisk = true): number {
    let lead = 0;
    for (const [seat, own] of this.field.marbles.entries()) {
      let burden = this.needOfSeat(seat);
      for (const marble of countsRisk ? own : [])
        burden += this.riskAt(marble, marble.hole, this.spotOf(seat, marble.hole, marble.isFresh));
      lead += seat % this.teams === team ? -burden : burden / (this.teams - 1);
    }
    return lead;
  }

  /** Writes the spots of a seat's marbles, and gives their key. */
  readSpots(seat: number, spots: Uint8Array): number {
    let key = 0;
    const own = this.field.marblesOf(seat);
    for (let index = 0; index < own.length; index++) {
      const { hole, isFresh } = own[index] ?? noItem(index);
      key += SPOT_KEYS[(spots[index] = this.spotOf(seat, hole, isFresh))] ?? 0;
    }
    return key;
  }

  needOfSeat(seat: number): number {
    return this.model.needOf(this.spots, this.readSpots(seat, this.spots));
  }

  protected override costAt({ seat, index }: Marble, spot: number): number {
    const { spots } = this;
    const others = this.readSpots(seat, spots) - (SPOT_KEYS[spots[index] ?? 0] ?? 0);
    const key = others + (SPOT_KEYS[(spots[index] = spot)] ?? 0);
    return key === this.model.keyOfFullHome && this.isLastOfTeam(seat)
      ? -WIN
      : this.model.needOf(spots, key);
  }

  protected override riskAt(marble: Marble, hole: Hole, spot: number): number {
    const { terms } = this.model;
    const loss = this.stakeAt(spot) * (terms[TERMS.stakeAtRisk] ?? 0);
    return this.threatTo(marble, hole, spot) * (loss + (terms[TERMS.marblesAtRisk] ?? 0));
  }

  private isLastOfTeam(seat: number): boolean {
    return this.field.teammatesOf(seat).every(({ hole }) => hole.kind === 'home');
  }
}
