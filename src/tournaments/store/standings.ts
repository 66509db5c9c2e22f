import { nth } from '../../lib/lists.js';
import type { Edit } from './edit.js';

/** In a knockout the last round that an entrant got through comes before its points. */
const RANK = `
  WITH sides AS (
    SELECT side.id, side.opponent, round, winner_id = side.id AS has_won,
      side.opponent IS NOT NULL AND (winner_id IS NOT NULL OR outcome = 'no-winner') AS is_game
    FROM pairings, LATERAL (VALUES (first_id, second_id), (second_id, first_id)) AS side (id, opponent)
    WHERE tournament_id = $1 AND outcome IS NOT NULL
  ), totals AS MATERIALIZED (
    SELECT id,
      count(*) FILTER (WHERE has_won AND (is_game OR $2 = 'swiss')) AS points,
      count(*) FILTER (WHERE is_game) AS games,
      count(*) FILTER (WHERE is_game AND has_won) AS wins,
      coalesce(max(round) FILTER (WHERE has_won AND $2 = 'knockout'), 0) AS reach
    FROM entrants LEFT JOIN sides USING (id) WHERE tournament_id = $1 GROUP BY id
  ), met AS (
    SELECT sides.id, sum(points) AS points FROM sides JOIN totals ON totals.id = opponent
    WHERE is_game GROUP BY 1
  ), ranked AS (
    SELECT totals.*, coalesce(met.points, 0) AS tie_break,
      rank() OVER (ORDER BY reach DESC, totals.points DESC, coalesce(met.points, 0) DESC) AS rank
    FROM totals LEFT JOIN met USING (id)
  ), written AS (
    UPDATE entrants AS old SET (rank, points, games, wins, tie_break) =
      (new.rank, new.points, new.games, new.wins, new.tie_break)
    FROM ranked AS new WHERE old.id = new.id AND (old.rank, old.points, old.games, old.wins, old.tie_break)
      <> (new.rank, new.points, new.games, new.wins, new.tie_break)
  )
  SELECT id FROM ranked WHERE rank = 1 LIMIT 2`;

/** Works the standings out from the pairings, and with them a finished tournament's winner. */
export async function rankEntrants(edit: Edit): Promise<void> {
  const { id, format, status } = edit.tournament;
  const leaders = await edit.manager.query<{ id: string }[]>(RANK, [id, format]);
  if (status === 'finished')
    edit.set({ winnerId: leaders.length === 1 ? nth(leaders, 0).id : null });
}
