import { OPTIONS, PRESETS, RULESETS } from '../../src/engine/index.js';

const CARD_FACES = 'A 2 3 4 5 6 7 8 9 10 J Q K X 7-red J-red J-black K-black'.split(' ');
const DIE_FACES = 'd1 d2 d3 d4 d5 d6'.split(' ');

/** A ruleset with a few options changed at random. It is unchecked, and about half cannot be played. */
export function randomRuleset(below) {
  const pick = (items) => items[below(items.length)];
  const between = (min, max) => min + below(max - min + 1);
  const some = (most, make) => Array.from({ length: between(1, most) }, make);
  // Tock is three of the 24, but has most of the presets.
  const table = pick(below(2) === 0 ? RULESETS.slice(0, 3) : RULESETS);
  const hasCards = table.mode === 'cards';
  const fitting = PRESETS.filter(({ game, mode }) => game === table.game && mode === table.mode);

  const action = (face) => {
    const kinds = ['start', 'move', 'move', ...(table.game === 'tock' ? [] : ['leave-centre'])];
    if (hasCards)
      kinds.push('split', 'swap', 'push', 'bump', 'force-discard', face === 'X' ? 'wild' : 'move');
    const [kind, sweeps] = [pick(kinds), hasCards && below(3) === 0];
    const steps = between(1, 19);
    const ignoresBlockers = sweeps && below(2) === 0;
    if (kind === 'move')
      return { kind, steps: steps * pick([1, 1, 1, -1]), sweeps, ignoresBlockers };
    if (kind === 'push') return { kind, steps, passesHome: below(2) === 0 };
    if (kind !== 'split') return { kind };
    const shared = between(2, 13);
    return { kind, steps: shared, parts: shared > 7 ? 2 : pick([2, 3, null]), sweeps };
  };
  const faces = () =>
    [...new Set(some(4, () => pick(hasCards ? CARD_FACES : DIE_FACES)))].map((face) => ({
      face,
      actions: some(3, () => action(face)),
      then: pick([null, null, null, 'again', hasCards ? 'next-discards' : null]),
    }));
  const valueOf = ({ type, min, max, values }) =>
    ({
      boolean: () => below(3) > 0,
      name: () => pick(values),
      number: () => between(min, max),
      numbers: () => some(pick([1, 4]), () => between(min, max)),
      faces,
    })[type]();

  const changed = Object.entries(OPTIONS).filter(([name, { needs }]) => {
    const fits = (needs ?? (hasCards ? 'cards' : 'dice')) === (hasCards ? 'cards' : 'dice');
    if (name === 'stars') return below(table.game === 'marbles' ? 2 : 100) === 0;
    return below(name === 'faces' ? 2 : fits ? 4 : 100) === 0;
  });
  return {
    ...table,
    ...(fitting.length > 0 && below(2) === 0 && { preset: pick(fitting).id }),
    house: Object.fromEntries(changed.map(([name, option]) => [name, valueOf(option)])),
  };
}
