/** Seats a table's parties so that its teams are as even as they can be. */
import { nth, range, replaced } from '../../lib/lists.js';
import { NEWCOMER } from '../ratings/skill.js';
import { type Party, ratingSum, type Shape, type Waiter } from './parties.js';

type Teams = readonly (readonly Waiter[])[];

/** Who sits in each seat. Null is a bot, which is weighed as a newcomer. */
export function balancedSeats(parties: readonly Party[], shape: Shape): (Waiter | null)[] {
  const size = shape.seats / shape.teams;
  const spreadOf = (teams: Teams): number => {
    const sums = teams.map((team) => ratingSum(team) + (size - team.length) * NEWCOMER.rating);
    return Math.max(...sums) - Math.min(...sums);
  };
  const empty = range(shape.teams).map(() => []);
  const best = waysToAdd(parties, empty, size).reduce((a, b) =>
    spreadOf(b) < spreadOf(a) ? b : a,
  );
  return range(shape.seats).map(
    (seat) => nth(best, seat % shape.teams)[Math.floor(seat / shape.teams)] ?? null,
  );
}

function waysToAdd([party, ...rest]: readonly Party[], teams: Teams, size: number): Teams[] {
  if (!party) return [teams];
  // Teams that are still empty are all alike.
  const firstEmpty = teams.findIndex((team) => team.length === 0);
  return teams.flatMap((team, index) =>
    team.length + party.length <= size && (team.length > 0 || index === firstEmpty)
      ? waysToAdd(rest, replaced(teams, index, [...team, ...party]), size)
      : [],
  );
}
