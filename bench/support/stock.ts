/** Fills a database with copies of a few games that were played through the API. */
import { NIL } from 'uuid';
import { range } from '../../src/lib/lists.js';
import { query } from '../../test/faults/rig.js';
import { foursome, rest, seatGame } from '../tables/marbled.js';
import { json } from './http.js';
import type { Server } from './server.js';
import { settle } from './usage.js';

const MOVES_EACH = 12;
/** The games of one foursome. Each copy of them goes to four new players. */
const MIXED = ['waiting', 'playing', 'playing', 'cup', ...range(6).map(() => 'ended')];
export const ALL_ENDED = range(10).map(() => 'ended');
export const POOL = 'tock-4-2-cards';

/** Ids of games rise with time, and all of these are older than any real one. */
const GAME = (id: string) => `(lpad(to_hex(copy), 20, '0') || right(${id}::text, 12))::uuid`;
const PREFIX = `left(md5(copy::text), 4) || lpad(to_hex(copy), 4, '0')`;
const COPIES = 'generate_series(1, $1) AS copy';
const ENDED_AT = `ended_at - copy * interval '1 minute'`;

function statementsFor(clubId: string) {
  /** A copied player's id begins with the hash of its copy, so it can be replaced inside JSON too. */
  const players = (column: string) => `replace(
    regexp_replace(${column}::text, '[0-9a-f]{8}(?=-[0-9a-f]{4}-7)', ${PREFIX}, 'g'),
    ${PREFIX} || '${clubId.slice(8)}', '${clubId}')`;
  const [playerId, gameId] = [`${players('player_id')}::uuid`, GAME('game_id')];
  return [
    `INSERT INTO players (id, name, created_at)
     SELECT ${players('id')}::uuid, name, created_at FROM ${COPIES}, players WHERE id <> '${clubId}'`,
    `INSERT INTO games (id, revision, warned, plans, deadline, due_at, waiting_on, listed,
       status, ruleset, invite, watch)
     SELECT ${GAME('id')}, revision, warned, plans, deadline, due_at, ${players('waiting_on')}::uuid[],
       listed, status, ruleset, left(md5(invite || copy), 16), watch
     FROM ${COPIES}, games`,
    `INSERT INTO snapshots (game_id, version, format, state)
     SELECT ${gameId}, version, format, ${players('state')}::json FROM ${COPIES}, snapshots`,
    `INSERT INTO members (player_id, game_id, captures, won, status, role, counts_as, scored_for,
       ended_at)
     SELECT ${playerId}, ${gameId}, captures, won, status, role, counts_as, scored_for, ${ENDED_AT}
     FROM ${COPIES}, members`,
    `INSERT INTO member_tags (player_id, game_id, tag, host_id, ended_at)
     SELECT ${playerId}, ${gameId}, tag, host_id, ${ENDED_AT} FROM ${COPIES}, member_tags`,
    `INSERT INTO last_ends (player_id, ended_at)
     SELECT ${playerId}, ended_at FROM ${COPIES}, last_ends WHERE player_id <> '${clubId}'`,
    `INSERT INTO standings (host_id, tag, only_public, player_id, games, wins, captures)
     SELECT host_id, tag, only_public, ${playerId}, games, wins, captures FROM ${COPIES}, standings`,
    `INSERT INTO entries (game_id, at, version, seat, actor, move, events)
     SELECT ${gameId}, at, version, seat, actor, move,
       CASE WHEN move IS NULL THEN ${players('events')}::json ELSE events END
     FROM ${COPIES}, entries`,
    `INSERT INTO idempotency_keys (player_id, key_hash, fingerprint, game_id, version)
     SELECT ${playerId}, key_hash, fingerprint, ${gameId}, version
     FROM ${COPIES}, idempotency_keys`,
  ];
}

/** Every player has a made-up rating, and one in four is provisional. */
const RATE_EVERYONE = `
  INSERT INTO ratings (player_id, pool, tenant, rating, uncertainty, cautious_rating, games,
    provisional, played_at)
  SELECT id, '${POOL}', '${NIL}', rating, 3, rating - 9, 20, hash % 4 = 0, now()
  FROM players, hashtext(id::text) AS hash, LATERAL (SELECT 25 + hash % 10000 / 1000.0) AS made (rating)`;

/** The club hosts the games that end, with no seat. All are in its season, and a `cup` in its cup too. */
function seatSample(url: string, club: string, tokens: string[], kind: string) {
  const settings = { visibility: 'public', turnSeconds: 86_400 };
  if (kind === 'waiting') return seatGame(url, tokens.slice(0, 2), settings);
  if (kind === 'playing') return seatGame(url, tokens, settings);
  const tags = kind === 'cup' ? ['season', 'cup'] : ['season'];
  return seatGame(url, [club, ...tokens], { ...settings, seat: null, tags });
}

async function playSample(url: string, club: string, tokens: string[], kind: string) {
  let game = await seatSample(url, club, tokens, kind);
  if (kind === 'waiting') return;
  const gameId = game.id;
  for (const move of range(MOVES_EACH)) {
    const token = tokens[game.waitingFor[0].seat];
    const { legalMoves } = await json(`${url}/v1/games/${gameId}`, { token });
    const input = { gameId, move: legalMoves[0].move, idempotencyKey: `${gameId}-${move}` };
    ({ game } = JSON.parse(await rest.move(url, token, input)));
  }
  if (kind === 'playing') return;
  for (const token of [tokens[0], tokens[2]]) {
    await json(`${url}/v1/games/${gameId}/resign`, { token, body: {} });
  }
}

/** Leaves `games` games in a new database. Gives the club, and the token of a player who has ten of them. */
export async function stock({ url, databaseUrl }: Server, games: number, set = MIXED) {
  const tokens = await foursome(url);
  const { id, token } = await json(`${url}/v1/players`, { body: { name: 'Club' } });
  for (const kind of set) await playSample(url, token, tokens, kind);
  const copies = [games / set.length - 1];
  await Promise.all(statementsFor(id).map((text) => query(databaseUrl, text, copies)));
  await query(databaseUrl, RATE_EVERYONE);
  await settle(databaseUrl);
  const [{ count }] = await query(databaseUrl, 'SELECT count(*)::int FROM games');
  if (count !== games) throw new Error(`${count} games are stored, not ${games}`);
  return { token: tokens[0], club: { id: id as string, token: token as string } };
}
