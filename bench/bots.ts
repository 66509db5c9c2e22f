/**
 * Plays the matches of docs/bots.md, and prints win rates with 95% intervals. For any other match
 * there is `marbled arena`.
 *
 *   npm run bench:bots
 *   npm run bench:bots -- --only dog
 *   npm run bench:bots -- --cpu
 */
import { parseArgs } from 'node:util';
import { CpuTimes } from '../dist/src/cli/arena-figures.js';
import { builtIn, playMatch } from '../dist/src/cli/arena-match.js';
import { rulesetFrom } from '../dist/src/cli/arena-rules.js';
import { describeResult } from '../dist/src/cli/arena.js';
import { findPreset, RULESETS } from '../dist/src/engine/index.js';
import { releases } from '../test/release/releases.js';

/** Training and tuning take their seeds from below this one. */
const SEED = 3_000_000;
const EARLIER_RELEASE = '0cfa605';

/** By ruleset or preset: the games of `easy` against `random`, and of `strong` against a rival. */
const GAMES = {
  'tock-4-2-cards': { random: 200, earlier: 400 },
  dog: { random: 100, earlier: 400 },
  keezen: { random: 100, earlier: 400 },
  wahoo: { random: 200, earlier: 400 },
  mensch: { random: 200, earlier: 400 },
  toc: { random: 100, easy: 20 },
  'pegs-and-jokers': { random: 100, easy: 20 },
  jackaroo: { random: 100, easy: 20 },
  aggravation: { random: 200, easy: 200 },
};

const { values: options } = parseArgs({
  options: { only: { type: 'string' }, cpu: { type: 'boolean', default: false } },
});

/** The `strong` of an earlier release, from that release's own build, with the CPU that it has taken. */
async function earlierStrong() {
  const { release } = releases.find(({ name }) => name === EARLIER_RELEASE);
  const { chooseMove } = await import(`${release.folder}/dist/src/bots/strategy/index.js`);
  const times = new CpuTimes();
  const choose = (view, moves, random) => {
    const stop = moves.length > 1 ? times.start() : null;
    const chosen = chooseMove('strong', view, random);
    stop?.();
    return moves.find(({ move }) => move === chosen.move);
  };
  return { name: `strong of ${EARLIER_RELEASE}`, choose, times };
}

async function report(ruleset, level: string, against, games: number) {
  const match = { ruleset, bot: builtIn(level), against, games, seed: SEED };
  const result = await playMatch(match, ({ wins, losses, stalemates }) => {
    const played = wins + losses + stalemates;
    if (level === 'strong' && played % 20 === 0) console.error(`${wins} won of ${played}`);
  });
  console.log(describeResult(result));
  if (against.times)
    console.log(`Its rival’s CPU, in ms: ${JSON.stringify(against.times.summary())}`);
  console.log();
}

if (options.cpu) {
  for (const ruleset of RULESETS) await report(ruleset, 'strong', builtIn('easy'), 1);
} else {
  for (const name of options.only ? [options.only] : Object.keys(GAMES)) {
    if (!Object.hasOwn(GAMES, name))
      throw new Error(`--only must be one of ${Object.keys(GAMES).join(', ')}.`);
    const ruleset = await rulesetFrom(findPreset(name) ? { preset: name } : { ruleset: name });
    const { random, easy, earlier } = GAMES[name];
    await report(ruleset, 'easy', builtIn('random'), random);
    await report(
      ruleset,
      'strong',
      earlier ? await earlierStrong() : builtIn('easy'),
      earlier ?? easy,
    );
  }
}
