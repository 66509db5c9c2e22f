/** Finds positions with the engine, so that a test need not click through a game to reach one. */
import { fairChance, seedFromText } from '../../src/decks/fair-chance.js';
import {
  awaitedSeats,
  initialState,
  legalMoves,
  play,
  readRuleset,
  start,
} from '../../src/engine/index.js';
import { sensible } from '../support/api.js';
import { seededUniform } from '../support/chance.js';

const SEEDS = 40;
const LONGEST = 120;

/** Each decision of a seeded game in which marbles are brought out, and otherwise move at random. */
export function* decisionsOf(ruleset, seed) {
  const chance = fairChance({ seed: seedFromText(seed), entropy: [] }, 0);
  const below = seededUniform(1);
  let { state } = start(initialState(readRuleset(ruleset)), chance);
  while (!state.result) {
    const moves = legalMoves(state);
    const move = sensible([moves[below(moves.length)], ...moves]);
    yield { state, seat: awaitedSeats(state)[0], moves, move };
    ({ state } = play(state, move, chance));
  }
}

/** The seed, and the fewest moves, after which seat 0 has a move that `isWanted`. */
function shortestWayTo(ruleset, isWanted) {
  let best = null;
  for (let count = 0; count < SEEDS; count++) {
    const [seed, steps] = [`way ${count}`, []];
    for (const { state, seat, moves, move } of decisionsOf(ruleset, seed)) {
      if (steps.length >= (best?.steps.length ?? LONGEST)) break;
      const wanted = seat === 0 && moves.find((it) => isWanted(it, state));
      if (wanted) best = { seed, steps: [...steps], wanted: wanted.move };
      steps.push({ seat, move: move.move });
    }
  }
  if (!best) throw new Error('No seed leads to the wanted move.');
  return best;
}

/** A game among `players`, at a turn of the first in which such a move is legal. */
export async function positionWith(players, ruleset, isWanted) {
  const { seed, steps, wanted } = shortestWayTo(ruleset, isWanted);
  let game = await players[0].create({ ruleset, seed });
  const { invite } = game;
  for (let seat = 1; seat < ruleset.seats; seat++)
    game = await players[seat].act(game, 'join', { seat, invite, rules: 'any' });
  for (const { seat, move } of steps)
    ({ game } = await players[seat].act(game, 'moves', { move, version: game.version }));
  const now = await players[0].game(game, '?text=true');
  return { now, move: now.legalMoves.find(({ move }) => move === wanted) };
}
