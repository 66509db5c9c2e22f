import { MovePicker } from '../../src/client/picker.js';
import { PRESETS } from '../../src/engine/index.js';
import { afterClickOn, readyIn, settled, targetsOf } from '../../web/src/game/clicks.js';
import { decisionsOf } from '../browser/positions.js';

/** The moves that some run of clicks, beginning with a card or die, offers to confirm. */
function clickable(moves) {
  const blank = MovePicker.of(moves);
  const [found, seen] = [new Set(), new Set()];
  const explore = (picker) => {
    const key = JSON.stringify(picker.picks);
    if (seen.has(key)) return;
    seen.add(key);
    for (const { move } of readyIn(picker)) found.add(move);
    for (const target of targetsOf(picker))
      if (target.kind !== 'picked') explore(afterClickOn(target, picker));
  };
  for (const token of blank.tokens) explore(settled(blank.pickToken(token)));
  return found;
}

test.each(PRESETS)('every legal move of a game of $id can be reached by clicks', ({ id, game }) => {
  const ruleset = { game, seats: game === 'tock' ? 4 : 2, preset: id };
  const missed = [];
  let checked = 0;
  for (const { moves } of decisionsOf(ruleset, 'clicks')) {
    if (moves.length > 60) continue;
    const found = clickable(moves);
    missed.push(...moves.map(({ move }) => move).filter((move) => !found.has(move)));
    if ((checked += moves.length) > 2000) break;
  }
  expect([checked > 50, missed]).toEqual([true, []]);
});
