/** A match between two bots, played in this process. */
import { basename } from 'node:path';
import { type BotLevel, chooseMove } from '../bots/strategy/index.js';
import { seeded, seedFrom } from '../bots/strategy/seeded.js';
import {
  type LegalMove,
  movesInView,
  type PlayView,
  type Ruleset,
  teamOf,
  type Uniform,
} from '../engine/index.js';
import { nth, range } from '../lib/lists.js';
import { LocalGame } from '../local/index.js';
import { CpuTimes, type CpuSummary, wilsonInterval } from './arena-figures.js';

export interface Contestant {
  readonly name: string;
  /** A record shows one of our own bots as a bot, and any other as a player with its name. */
  readonly level?: BotLevel;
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
  return { name: level, level, choose: (view, _, random) => chooseMove(level, view, random) };
}

export async function playMatch(
  match: Match,
  onGame: (score: Readonly<Score>, game: LocalGame) => unknown = () => undefined,
): Promise<MatchResult> {
  const { ruleset, bot, against, games, seed } = match;
  const score: Score = { wins: 0, losses: 0, stalemates: 0 };
  const times = new CpuTimes();
  for (let index = 0; index < games; index++) {
    const game = await playGame(match, index, times);
    const winner = game.result?.winner ?? null;
    score[winner === null ? 'stalemates' : winner === index % ruleset.teams ? 'wins' : 'losses']++;
    await onGame(score, game);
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

async function playGame(match: Match, index: number, times: CpuTimes): Promise<LocalGame> {
  const { ruleset, bot, against } = match;
  const seed = match.seed + Math.floor(index / ruleset.teams);
  // Each seat has numbers of its own, so what a bot draws changes no one else's.
  const seeds = seeded(seed);
  const seats = range(ruleset.seats).map((seat) => {
    const isTried = teamOf(ruleset, seat) === index % ruleset.teams;
    return { seat, isTried, contestant: isTried ? bot : against, random: seeded(seedFrom(seeds)) };
  });
  const game = LocalGame.create({
    ruleset,
    seed: String(seed),
    bots: seats.flatMap(({ seat, contestant: { level } }) => (level ? { seat, level } : [])),
    // A module's path may say more of its author's machine than a record should.
    players: seats.flatMap(({ seat, contestant: { level, name } }) =>
      level ? [] : { seat, name: basename(name) },
    ),
  });

  while (!game.result) {
    const { seat, isTried, contestant, random } = nth(seats, nth(game.awaited, 0));
    const view = game.view(seat);
    const moves = movesInView(view);
    const stop = isTried && moves.length > 1 ? times.start() : null;
    let move: LegalMove;
    try {
      move = await contestant.choose(view, moves, random);
    } catch (cause) {
      const place = `In game ${index + 1} (seed ${seed}), at seat ${seat}`;
      throw new Error(`${place}, ${contestant.name} ${(cause as Error).message}`, { cause });
    }
    stop?.();
    game.move(move, seat);
  }
  return game;
}
