/** Times `legalMoves` over the positions of seeded random games of four-seat Tock. */
import { initialState, legalMoves, play, type PlayState, start } from '../src/engine/index.js';
import { nth, range } from '../src/lib/lists.js';
import { seededChance, seededUniform } from '../test/support/chance.js';

const GAMES = 50;
const WARM_UPS = 3;
const ROUNDS = 9;

function positionsOf(seed: number): PlayState[] {
  const [chance, below] = [seededChance(seed), seededUniform(~seed)];
  const positions: PlayState[] = [];
  let { state } = start(initialState({ game: 'tock', seats: 4, teams: 2, mode: 'cards' }), chance);
  while (state.turn !== null) {
    positions.push(state);
    const moves = legalMoves(state);
    ({ state } = play(state, nth(moves, below(moves.length)), chance));
  }
  return positions;
}

/** Microseconds of CPU for each position, collecting garbage included. */
function timeRound(positions: readonly PlayState[]): number {
  const began = process.cpuUsage();
  for (const position of positions) legalMoves(position);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / positions.length;
}

const positions = range(GAMES).flatMap(positionsOf);
const counts = positions.map((position) => legalMoves(position).length);
const times = range(WARM_UPS + ROUNDS)
  .map(() => timeRound(positions))
  .slice(WARM_UPS)
  .sort((a, b) => a - b)
  .map((time) => time.toFixed(1));

const meanCount = counts.reduce((sum, count) => sum + count, 0) / counts.length;
console.log(
  `${positions.length} positions of ${GAMES} games: ` +
    `${meanCount.toFixed(1)} legal moves on average, ${Math.max(...counts)} at most`,
);
console.log(
  `${times[Math.floor(ROUNDS / 2)]} µs a position ` +
    `(the median of ${ROUNDS} rounds' means, which ran from ${times[0]} to ${times.at(-1)})`,
);
