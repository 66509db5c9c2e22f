/** How bots choose. Pure: a bot has only its seat's view and the random numbers it is given. */
import { type LegalMove, type PlayView, rulesOf, type Uniform } from '../../engine/index.js';
import type { BotLevel } from '../../games/model/bot-levels.js';
import { nth } from '../../lib/lists.js';
import { bestOf, movesOf, rateMoves } from './rating.js';
import { search } from './search.js';

/** One of the legal moves of the seat on turn. `view` must be that seat's own. */
export function chooseMove(level: BotLevel, view: PlayView, below: Uniform): LegalMove {
  const moves = movesOf(view);
  if (moves.length === 1) return nth(moves, 0);
  if (level === 'random') return nth(moves, below(moves.length));
  const rated = rateMoves(view, moves);
  // Playouts know only the plain rules so far.
  return level === 'easy' || !rulesOf(view).isPlain
    ? bestOf(rated).move
    : search(view, rated, below);
}
