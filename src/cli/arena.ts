/** `marbled arena`: a match between two bots, with its progress and its result. */
import { Console } from 'node:console';
import { open } from 'node:fs/promises';
import { rulesetKey } from '../engine/index.js';
import { contestantNamed } from './arena-bot.js';
import { type MatchResult, playMatch, type Score } from './arena-match.js';
import { type RulesFlags, rulesetFrom } from './arena-rules.js';

export interface ArenaFlags extends RulesFlags {
  readonly against: string;
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly json?: boolean;
  readonly records?: string;
}

/** How many lines of progress go to a file or a pipe. */
const LINES_OF_PROGRESS = 10;

export async function arena(name: string, flags: ArenaFlags): Promise<void> {
  const { games, seed, timeout } = flags;
  // What a bot logs must not mix with the result.
  globalThis.console = new Console(process.stderr);
  try {
    const ruleset = await rulesetFrom(flags);
    const bot = await contestantNamed(name, timeout);
    const against = await contestantNamed(flags.against, timeout);
    const match = { ruleset, bot, against, games, seed };
    const records = flags.records === undefined ? null : await open(flags.records, 'w');
    const result = await playMatch(match, async (score, game) => {
      await records?.appendFile(`${JSON.stringify(game.record())}\n`);
      showProgress(score, games);
    }).finally(() => records?.close());
    const text = flags.json ? JSON.stringify(result) : describeResult(result);
    await new Promise((written) => process.stdout.write(`${text}\n`, written));
  } finally {
    // A bot may have left a timer or a connection open.
    setTimeout(() => process.exit(), 100).unref();
  }
}

export function describeResult(result: MatchResult): string {
  const { ruleset, bot, against, games, wins, losses, stalemates, interval, evenRate } = result;
  const { mean, p99, max } = result.cpuMs;
  const rules = [rulesetKey(ruleset), ruleset.preset, ruleset.house && 'house rules'];
  const range = interval.map(percent).join(' to ');
  return [
    `${bot} against ${against} in ${rules.filter(Boolean).join(', ')}, from seed ${result.seed}`,
    `Games: ${games}. Won: ${wins}. Lost: ${losses}. Stalemates: ${stalemates}.`,
    `Win rate: ${percent(result.winRate)} (95% interval ${range}). Even is ${percent(evenRate)}.`,
    `CPU for a choice: mean ${mean} ms, 99th percentile ${p99} ms, most ${max} ms.`,
  ].join('\n');
}

function showProgress({ wins, losses, stalemates }: Score, games: number): void {
  const played = wins + losses + stalemates;
  const line = `Played ${played} of ${games}, won ${wins}`;
  // The cursor goes back to the start of the line, so that whatever is next replaces it.
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${played < games ? line : ''}\r`);
  else if (played % Math.ceil(games / LINES_OF_PROGRESS) === 0 || played === games)
    process.stderr.write(`${line}\n`);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
