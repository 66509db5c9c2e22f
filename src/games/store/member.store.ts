import { Injectable } from '@nestjs/common';
import type { Tenant } from '../../identity/tenant.js';
import { Sql } from '../../platform/database/sql.js';
import { LAST_ID } from '../../platform/ids.js';
import type { Status } from '../model/game.js';
import { type Notice, waitingTurnsOf } from '../model/notices.js';
import { isClearOf } from './filing.js';
import { GAME_COLUMNS } from './game-parts.js';
import { GameStore } from './game.store.js';
import { EVERY_GAME } from './standing.entity.js';
import { isReadable, type ListedGame } from './stored-game.js';

export const OPEN_STATUSES: readonly Status[] = ['waiting', 'playing'];
export const ENDED_STATUSES: readonly Status[] = ['finished', 'abandoned'];

/** `OFFSET 0` keeps this a lookup of each member's game, however few games there were to plan by. */
const WITH_GAME = 'LATERAL (SELECT * FROM games WHERE id = game_id OFFSET 0) AS games';

/** Not `coalesce`, which the planner takes to match almost nothing: it would sort all, not walk an index. */
const IN_ROLE = '($3::text IS NULL OR role = $3)';

/** Only an import can have a later end than this. It is left out until that is no longer so. */
const LAST_END = '(SELECT ended_at FROM last_ends WHERE player_id = $1)';

const PLAYERS_OPEN_GAMES = 'SELECT * FROM members WHERE player_id = $1 AND status = ANY ($2)';

/**
 * The next page of each status. Deadlines rise while ids fall, so it takes two short walks down the
 * index. With `=` in place of `BETWEEN`, the planner might walk the whole primary key instead.
 */
const APPLICATIONS_OPEN_GAMES = `
  SELECT members.* FROM unnest($2::text[]) AS wanted, LATERAL (
    (${soonestWhere('BETWEEN $6 AND $6 AND game_id < $7')}) UNION ALL (${soonestWhere('> $6')})
  ) AS page, LATERAL (
    SELECT * FROM members WHERE player_id = $1 AND game_id = page.game_id OFFSET 0
  ) AS members`;

/** When a game ended: at `since` or later, and before `until`. */
export interface Period {
  readonly since: Date | null;
  readonly until: Date | null;
}

export interface MemberFilter {
  readonly playerId: string;
  readonly statuses: readonly (Status | 'left')[];
  readonly role?: string | null;
  readonly tag?: string | null;
  /** Whose tag it must be. */
  readonly host?: string | null;
  readonly isApplication?: boolean;
  /** The games that have ended at this time or later are taken for open ones. */
  readonly openSince?: Date | null;
  readonly limit: number;
}

/** A place in the order in which games ended. */
export interface End {
  readonly endedAt: Date;
  readonly id: string;
}

/** A place in the order of open games: by deadline, and then newest first. */
export interface Place {
  readonly deadline: Date | null;
  readonly id: string;
}

export interface RulesetRecord {
  readonly playerId: string;
  readonly ruleset: string;
  readonly games: number;
  readonly wins: number;
  readonly captures: number;
}

/** Finds games by player. No query here reads more than that player's own. */
@Injectable()
export class MemberStore {
  constructor(
    private readonly sql: Sql,
    private readonly games: GameStore,
  ) {}

  /** Soonest deadline first. `isMine` keeps only games that do, or do not, wait for the player. */
  open(
    filter: MemberFilter,
    isMine: boolean | null,
    after: Place | null,
  ): Promise<(ListedGame & Place)[]> {
    const text = `
      SELECT ${GAME_COLUMNS}, deadline FROM (
        ${filter.isApplication ? APPLICATIONS_OPEN_GAMES : PLAYERS_OPEN_GAMES} UNION ALL
        SELECT * FROM members WHERE player_id = $1 AND ended_at BETWEEN $10 AND ${LAST_END}
      ) AS members, ${WITH_GAME}
      WHERE ${IN_ROLE} AND ($5::boolean IS NULL OR $5 = ($1 = ANY (waiting_on)))
        AND (coalesce(deadline, 'infinity'), $7::uuid) > ($6, games.id)
        AND ($8::text IS NULL OR EXISTS (
          SELECT FROM member_tags WHERE player_id = $1 AND tag = $8 AND game_id = members.game_id
            AND host_id = coalesce($9, host_id) OFFSET 0))
      ORDER BY deadline, games.id DESC LIMIT $4`;
    const deadline = after ? (after.deadline ?? 'infinity') : '-infinity';
    return this.games.select<Place>(text, [
      ...parametersOf(filter),
      isMine,
      deadline,
      after?.id ?? LAST_ID,
      filter.tag ?? null,
      filter.host ?? null,
      filter.openSince ?? null,
    ]);
  }

  /** The latest to be made come first. With a tag, only ended games are found. */
  newest(filter: MemberFilter, before: string | null): Promise<ListedGame[]> {
    const { tag, host = null, openSince = null } = filter;
    const values = [...parametersOf(filter), before ?? LAST_ID, openSince];
    const isNext = `game_id < $5 AND (ended_at BETWEEN $6 AND ${LAST_END}) IS NOT TRUE`;
    const page = tag
      ? `SELECT game_id FROM ${tagged('$7', '$8')} AND ended_at IS NOT NULL AND ${isNext}`
      : `SELECT game_id FROM unnest($2::text[]) AS wanted, LATERAL (
           SELECT game_id FROM members
           WHERE player_id = $1 AND status = wanted AND ${IN_ROLE} AND ${isNext}
           ORDER BY game_id DESC LIMIT $4
         ) AS of_status`;
    const text = `
      SELECT ${GAME_COLUMNS} FROM (${page} ORDER BY game_id DESC LIMIT $4) AS page, ${WITH_GAME}
      ORDER BY games.id DESC`;
    return this.games.select(text, tag ? [...values, tag, host] : values);
  }

  /** The latest to end come first. So one that ends meanwhile moves no other. */
  endedWithin(filter: MemberFilter & Period, before: End | null): Promise<(ListedGame & End)[]> {
    const { tag, host = null, since, until } = filter;
    const rows = tag
      ? tagged('$9', '$10')
      : `members WHERE player_id = $1 AND status = ANY ($2) AND ${IN_ROLE}`;
    const text = `
      SELECT ${GAME_COLUMNS}, ended_at AS "endedAt" FROM (
        SELECT game_id, ended_at FROM ${rows}
          AND ended_at BETWEEN $5 AND ${LAST_END} AND ended_at < $6
          AND (ended_at, game_id) < ($7, $8)
        ORDER BY ended_at DESC, game_id DESC LIMIT $4
      ) AS page, ${WITH_GAME}
      ORDER BY ended_at DESC, games.id DESC`;
    const place = [before?.endedAt ?? 'infinity', before?.id ?? LAST_ID];
    const bounds = [since ?? '-infinity', until ?? 'infinity'];
    const values = [...parametersOf(filter), ...bounds, ...place];
    return this.games.select<End>(text, tag ? [...values, tag, host] : values);
  }

  async endOf(playerId: string, gameId: string): Promise<End | undefined> {
    const [end] = await this.sql.rows<End>(
      `SELECT game_id AS id, ended_at AS "endedAt" FROM members
       WHERE player_id = $1 AND game_id = $2 AND ended_at IS NOT NULL`,
      [playerId, gameId],
    );
    return end;
  }

  /** Every game of the player's that has yet to end will do so at this time or later. */
  async nextEnd(playerId: string): Promise<Date> {
    const [row] = await this.sql.rows<{ at: Date | null }>(`SELECT ${LAST_END} AS at`, [playerId]);
    return new Date((row?.at?.getTime() ?? 0) + 1);
  }

  /** The listed games in which a player has a seat, newest first. */
  listed(
    { applicationId }: Tenant,
    filter: MemberFilter,
    rulesets: readonly string[],
    shunned: readonly string[],
    before: string | null,
  ): Promise<ListedGame[]> {
    const text = `
      SELECT ${GAME_COLUMNS} FROM (
        SELECT game_id FROM members, ${WITH_GAME}
        WHERE player_id = $1 AND members.status = ANY ($2) AND role = $3 AND game_id < $5
          AND listed AND ruleset = ANY ($6) AND application_id IS NOT DISTINCT FROM $7
          AND ${isClearOf('games.id', '$8')}
        ORDER BY game_id DESC LIMIT $4
      ) AS page, ${WITH_GAME}
      ORDER BY games.id DESC`;
    const seated = parametersOf({ ...filter, role: 'player' });
    return this.games.select(text, [
      ...seated,
      before ?? LAST_ID,
      rulesets,
      applicationId,
      shunned,
    ]);
  }

  /** A notice for each turn that waits for one of these players. */
  async waitingTurns(playerIds: readonly string[]): Promise<Notice[]> {
    const games = await this.games.select<{ playerId: string }>(
      `SELECT ${GAME_COLUMNS}, player_id AS "playerId" FROM members, ${WITH_GAME}
       WHERE player_id = ANY ($1) AND members.status = 'playing' AND player_id = ANY (waiting_on)
       ORDER BY deadline, game_id`,
      [playerIds],
    );
    return games
      .filter(isReadable)
      .flatMap(({ id, state, playerId }) =>
        waitingTurnsOf(id, state).filter((notice) => notice.playerId === playerId),
      );
  }

  /** How many waiting and running games a player plays or hosts, leaving out one. */
  async countOpen(playerId: string, except: string | null): Promise<number> {
    const [row] = await this.sql.rows<{ count: number }>(
      `SELECT count(*)::int FROM members WHERE player_id = $1 AND status = ANY ($2)
         AND role <> 'invited' AND game_id::text IS DISTINCT FROM $3`,
      [playerId, OPEN_STATUSES, except],
    );
    return row?.count ?? 0;
  }

  records(playerIds: readonly string[]): Promise<RulesetRecord[]> {
    const text = `
      SELECT player_id AS "playerId", counts_as AS ruleset, count(*)::int AS games,
        count(*) FILTER (WHERE won)::int AS wins, sum(captures)::int AS captures
      FROM members WHERE player_id = ANY ($1) AND counts_as IS NOT NULL
      GROUP BY player_id, counts_as`;
    return this.sql.rows(text, [playerIds]);
  }
}

/**
 * The filter's games under a tag, given the parameters that hold it and its host, if any. The host is
 * checked inside the lookup, where it cannot make the planner expect too few rows to walk the index.
 */
function tagged(tag: string, host: string): string {
  return `member_tags AS filed, LATERAL (
      SELECT FROM members WHERE player_id = $1 AND game_id = filed.game_id
        AND status = ANY ($2) AND ${IN_ROLE}
        AND filed.host_id = coalesce(${host}, filed.host_id) OFFSET 0
    ) AS member
    WHERE player_id = $1 AND tag = ${tag}`;
}

/** A page of an application's open games with one status, whose deadline meets a condition. */
function soonestWhere(condition: string): string {
  return `SELECT game_id FROM open_games
    WHERE application_id = $1 AND host_id = coalesce($9::uuid, $1) AND status = wanted
      AND tag = coalesce($8::text, '${EVERY_GAME}') AND coalesce(deadline, 'infinity') ${condition}
    ORDER BY coalesce(deadline, 'infinity'), game_id DESC LIMIT $4`;
}

function parametersOf({ playerId, statuses, role, limit }: MemberFilter): unknown[] {
  return [playerId, statuses, role ?? null, limit];
}
