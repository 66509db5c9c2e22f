/** Times `legalMoves` over the positions of seeded random games of four-seat Tock, beside the first release's. */
import * as today from '../src/engine/index.js';
import { nth, range } from '../src/lib/lists.js';
import { today as built } from '../test/release/program.js';
import { releases } from '../test/release/releases.js';
import { seededChance, seededUniform } from '../test/support/chance.js';

const GAMES = 50;
const WARM_UPS = 3;
const ROUNDS = 15;

type Engine = typeof today;

function positionsOf(seed: number): today.PlayState[] {
  const [chance, below] = [seededChance(seed), seededUniform(~seed)];
  const positions: today.PlayState[] = [];
  let { state } = today.start(today.initialState(nth(today.RULESETS, 0)), chance);
  while (state.turn !== null) {
    positions.push(state);
    const moves = today.legalMoves(state);
    ({ state } = today.play(state, nth(moves, below(moves.length)), chance));
  }
  return positions;
}

const positions = range(GAMES).flatMap(positionsOf);

/** Microseconds of CPU for each position, collecting garbage included. */
function timeRound({ legalMoves }: Engine): number {
  const began = process.cpuUsage();
  for (const position of positions) legalMoves(position);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / positions.length;
}

function summary(values: readonly number[], digits: number, unit: string): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `${sorted[ROUNDS >> 1]} ${unit} (the median of ${ROUNDS} rounds, which ran from ${sorted[0]} to ${sorted.at(-1)})`;
}

// Both are loaded from their builds, so that both were compiled alike.
const { name, release } = nth(releases, 0);
const engines: Engine[] = [await built.load('./engine'), await release.load('./engine')];
const rounds = range(WARM_UPS + ROUNDS)
  .map(() => engines.map(timeRound))
  .slice(WARM_UPS);

const counts = positions.map((position) => today.legalMoves(position).length);
const meanCount = counts.reduce((sum, count) => sum + count, 0) / counts.length;
console.log(
  `${positions.length} positions of ${GAMES} games: ` +
    `${meanCount.toFixed(1)} legal moves on average, ${Math.max(...counts)} at most`,
);
console.log(
  summary(
    rounds.map(([now]) => now),
    1,
    'µs a position',
  ),
);
console.log(
  summary(
    rounds.map(([now, then]) => now / then),
    2,
    `times release ${name}'s time`,
  ),
);
