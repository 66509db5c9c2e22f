import { nth } from '../../lib/lists.js';
import { byLot, type Contender, type Field, type Pair } from './field.js';
import { cheapestMates, type Edge } from './matching.js';

/** What an entrant has had so far. */
interface Score extends Contender {
  points: number;
  byes: number;
  /** How much more often it was the first team than the second. */
  firsts: number;
  readonly meetings: Map<string, number>;
}

/**
 * Of all pairings whose bye goes to someone who is due one, this gives one with the fewest repeated
 * meetings, and among those the least sum of the squared gaps in points. The leaders come first.
 */
export function pairSwiss(field: Field): Pair[] {
  const present = scoresOf(field).filter((it) => !it.isWithdrawn);
  const scores = byLot(present, `${field.secret} ${field.round}`, ({ id }) => id).sort(
    (a, b) => b.points - a.points,
  );
  const mates = cheapestMates(scores.length + (scores.length % 2), edgesAmong(scores));
  const pointsOf = (pair: readonly Score[]): number =>
    pair.length === 1 ? -1 : nth(pair, 0).points + nth(pair, 1).points;
  return scores
    .flatMap((score, index) => {
      const mate = nth(mates, index);
      return mate > index ? [[score, ...scores.slice(mate, mate + 1)]] : [];
    })
    .map((pair) => pair.toSorted((a, b) => a.firsts - b.firsts))
    .sort((a, b) => pointsOf(b) - pointsOf(a))
    .map((pair) => [nth(pair, 0).id, pair[1]?.id ?? null]);
}

function scoresOf({ entrants, history }: Field): Score[] {
  const scores = new Map<string | null, Score>(
    entrants.map((it) => [it.id, { ...it, points: 0, byes: 0, firsts: 0, meetings: new Map() }]),
  );
  for (const { pair, winner } of history) {
    for (const [team, id] of pair.entries()) {
      const [score, other] = [scores.get(id), pair[1 - team]];
      if (!score) continue;
      if (id === winner) score.points++;
      if (other) {
        score.meetings.set(other, (score.meetings.get(other) ?? 0) + 1);
        score.firsts += team === 0 ? 1 : -1;
      } else score.byes++;
    }
  }
  return [...scores.values()];
}

/** Among an odd number, the bye is one more vertex. It scores less than everyone, so it falls low. */
function edgesAmong(scores: readonly Score[]): Edge[] {
  const points = scores.map((it) => it.points);
  const belowAll = Math.min(...points) - 1;
  const repeatCost = scores.length * (Math.max(...points) - belowAll) ** 2;
  const reach = reachAmong(scores);
  const edges: Edge[] = [];
  for (const [from, one] of scores.entries()) {
    for (let to = from + 1; to < scores.length && to <= from + reach; to++) {
      const other = nth(scores, to);
      const cost =
        (one.meetings.get(other.id) ?? 0) * repeatCost + (one.points - other.points) ** 2;
      edges.push([from, to, cost]);
    }
  }
  if (scores.length % 2 === 0) return edges;

  const soonest = Math.min(...scores.map(turnForBye));
  for (const [from, score] of scores.entries())
    if (turnForBye(score) === soonest)
      edges.push([from, scores.length, (score.points - belowAll) ** 2]);
  return edges;
}

/**
 * How far apart in the table two opponents need ever be. Two pairs that overlap there can swap
 * opponents at no more cost, unless that repeats a meeting. So in some best pairing, all who stand
 * between two opponents are in a pair with a past opponent of one of them, or have the bye.
 */
function reachAmong(scores: readonly Score[]): number {
  return 4 * Math.max(...scores.map(({ meetings }) => meetings.size)) + 2;
}

/** Nobody has another bye until all have had as many, and those who have been away have theirs last. */
function turnForBye({ byes, hasReturned }: Score): number {
  return 2 * byes + Number(hasReturned);
}
