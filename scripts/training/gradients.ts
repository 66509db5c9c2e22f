/** How each weight should change to bring a game's estimates nearer to their targets, by cross-entropy. */
import { sharesByOdds } from '../../dist/src/bots/strategy/learned/judge.js';
import { TABLE_FEATURES } from '../../dist/src/bots/strategy/learned/model.js';

/**
 * The burdens learn to foretell the winner alone, since moves are chosen by them. The table's network
 * learns what they leave out.
 */
export function addGradients(gradients, weights, model, { positions, placings }) {
  const seat = new Backward(model.seat, weights.seat, gradients.seat);
  const table = new Backward(model.table, weights.table, gradients.table);
  const terms = new Float64Array(model.terms.length);
  const features = new Float64Array(TABLE_FEATURES);
  for (const { chances, target, teams, spread } of positions) {
    const byBurdens = sharesByOdds(teams.map(({ burden }) => -burden / spread));
    for (const [index, team] of teams.entries()) {
      const ofBurden = (target[index] - byBurdens[index]) / spread;
      for (let term = 0; term < terms.length; term++) terms[term] += ofBurden * team.terms[term];
      for (const placing of team.seats) placing.slope += ofBurden;
      features.set(team.features);
      table.add(features, chances[index] - target[index]);
    }
  }
  for (const { spots, slope } of placings.values())
    seat.add(model.seatFeatures.of(spots), slope * model.unit);
  seat.addTraits(model.traits);
  table.addTraits(model.traits);
  terms.forEach((slope, term) =>
    model.traits.forEach((trait, at) => {
      gradients.terms[term * model.traits.length + at] += slope * trait;
    }),
  );
}

/** Back-propagation through one network. */
class Backward {
  private readonly slopes: Float64Array;
  private readonly ofBias: Float64Array;

  constructor(
    private readonly network,
    private readonly weights: Float64Array,
    private readonly gradient: Float64Array,
  ) {
    this.slopes = new Float64Array(network.layer.length);
    this.ofBias = new Float64Array(network.layer.length);
  }

  add(features: Float64Array, ofOutput: number) {
    const { network, weights, gradient, slopes, ofBias } = this;
    const { layer } = network;
    const width = layer.length;
    network.outputFor(features);
    for (let unit = 0, at = weights.length - width; unit < width; unit++, at++) {
      const room = 1 - Math.abs(layer[unit]);
      gradient[at] += ofOutput * layer[unit];
      ofBias[unit] += slopes[unit] = ofOutput * weights[at] * room * room;
    }
    for (let row = 0; row < features.length; row++) {
      const feature = features[row];
      if (feature === 0) continue;
      for (let unit = 0, at = row * width; unit < width; unit++, at++)
        gradient[at] += feature * slopes[unit];
    }
  }

  addTraits(traits: number[]) {
    const { gradient, ofBias } = this;
    const first = gradient.length - (traits.length + 1) * ofBias.length;
    traits.forEach((trait, row) =>
      ofBias.forEach(
        (slope, unit) => (gradient[first + row * ofBias.length + unit] += trait * slope),
      ),
    );
  }
}
