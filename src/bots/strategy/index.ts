/** `marbled/bots`. Pure: a bot has only its seat's view and the random numbers that it is given. */
import { type LegalMove, type PlayView, rulesOf, type Uniform } from '../../engine/index.js';
import { BOT_LEVELS, type BotLevel } from '../../games/model/bot-levels.js';
import { nth } from '../../lib/lists.js';
import { decisionIn } from './decision.js';
import { PricedField } from './priced-field.js';
import { bestOf, rateMoves } from './rating.js';
import { search } from './search.js';

export { BOT_LEVELS, type BotLevel };

/**
 * One of the legal moves of the seat whose view it is, which must be awaited. `random` gives a whole
 * number below the bound that it is passed, or else a fraction below 1 as `Math.random` does.
 */
export function chooseMove(level: BotLevel, view: PlayView, random: Uniform): LegalMove {
  if (!BOT_LEVELS.includes(level))
    throw new RangeError(`level must be one of ${BOT_LEVELS.join(', ')}`);
  if (!Array.isArray((view as Partial<PlayView> | null)?.awaited))
    throw new TypeError('view must be one that viewFor of marbled/engine gives');
  if (typeof random !== 'function')
    throw new TypeError('random must be a function, such as Math.random');

  const decision = decisionIn(view);
  const { moves } = decision;
  if (moves.length === 1) return nth(moves, 0);
  if (level === 'easy')
    return bestOf(rateMoves(decision, new PricedField(rulesOf(view), view.marbles, view.fresh)))
      .move;
  const below = uniformFrom(random);
  return level === 'random' ? nth(moves, below(moves.length)) : search(decision, below);
}

/** The only number that both kinds of function can give is 0, and it means the same from either. */
function uniformFrom(random: Uniform): Uniform {
  return (bound) => {
    const drawn = random(bound);
    if (Number.isInteger(drawn) && drawn >= 0 && drawn < bound) return drawn;
    if (drawn > 0 && drawn < 1) return Math.floor(drawn * bound);
    throw new RangeError(
      `random(${bound}) gave ${drawn}, not a whole number below ${bound} or a fraction below 1`,
    );
  };
}
