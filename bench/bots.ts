/**
 * Plays bots against each other and prints win rates with 95% intervals.
 *
 *   npm run bench:bots
 *   npm run bench:bots -- --ruleset tock-6-3-cards --bot strong --against easy --games 120
 *   npm run bench:bots -- --cpu
 */
import { parseArgs } from 'node:util';
import { chooseMove } from '../src/bots/strategy/index.js';
import { BOT_LEVELS, type BotLevel } from '../src/games/model/bot-levels.js';
import {
  initialState,
  legalMoves,
  play,
  type Ruleset,
  rulesetKey,
  RULESETS,
  start,
  teamOf,
  viewFor,
} from '../src/engine/index.js';
import { seededChance, seededUniform } from '../test/support/chance.js';

/** One team of `bot`, and `against` in every other seat. */
interface Match {
  readonly ruleset: Ruleset;
  readonly bot: BotLevel;
  readonly against: BotLevel;
  readonly games: number;
}

const { values: options } = parseArgs({
  options: {
    ruleset: { type: 'string' },
    bot: { type: 'string', default: 'strong' },
    against: { type: 'string', default: 'easy' },
    games: { type: 'string' },
    // The weights were tuned on seeds below this one.
    seed: { type: 'string', default: '1000000' },
    cpu: { type: 'boolean', default: false },
  },
});

function rulesetNamed(key: string): Ruleset {
  const found = RULESETS.find((ruleset) => rulesetKey(ruleset) === key);
  if (!found) throw new Error(`No ruleset ${key}. Try ${RULESETS.map(rulesetKey).join(', ')}`);
  return found;
}

function levelNamed(name: string): BotLevel {
  const found = BOT_LEVELS.find((level) => level === name);
  if (!found) throw new Error(`No level ${name}. Try ${BOT_LEVELS.join(', ')}`);
  return found;
}

function matchOf(key: string, bot: string, against: string, games: number): Match {
  return {
    ruleset: rulesetNamed(key),
    bot: levelNamed(bot),
    against: levelNamed(against),
    games: Number(options.games ?? games),
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Whether the bot's team won. The CPU of each choice that the bot had is added to `times`. */
function playGame({ ruleset, bot, against }: Match, game: number, times: number[]): boolean {
  // Each seed is played once from each team's seats.
  const team = game % ruleset.teams;
  const seed = Number(options.seed) + Math.floor(game / ruleset.teams);
  const chance = seededChance(seed);
  const below = seededUniform(~seed);
  let { state } = start(initialState(ruleset), chance);
  while (state.turn !== null) {
    const isBot = teamOf(ruleset, state.turn) === team;
    const isTimed = isBot && legalMoves(state).length > 1;
    const began = isTimed ? cpuMs() : 0;
    const move = chooseMove(isBot ? bot : against, viewFor(state, state.turn), below);
    if (isTimed) times.push(cpuMs() - began);
    ({ state } = play(state, move, chance));
  }
  return state.result?.winner === team;
}

/** Wilson's 95% interval. */
function intervalOf(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = wins + (z * z) / 2;
  const half = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [(middle - half) / (games + z * z), (middle + half) / (games + z * z)];
}

function report(match: Match): string {
  const { ruleset, bot, against, games } = match;
  const times: number[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) wins += Number(playGame(match, game, times));

  times.sort((a, b) => a - b);
  const ms = (value = 0): string => value.toFixed(2);
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const p99 = times[Math.floor(times.length * 0.99)];
  const cpu = `ms of CPU a choice: mean ${ms(mean)}, p99 ${ms(p99)}, max ${ms(times.at(-1))}`;
  if (options.cpu) return `${rulesetKey(ruleset)}: ${bot}, ${cpu}`;

  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const interval = intervalOf(wins, games).map(percent).join(' to ');
  const score = `${wins} of ${games}, ${percent(wins / games)} (${interval})`;
  return `${rulesetKey(ruleset)}: ${bot} beats ${against} in ${score}; ${cpu}`;
}

function chosenMatches(): Match[] {
  const { ruleset, bot, against, cpu } = options;
  if (ruleset) return [matchOf(ruleset, bot, against, 400)];
  if (cpu) return RULESETS.map((each) => matchOf(rulesetKey(each), bot, against, 1));
  return [
    matchOf('tock-4-2-cards', 'easy', 'random', 1000),
    matchOf('marbles-2-2-one-die', 'easy', 'random', 1000),
    matchOf('tock-4-2-cards', 'strong', 'easy', 400),
    matchOf('marbles-2-2-one-die', 'strong', 'easy', 1000),
  ];
}

for (const match of chosenMatches()) console.log(report(match));
