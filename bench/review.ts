/**
 * Measures how well a review's standings foretell the winner, and what a review costs.
 * The same seed gives the same games, and so the same calibration.
 *
 *   npm run bench:review
 *   npm run bench:review -- --games 100 --seed 5000000 --ruleset tock-6-3-cards
 */
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chooseMove } from '../src/bots/strategy/index.js';
import { initialState, play, rulesetKey, RULESETS, start, viewFor } from '../src/engine/index.js';
import type { BotLevel } from '../src/games/model/bot-levels.js';
import { reviewOf } from '../src/histories/reviews/analysis/index.js';
import { chancesIn } from '../src/histories/reviews/analysis/standings.js';
import { seededChance, seededUniform } from '../test/support/chance.js';

const CALIBRATED = [
  'tock-4-2-cards',
  'tock-6-3-cards',
  'marbles-2-2-one-die',
  'marbles-2-2-cards',
  'marbles-4-2-cards',
  'marbles-4-4-two-dice',
];
const TIMED = ['marbles-2-2-cards', 'tock-4-2-cards', 'marbles-6-6-one-die'];
const BANDS = [0, 1, 2, 3, 4];
const MOVES_BETWEEN_LOOKS = 5;

const { values: options } = parseArgs({
  options: {
    ruleset: { type: 'string' },
    games: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1000000' },
    // Prints only the row for one review's cost.
    cost: { type: 'string' },
  },
});
const [games, firstSeed] = [Number(options.games), Number(options.seed)];
if (!(Number.isInteger(games) && games > 0 && Number.isInteger(firstSeed)))
  throw new Error('--games must be a whole number above 0, and --seed a whole number.');

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const row = (...cells: unknown[]) => `| ${cells.join(' | ')} |`;

/** A game's opening and then each move, with the state that follows. */
function playGame(key: string, level: BotLevel, seed: number) {
  const ruleset = RULESETS.find((it) => rulesetKey(it) === key);
  if (!ruleset) throw new Error(`No ruleset ${key}. Try ${RULESETS.map(rulesetKey).join(', ')}`);
  const [chance, below] = [seededChance(seed), seededUniform(~seed)];
  const initial = initialState(ruleset);
  const steps = [{ ...start(initial, chance), version: 1, seat: null, move: null }];
  for (let { state } = steps[0]; state.turn !== null; { state } = steps.at(-1)) {
    const chosen = chooseMove(level, viewFor(state, state.turn), below);
    const outcome = play(state, chosen, chance);
    steps.push({ ...outcome, version: steps.length + 1, seat: state.turn, move: chosen.move });
  }
  return { initial, steps };
}

/** By band: how many chances fell in it during one game, their sum, and how many came true. */
function tallyOf({ steps }: ReturnType<typeof playGame>) {
  const { winner } = steps.at(-1).state.result;
  const bands = BANDS.map(() => ({ looks: 0, given: 0, won: 0 }));
  for (let move = MOVES_BETWEEN_LOOKS; move < steps.length - 1; move += MOVES_BETWEEN_LOOKS) {
    for (const [team, chance] of chancesIn(steps[move].state).entries()) {
      const band = bands[Math.min(BANDS.length - 1, Math.floor(chance * BANDS.length))];
      band.looks++;
      band.given += chance;
      band.won += Number(team === winner);
    }
  }
  return bands;
}

/** The looks at one game share its ending, so the interval counts games and not looks. */
function cellOf(byGame: ReturnType<typeof tallyOf>) {
  const looks = sum(byGame.map((it) => it.looks));
  if (looks === 0) return 'none';
  const given = sum(byGame.map((it) => it.given)) / looks;
  const won = sum(byGame.map((it) => it.won)) / looks;
  const residuals = byGame.map((it) => it.won - it.given - (won - given) * it.looks);
  const margin = (1.96 * Math.hypot(...residuals)) / looks;
  const [a, b, c] = [given, won, margin].map((share) => Math.round(100 * share));
  return `${a} → ${b} ± ${c}`;
}

function calibrationRow(key: string) {
  const tallies = Array.from({ length: games }, (_, game) =>
    tallyOf(playGame(key, 'easy', firstSeed + game)),
  );
  return row(`\`${key}\``, ...BANDS.map((band) => cellOf(tallies.map((it) => it[band]))));
}

function costRow(key: string) {
  const game = playGame(key, 'random', firstSeed);
  const began = process.cpuUsage();
  reviewOf(game);
  const { user, system } = process.cpuUsage(began);
  return row(`\`${key}\``, game.steps.length - 1, ((user + system) / 1e6).toFixed(1));
}

/** So that no review gains from the compiling and the caches of an earlier one. */
function costRowInFreshProcess(key: string) {
  const args = [...process.execArgv, process.argv[1], '--cost', key, `--seed=${options.seed}`];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();
}

function printTable(heads: string[], keys: string[], rowOf: (key: string) => string) {
  console.log(`\n${row(...heads)}\n${row(...heads.map(() => '---'))}`);
  for (const key of options.ruleset ? [options.ruleset] : keys) console.log(rowOf(key));
}

if (options.cost) {
  console.log(costRow(options.cost));
} else {
  console.log(`${games} games a ruleset, from seed ${firstSeed}.`);
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.`);
  const width = 100 / BANDS.length;
  const bands = BANDS.map((band) => `${band * width} to ${(band + 1) * width}%`);
  printTable(['ruleset', ...bands], CALIBRATED, calibrationRow);
  printTable(['ruleset', 'moves', 'CPU seconds'], TIMED, costRowInFreshProcess);
}
