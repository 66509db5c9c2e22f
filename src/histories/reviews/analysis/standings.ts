import { Judge } from '../../../bots/strategy/learned/judge.js';
import { type PlayState, teamOf } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import { type Frame, isMove, learnedFieldOf } from './replay.js';
import { rounded, sharesOf } from './rounding.js';
import type { BetterMove, ReviewData, Standing, TurningPoint } from './types.js';

const LEAST_SWING = 0.05;
const LARGEST_SWINGS = 5;

/** Each team's chance to win, by the board, the turn and the sizes of the hands. No card's face counts. */
export function chancesIn(state: PlayState): number[] {
  const { result, ruleset, turn, dealer, hands, conceded } = state;
  const winner = result?.winner ?? null;
  if (winner !== null) return range(ruleset.teams).map((team) => Number(team === winner));
  const priced = learnedFieldOf(state);
  const held = hands.map((hand) => hand.length * priced.model.meanKeep);
  return sharesOf(
    new Judge(priced).chances(turn ?? ((dealer ?? -1) + 1) % ruleset.seats, held, conceded),
  );
}

/** A step of play, with the chances on either side of it. Neighbours share the ones between them. */
interface Shift {
  readonly frame: Frame;
  readonly before: { teams: number[] };
  readonly after: Standing;
  /** What a better move would have gained, or 0. */
  readonly missed: number;
}

export function chartOf(
  frames: readonly Frame[],
  betterMoves: readonly BetterMove[],
): Pick<ReviewData, 'standings' | 'turningPoints'> {
  const shifts: Shift[] = [];
  for (const frame of frames.filter(({ events }) => events.length > 0)) {
    const { version } = frame;
    shifts.push({
      frame,
      before: shifts.at(-1)?.after ?? { teams: chancesIn(frame.before) },
      after: { version, teams: chancesIn(frame.after) },
      missed: betterMoves.find((it) => it.version === version)?.gain ?? 0,
    });
  }
  showMistakes(shifts.filter(({ missed }) => missed > 0));
  return { standings: shifts.map(({ after }) => after), turningPoints: turningPointsIn(shifts) };
}

/**
 * The board cannot show what a hand offered. So the team's chance before a mistake is raised until it
 * falls by all that was missed and, where that would pass 1, its chance afterwards is lowered.
 */
function showMistakes(mistakes: readonly Shift[]): void {
  const teamAt = ({ seat, before }: Frame): number => teamOf(before.ruleset, seat ?? 0);
  // Latest first, and then earliest first, so that each of a run of mistakes keeps its fall.
  for (const { frame, before, after, missed } of mistakes.toReversed()) {
    const team = teamAt(frame);
    const least = Math.min(1, nth(after.teams, team) + missed);
    if (nth(before.teams, team) < least) before.teams = withChance(before.teams, team, least);
  }
  for (const { frame, before, after, missed } of mistakes) {
    const team = teamAt(frame);
    const most = Math.max(0, nth(before.teams, team) - missed);
    if (nth(after.teams, team) > most && !frame.after.result)
      after.teams = withChance(after.teams, team, most);
  }
}

/** The moves that shifted the chances most, but for one that ends the game, and every large mistake. */
function turningPointsIn(shifts: readonly Shift[]): TurningPoint[] {
  const moves = shifts.flatMap(({ frame, before, after, missed }) => {
    if (!isMove(frame)) return [];
    const { version, seat, move } = frame;
    const rises = after.teams.map((chance, team) => chance - nth(before.teams, team));
    const swing = Math.max(...rises);
    const point = { version, seat, move, team: rises.indexOf(swing), swing: rounded(swing, 3) };
    return { point, missed, isLast: frame.after.result !== null };
  });
  const largest = moves
    .filter(({ point, isLast }) => point.swing >= LEAST_SWING && !isLast)
    .sort((a, b) => b.point.swing - a.point.swing)
    .slice(0, LARGEST_SWINGS);
  return moves
    .filter((it) => it.missed >= LEAST_SWING || largest.includes(it))
    .map((it) => it.point);
}

/** Sets one team's chance. The others share the rest as they did, or evenly if they had none. */
function withChance(teams: readonly number[], team: number, chance: number): number[] {
  const weights = teams.map((own, other) => (other === team ? 0 : own + Number.EPSILON));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return sharesOf(weights.map((weight) => ((1 - chance) * weight) / total).with(team, chance));
}
