export function rounded(value: number, places: number): number {
  // Adding 0 turns -0, which JSON does not keep, into 0.
  return Math.round(value * 10 ** places) / 10 ** places + 0;
}

/** Weights as thousandths of their sum, rounded so that no thousandth is lost or made up. */
export function sharesOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let [running, given] = [0, 0];
  return weights.map((weight) => {
    running += weight;
    const share = Math.round((1000 * running) / total) - given;
    given += share;
    return share / 1000;
  });
}
