/** What was taken away on purpose. Each has its upgrade step in CHANGELOG.md. */
const WITHDRAWN = [
  // 2.0.0: the engine's old names, and its description of the rules in the terms of 1.0.0.
  /^(function|number) (faultIn|faultInSetup|powerOf|MARBLES_PER_SEAT)$/,
  /^value (faultIn|faultInSetup|powerOf|MARBLES_PER_SEAT): removed$/,
  /^type (PositionFault|Power|Supply|Variant): removed$/,
  /^(type Rules|value rules(For|Of)\(\)|value \w+\((rules|__0)\))\.(shape|supply|powers|blockers|duty|tokens): removed$/,
  // 2.0.0: the engine makes its errors from messages.
  /^value RulesetError\(detail\): was string, is Message</,
  // 2.0.0: every record is written in the second format.
  /\.format: was "marbled\.game\/1", is "marbled\.game\/2"$/,
];

export function unannounced(breaks) {
  return breaks.filter((found) => !WITHDRAWN.some((pattern) => pattern.test(found)));
}
