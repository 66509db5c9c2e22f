/**
 * A network with one hidden layer. Its weights are rows whose length is a multiple of four: one row for each feature, one
 * for each trait of the rules, and a last one that sums the layer up.
 */
export class Network {
  /** The hidden layer as the last call left it, which training reads. */
  readonly layer: Float64Array;
  /** What the traits add to the layer. They are the same all through a game. */
  private readonly bias: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    features: number,
    traits: readonly number[],
  ) {
    const width = weights.length / (features + traits.length + 1);
    this.layer = new Float64Array(width);
    this.bias = this.layer.map((_, unit) =>
      traits.reduce(
        (sum, it, row) => sum + it * (weights[(features + row) * width + unit] ?? 0),
        0,
      ),
    );
  }

  outputFor(features: Float64Array): number {
    const { weights, layer, bias } = this;
    const width = layer.length;
    // Four sums at a time share each feature, and stay in registers.
    for (let unit = 0; unit < width; unit += 4) {
      let first = bias[unit] ?? 0;
      let second = bias[unit + 1] ?? 0;
      let third = bias[unit + 2] ?? 0;
      let fourth = bias[unit + 3] ?? 0;
      for (let row = 0, at = unit; row < features.length; row++, at += width) {
        const feature = features[row] ?? 0;
        if (feature === 0) continue;
        first += feature * (weights[at] ?? 0);
        second += feature * (weights[at + 1] ?? 0);
        third += feature * (weights[at + 2] ?? 0);
        fourth += feature * (weights[at + 3] ?? 0);
      }
      layer[unit] = first;
      layer[unit + 1] = second;
      layer[unit + 2] = third;
      layer[unit + 3] = fourth;
    }
    let output = 0;
    for (let unit = 0, at = weights.length - width; unit < width; unit++, at++) {
      const sum = layer[unit] ?? 0;
      output += (layer[unit] = sum / (1 + Math.abs(sum))) * (weights[at] ?? 0);
    }
    return output;
  }
}
