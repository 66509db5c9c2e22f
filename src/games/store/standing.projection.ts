import type { DataSource } from 'typeorm';
import { hasEnded } from '../model/game.js';
import type { Projection } from './projection.js';
import { memberRowsOf } from './member-rows.js';
import { gameRowOf } from './projections.js';
import { EVERY_GAME, type StandingRow } from './standing.entity.js';
import type { Change, StoredGame } from './stored-game.js';

const HOSTS_AT_ONCE = 100;

/** What a commit adds to the standings. Hiding an ended game takes it out of the public ones. */
export function standingChangesOf({ before, after }: Change): (StandingRow & { gameId: string })[] {
  if (!hasEnded(after.state)) return [];
  const rows = [...(before ? shareOf(before, -1) : []), ...shareOf(after, 1)];
  return rows.map((row) => ({ ...row, gameId: after.id }));
}

function shareOf(game: StoredGame, sign: number): StandingRow[] {
  const tags = [EVERY_GAME, ...(game.state.settings.tags ?? [])];
  const audiences = gameRowOf(game).listed ? [false, true] : [false];
  return memberRowsOf(game).flatMap(({ scoredFor: hostId, playerId, won, captures }) => {
    if (hostId === null) return [];
    const counts = { games: sign, wins: won ? sign : 0, captures: sign * captures };
    return tags.flatMap((tag) =>
      audiences.map((onlyPublic) => ({ hostId, tag, onlyPublic, playerId, ...counts })),
    );
  });
}

const NEXT_HOSTS = `
  (SELECT DISTINCT scored_for AS id FROM members WHERE scored_for > $1 ORDER BY id LIMIT $2)
  UNION (SELECT DISTINCT host_id FROM standings WHERE host_id > $1 ORDER BY host_id LIMIT $2)
  ORDER BY id LIMIT $2`;

const RECOUNT = `
  INSERT INTO standings (host_id, tag, only_public, player_id, games, wins, captures)
  SELECT scored_for, tag, only_public, player_id, count(*), count(*) FILTER (WHERE won),
    sum(captures)
  FROM members JOIN games ON id = game_id, unnest('{false,true}'::boolean[]) AS only_public,
    LATERAL (
      SELECT $2::text AS tag UNION ALL
      SELECT tag FROM member_tags WHERE game_id = members.game_id AND player_id = members.player_id
    ) AS tags
  WHERE scored_for = ANY ($1) AND (listed OR NOT only_public)
  GROUP BY scored_for, tag, only_public, player_id`;

/** Totals are counted again from the members, once those are rebuilt. */
export const STANDING_PROJECTION: Projection = {
  rebuildGame: () => Promise.resolve(),

  async finish(source: DataSource) {
    for (let last = '00000000-0000-0000-0000-000000000000'; ;) {
      const rows = await source.query<{ id: string }[]>(NEXT_HOSTS, [last, HOSTS_AT_ONCE]);
      const hosts = rows.map(({ id }) => id);
      if (hosts.length === 0) return;
      await source.transaction(async (manager) => {
        // A game that ends meanwhile waits, and is then added to the new totals.
        await manager.query('LOCK TABLE standings IN EXCLUSIVE MODE');
        await manager.query('DELETE FROM standings WHERE host_id = ANY ($1)', [hosts]);
        await manager.query(RECOUNT, [hosts, EVERY_GAME]);
      });
      last = hosts.at(-1) ?? last;
    }
  },
};
