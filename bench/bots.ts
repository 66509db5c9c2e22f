/**
 * Plays the matches of docs/bots.md, and prints win rates with 95% intervals. For any other match
 * there is `marbled arena`.
 *
 *   npm run bench:bots
 *   npm run bench:bots -- --only dog
 *   npm run bench:bots -- --cpu
 */
import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/bots/strategy/index.js';
import { builtIn, playMatch } from '../src/cli/arena-match.js';
import { rulesetFrom } from '../src/cli/arena-rules.js';
import { describeResult } from '../src/cli/arena.js';
import { findPreset, type Ruleset, RULESETS } from '../src/engine/index.js';

/** The weights were tuned on seeds below this one. */
const SEED = 2_000_000;

/** By ruleset or preset: the games of `easy` against `random`, and of `strong` against `easy`. */
const GAMES: Record<string, readonly [number, number]> = {
  'tock-4-2-cards': [200, 400],
  toc: [100, 50],
  dog: [100, 50],
  keezen: [100, 50],
  'pegs-and-jokers': [100, 50],
  jackaroo: [100, 50],
  wahoo: [200, 800],
  mensch: [200, 200],
  aggravation: [200, 200],
};

const { values: options } = parseArgs({
  options: { only: { type: 'string' }, cpu: { type: 'boolean', default: false } },
});

async function report(ruleset: Ruleset, bot: BotLevel, against: BotLevel, games: number) {
  const match = { ruleset, bot: builtIn(bot), against: builtIn(against), games, seed: SEED };
  console.log(`${describeResult(await playMatch(match))}\n`);
}

if (options.cpu) {
  for (const ruleset of RULESETS) await report(ruleset, 'strong', 'easy', 1);
} else {
  for (const name of options.only ? [options.only] : Object.keys(GAMES)) {
    if (!Object.hasOwn(GAMES, name))
      throw new Error(`--only must be one of ${Object.keys(GAMES).join(', ')}.`);
    const ruleset = await rulesetFrom(findPreset(name) ? { preset: name } : { ruleset: name });
    await report(ruleset, 'easy', 'random', GAMES[name][0]);
    await report(ruleset, 'strong', 'easy', GAMES[name][1]);
  }
}
