/** What one game does to its players' ratings. `rebuild` repeats it, so its numbers must not change. */
import { rate, type Rating } from 'openskill';
import type { RatedSeat } from '../../games/model/rated-games.js';
import { nth, range } from '../../lib/lists.js';
import type { Skill } from './skill.js';

/** These are openskill's defaults, fixed here so that a release of it cannot move them. */
const MODEL = { beta: 25 / 6, tau: 25 / 300 };

/** Each seat's skill after a game, given each one's before it. */
export function skillsAfter(seats: readonly RatedSeat[], before: readonly Skill[]): Skill[] {
  const teams = range(new Set(seats.map(({ team }) => team)).size).map((team) =>
    range(seats.length).filter(
      (seat) => nth(seats, seat).team === team && !nth(seats, seat).isSubstitute,
    ),
  );
  const ratings = teams.map((members) => members.map((seat) => asRating(nth(before, seat))));
  const rated = (isBeaten: readonly boolean[]): Rating[][] =>
    rate(ratings, { ...MODEL, rank: isBeaten.map(Number) });
  const beaten = teams.map((members) =>
    members
      .map((it) => nth(seats, it))
      .every(({ outcome, isBeaten }) => isBeaten ?? outcome === 'loss'),
  );
  const asPlayed = rated(beaten);

  return seats.map(({ team, outcome }, seat) => {
    const old = nth(before, seat);
    if (outcome === 'uncredited') return old;
    // One who forfeits loses although their team did not, or although everyone did.
    const losesAlone = outcome === 'loss' && (!nth(beaten, team) || !beaten.includes(false));
    const result = losesAlone ? rated(teams.map((_, other) => other === team)) : asPlayed;
    const { mu, sigma } = nth(nth(result, team), nth(teams, team).indexOf(seat));
    // The losers of a free-for-all tie, and a tie with stronger players would lift a weak one.
    const rating = outcome === 'loss' ? Math.min(mu, old.rating) : mu;
    return { rating, uncertainty: sigma, games: old.games + 1 };
  });
}

function asRating({ rating, uncertainty }: Skill): Rating {
  return { mu: rating, sigma: uncertainty };
}
