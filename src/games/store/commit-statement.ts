import type { Prepared } from '../../platform/database/sql.js';
import type { Appointment } from '../../platform/jobs/job.store.js';
import { hasEnded } from '../model/game.js';
import { ADVANCE_LAST_ENDS, endsIn, endsOf } from './last-ends.js';
import { pack } from './packing.js';
import { changedMemberRows } from './member-rows.js';
import { changedOpenGameRows, gameRowOf, LEASE_MS, tagRowsOf } from './projections.js';
import { checkpointsOf, snapshotsOf } from './snapshots.js';
import { standingChangesOf } from './standing.projection.js';
import type { Change } from './stored-game.js';

/** The standings are locked after the games and in one order, so instances cannot deadlock on them. */
const RESULTS = `, new_tags AS (
      INSERT INTO member_tags (player_id, tag, game_id, host_id, ended_at)
      SELECT * FROM json_to_recordset($9) AS tag ("playerId" uuid, tag text, "gameId" uuid,
        "hostId" uuid, "endedAt" timestamptz)
      WHERE "gameId" IN (SELECT id FROM won)
      ON CONFLICT (player_id, tag, game_id) DO UPDATE SET ended_at = excluded.ended_at
      WHERE excluded.ended_at IS NOT NULL
    ), new_standings AS (
      INSERT INTO standings AS stored (host_id, tag, only_public, player_id, games, wins, captures)
      SELECT "hostId", tag, "onlyPublic", "playerId", sum(games), sum(wins), sum(captures)
      FROM json_to_recordset($10) AS share ("gameId" uuid, "hostId" uuid, tag text,
        "onlyPublic" boolean, "playerId" uuid, games int, wins int, captures int)
      WHERE "gameId" IN (SELECT id FROM won)
      GROUP BY 1, 2, 3, 4 HAVING sum(games) <> 0 OR sum(wins) <> 0 OR sum(captures) <> 0
      ORDER BY 1, 2, 3, 4
      ON CONFLICT (host_id, tag, only_public, player_id) DO UPDATE SET (games, wins, captures) =
        (stored.games + excluded.games, stored.wins + excluded.wins,
         stored.captures + excluded.captures)
    ), open AS (
      SELECT * FROM json_to_recordset($11) AS open ("gameId" uuid, tag text, "applicationId" uuid,
        "hostId" uuid, status text, deadline timestamptz)
      WHERE "gameId" IN (SELECT id FROM won)
    ), still_open AS (
      INSERT INTO open_games (game_id, tag, application_id, host_id, status, deadline)
      SELECT * FROM open WHERE status IN ('waiting', 'playing')
      ON CONFLICT (game_id, tag) DO UPDATE SET (status, deadline) =
        (excluded.status, excluded.deadline)
    ), closed AS (
      DELETE FROM open_games WHERE game_id = ANY (ARRAY(
        SELECT "gameId" FROM open WHERE status IN ('finished', 'abandoned')))
    )`;

/** The games whose end is no later than the last end of one of their members. All games are locked first. */
const TOO_EARLY = `
  ends AS (${endsIn('$12')} WHERE "gameId" = ANY (ARRAY(SELECT id FROM unchanged))),
  last AS (${ADVANCE_LAST_ENDS}),
  too_early AS (
    SELECT "gameId" AS id, max(ended_at) AS "lastEnd" FROM ends JOIN last ON player_id = "playerId"
    WHERE NOT "isImport" GROUP BY 1 HAVING bool_or("endedAt" <= previous_at)
  ),`;

/** SQL: the time that so many milliseconds since 1970 come to. A number is far quicker to write than a date. */
function timeAt(milliseconds: string): string {
  return `to_timestamp(div(${milliseconds}, 1000)) + mod(${milliseconds}, 1000) * interval '1 millisecond'`;
}

/** Most moves file no tag, end no game and change no application's inbox, and do not pay for those parts. */
export function hasResults(parameters: readonly string[]): boolean {
  return parameters.length > 8;
}

/**
 * Commits the changes of many games at once. `unchanged` is each game's compare-and-set; every row
 * is written only for a game that won its own.
 */
export function commitStatement(
  sources: readonly [kind: string, { lanes?: string }][],
  withResults: boolean,
): Prepared {
  const cases = sources.map(
    ([kind, { lanes = `SELECT ''` }]) => `WHEN '${kind}' THEN ARRAY(${lanes})`,
  );
  const text = `
    WITH unchanged AS MATERIALIZED (
      SELECT * FROM json_to_recordset($1) AS game (id uuid, "basedOn" uuid, revision uuid,
        invite text, watch text, "importedBy" uuid, warned int[], "rematchOf" uuid, ruleset text,
        listed boolean, status text, "waitingOn" uuid[], deadline timestamptz, "dueAt" timestamptz,
        "applicationId" uuid, hidden boolean, plans json, "mayReturn" uuid[],
        "isResultFinal" boolean)
      WHERE "basedOn" IS NULL
        OR EXISTS (SELECT FROM games WHERE id = game.id AND revision = "basedOn" FOR UPDATE)
    ), ${withResults ? TOO_EARLY : ''} won AS (
      INSERT INTO games (id, revision, invite, watch, imported_by, warned, rematch_of, ruleset,
        listed, status, waiting_on, deadline, due_at, application_id, hidden, plans, may_return,
        is_result_final)
      SELECT id, revision, invite, watch, "importedBy", warned, "rematchOf", ruleset, listed, status,
        "waitingOn", deadline, "dueAt", "applicationId", hidden, plans, "mayReturn", "isResultFinal"
      FROM unchanged ${withResults ? 'WHERE id NOT IN (SELECT id FROM too_early)' : ''}
      ON CONFLICT (id) DO UPDATE SET
        (revision, invite, watch, warned, status, waiting_on, deadline, due_at, listed, hidden, plans,
         rematch_of, may_return, is_result_final) =
        (excluded.revision, excluded.invite, excluded.watch, excluded.warned, excluded.status,
         excluded.waiting_on, excluded.deadline, excluded.due_at, excluded.listed, excluded.hidden,
         excluded.plans, excluded.rematch_of, excluded.may_return, excluded.is_result_final)
      RETURNING id
    ), new_snapshots AS (
      INSERT INTO snapshots (game_id, version, format, state)
      SELECT * FROM json_to_recordset($2) AS snapshot ("gameId" uuid, version int, format smallint,
        state json)
      WHERE "gameId" IN (SELECT id FROM won)
      ON CONFLICT (game_id) DO UPDATE SET (version, format, state) =
        (excluded.version, excluded.format, excluded.state)
    ), new_entries AS (
      INSERT INTO entries (game_id, at, version, seat, actor, move, events)
      SELECT "gameId", ${timeAt('at')}, version, seat, actor, move, events
      FROM json_to_recordset($3) AS entry ("gameId" uuid, at numeric, version int,
        seat smallint, actor text, move text, events json)
      WHERE "gameId" IN (SELECT id FROM won)
    ), new_keys AS (
      INSERT INTO idempotency_keys (player_id, key_hash, fingerprint, game_id, version)
      SELECT * FROM json_to_recordset($4) AS used ("playerId" uuid, "keyHash" bigint,
        fingerprint int, "gameId" uuid, version int)
      WHERE "gameId" IN (SELECT id FROM won)
    ), new_checkpoints AS (
      INSERT INTO checkpoints (game_id, version, format, state)
      SELECT * FROM json_to_recordset($5) AS checkpoint ("gameId" uuid, version int,
        format smallint, state json)
      WHERE "gameId" IN (SELECT id FROM won)
    ), new_members AS (
      INSERT INTO members (player_id, game_id, status, role, counts_as, won, captures, ended_at,
        scored_for, rated_team, live, left_early)
      SELECT * FROM json_to_recordset($6) AS member ("playerId" uuid, "gameId" uuid, status text,
        role text, "countsAs" text, won boolean, captures int, "endedAt" timestamptz,
        "scoredFor" uuid, "ratedTeam" smallint, live boolean, "leftEarly" boolean)
      WHERE "gameId" IN (SELECT id FROM won)
      ON CONFLICT (player_id, game_id) DO UPDATE SET
        (status, role, counts_as, won, captures, ended_at, scored_for, rated_team, live, left_early) =
        (excluded.status, excluded.role, excluded.counts_as, excluded.won, excluded.captures,
         excluded.ended_at, excluded.scored_for, excluded.rated_team, excluded.live,
         excluded.left_early)
    ), new_labels AS (
      INSERT INTO labels (game_id, player_id, name, bot)
      SELECT * FROM json_to_recordset($7) AS label ("gameId" uuid, id uuid, name text, bot boolean)
      WHERE "gameId" IN (SELECT id FROM won)
    ), new_jobs AS (
      INSERT INTO jobs (id, kind, owner, lane, payload, created_at, due_at)
      SELECT gen_random_uuid(), kind, owner, lane, payload, ${timeAt('"createdAt"')},
        ${timeAt('"dueAt"')}
      FROM json_to_recordset($8) AS job ("gameId" uuid, kind text, owner uuid, payload json,
        "createdAt" numeric, "dueAt" numeric), unnest(CASE kind ${cases.join(' ')} END) AS lane
      WHERE "gameId" IN (SELECT id FROM won)
      RETURNING kind, owner, lane, due_at AS "dueAt"
    )${withResults ? RESULTS : ''}
    SELECT to_json(ARRAY(SELECT id FROM won)) AS won,
      ${withResults ? '(SELECT json_object_agg(id, "lastEnd") FROM too_early)' : 'NULL'} AS "lastEnds",
      to_json(ARRAY(SELECT to_json(new_jobs) FROM new_jobs)) AS jobs`;
  return { name: withResults ? 'commit with results' : 'commit', text };
}

export interface CommitResult {
  readonly won: readonly string[];
  /** By game: the time that its end must come after, if it was refused for being too early. */
  readonly lastEnds: Readonly<Record<string, string>> | null;
  readonly jobs: readonly Appointment[];
}

export function parametersOf(
  changes: readonly Change[],
  jobRowsOf: (change: Change) => readonly object[],
  now: number,
): string[] {
  // Instances that lock rows in one order cannot deadlock on them.
  const ordered = changes.toSorted((a, b) => (a.after.id < b.after.id ? -1 : 1));
  const json = (rowsOf: (change: Change) => readonly object[]): string => {
    const rows: object[] = [];
    for (const change of ordered) for (const row of rowsOf(change)) rows.push(row);
    return JSON.stringify(rows);
  };
  const tags = json(({ before, after }) =>
    after.state.settings.tags ? tagRowsOf(after, changedMemberRows(before, after)) : [],
  );
  const open = json(({ before, after }) => changedOpenGameRows(before, after));
  const isAnyEnded = changes.some(({ after }) => hasEnded(after.state));
  const results = (): string[] => [
    tags,
    json(standingChangesOf),
    open,
    // A correction leaves a game where it ended.
    json(({ before, after }) =>
      before && hasEnded(before.state) ? [] : endsOf(after, changedMemberRows(before, after), now),
    ),
  ];
  return [
    json((change) => gameRows(change, now)),
    json(snapshotsOf),
    json(entryRows),
    json(keyRows),
    json(({ after, steps }) => checkpointsOf(after.id, steps)),
    json(({ before, after }) => changedMemberRows(before, after)),
    json(labelRows),
    json(jobRowsOf),
    ...(tags !== '[]' || open !== '[]' || isAnyEnded ? results() : []),
  ];
}

function gameRows({ before, after }: Change, now: number): object[] {
  const row = gameRowOf(after);
  // What is due already, this instance does at once: it is written as claimed.
  if (row.dueAt && row.dueAt.getTime() <= now) row.dueAt = new Date(now + LEASE_MS);
  return [Object.assign(row, { basedOn: before?.revision })];
}

function entryRows({ after: { id: gameId }, steps }: Change): object[] {
  return steps.map(({ entry: { at, version, seat, by: actor, move, events } }) => {
    return { gameId, at, version, seat, actor, move, events: events.map(pack) };
  });
}

function keyRows({ after, key }: Change): object[] {
  if (!key) return [];
  const { playerId, keyHash, fingerprint } = key;
  return [{ gameId: after.id, version: after.state.version, playerId, keyHash, fingerprint }];
}

function labelRows({ after, labels = [] }: Change): object[] {
  return labels.map((label) => ({ gameId: after.id, ...label }));
}
