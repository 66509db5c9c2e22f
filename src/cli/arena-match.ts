/** A match between two bots, played in this process. */
import { type BotLevel, chooseMove } from '../bots/strategy/index.js';
import { seeded, seedFrom } from '../bots/strategy/seeded.js';
import {
  awaitedSeats,
  chanceFrom,
  initialState,
  type LegalMove,
  legalMovesOf,
  play,
  type PlayView,
  type Ruleset,
  start,
  teamOf,
  type Uniform,
  viewFor,
} from '../engine/index.js';
import { nth } from '../lib/lists.js';
import { CpuTimes, type CpuSummary, wilsonInterval } from './arena-figures.js';

export interface Contestant {
  readonly name: string;
  /** Gives one of `moves`. */
  choose(
    view: PlayView,
    moves: readonly LegalMove[],
    random: Uniform,
  ): LegalMove | Promise<LegalMove>;
}

/** `bot` plays one team, and `against` every other seat. */
export interface Match {
  readonly ruleset: Ruleset;
  readonly bot: Contestant;
  readonly against: Contestant;
  readonly games: number;
  /** The first of the seeds, which count up. Each is played once from each team's seats. */
  readonly seed: number;
}

export interface Score {
  wins: number;
  losses: number;
  stalemates: number;
}

export interface MatchResult extends Readonly<Score> {
  readonly ruleset: Ruleset;
  readonly bot: string;
  readonly against: string;
  readonly seed: number;
  readonly games: number;
  /** Of all games, so a stalemate counts as not won. */
  readonly winRate: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [number, number];
  /** The rate of a bot that is as good as its opponents, if no game is a stalemate. */
  readonly evenRate: number;
  /** What `bot` took for a choice between two or more moves. */
  readonly cpuMs: CpuSummary;
}

export function builtIn(level: BotLevel): Contestant {
  return { name: level, choose: (view, _, random) => chooseMove(level, view, random) };
}

export async function playMatch(
  match: Match,
  onGame: (score: Readonly<Score>) => void = () => undefined,
): Promise<MatchResult> {
  const { ruleset, bot, against, games, seed } = match;
  const score: Score = { wins: 0, losses: 0, stalemates: 0 };
  const times = new CpuTimes();
  for (let game = 0; game < games; game++) {
    score[await playGame(match, game, times)]++;
    onGame(score);
  }
  return {
    ruleset,
    bot: bot.name,
    against: against.name,
    seed,
    games,
    ...score,
    winRate: score.wins / games,
    interval: wilsonInterval(score.wins, games),
    evenRate: 1 / ruleset.teams,
    cpuMs: times.summary(),
  };
}

async function playGame(match: Match, game: number, times: CpuTimes): Promise<keyof Score> {
  const { ruleset, bot, against } = match;
  const team = game % ruleset.teams;
  const seed = match.seed + Math.floor(game / ruleset.teams);
  // The deal and each seat have numbers of their own, so what a bot draws changes no one else's.
  const seeds = seeded(seed);
  const dealing = seeded(seedFrom(seeds));
  const chance = chanceFrom(() => dealing);
  let { state } = start(initialState(ruleset), chance);
  const randoms = state.hands.map(() => seeded(seedFrom(seeds)));

  while (!state.result) {
    const seat = nth(awaitedSeats(state), 0);
    const isBot = teamOf(ruleset, seat) === team;
    const contestant = isBot ? bot : against;
    const [view, moves] = [viewFor(state, seat), legalMovesOf(state, seat)];
    const stop = isBot && moves.length > 1 ? times.start() : null;
    let move: LegalMove;
    try {
      move = await contestant.choose(view, moves, nth(randoms, seat));
    } catch (cause) {
      const place = `In game ${game + 1} (seed ${seed}), at seat ${seat}`;
      throw new Error(`${place}, ${contestant.name} ${(cause as Error).message}`, { cause });
    }
    stop?.();
    ({ state } = play(state, move, chance, seat));
  }
  const { winner } = state.result;
  return winner === null ? 'stalemates' : winner === team ? 'wins' : 'losses';
}
