/** Games of four-seat Tock, played beforehand so that the load generator needs no rules. */
import { chooseMove } from '../../src/bots/strategy/index.js';
import { fairChance, seedFromText } from '../../src/decks/fair-chance.js';
import { initialState, legalMoves, play, start, viewFor } from '../../src/engine/index.js';
import { range } from '../../src/lib/lists.js';
import { seededUniform } from '../../test/support/chance.js';

export const TOCK = { game: 'tock', seats: 4, teams: 2, mode: 'cards' } as const;
export const SEATS = range(TOCK.seats);

/** The mean number of moves in a game between `easy` bots. */
const USUAL_LENGTH = 230;

export interface Script {
  seed: string;
  moves: { seat: number; move: string; events: readonly object[] }[];
}

function scriptOf(number: number, choose, mostMoves = Infinity): Script {
  const seed = `bench ${number}`;
  const chance = fairChance({ seed: seedFromText(seed), entropy: [] }, 0);
  const below = seededUniform(number);
  const moves = [];
  let { state } = start(initialState(TOCK), chance);
  while (state.turn !== null && moves.length < mostMoves) {
    const outcome = play(state, choose(state, below), chance);
    moves.push({ seat: state.turn, move: outcome.move.move, events: outcome.events });
    state = outcome.state;
  }
  return { seed, moves };
}

/**
 * Whole games as the `easy` bot plays them, all within 5% of the usual length. They end together,
 * so that as many are running at the end of a round as at its start.
 */
export function wholeGames(count: number) {
  const sensibly = (state, below) => chooseMove('easy', viewFor(state, state.turn), below);
  const isUsual = (length: number) => Math.abs(length / USUAL_LENGTH - 1) <= 0.05;
  return firstOf(count, (number) => scriptOf(number, sensibly), isUsual);
}

/** Games that are still going after `length` moves, since nobody goes home who need not. */
export function longGames(count: number, length: number) {
  const idly = (state, below) => {
    const moves = legalMoves(state);
    const outside = moves.filter(({ parts }) => parts.every(({ to }) => !to.startsWith('h')));
    const choices = outside.length > 0 ? outside : moves;
    return choices[below(choices.length)];
  };
  return firstOf(
    count,
    (number) => scriptOf(number, idly, length + 1),
    (it) => it > length,
  );
}

function firstOf(count: number, make: (number: number) => Script, fits: (length) => boolean) {
  const scripts: Script[] = [];
  for (let number = 0; scripts.length < count; number++) {
    const script = make(number);
    if (fits(script.moves.length)) scripts.push(script);
  }
  return scripts;
}
