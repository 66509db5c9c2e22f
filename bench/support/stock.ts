/** Fills a database with copies of a few games that were played through the API. */
import { range } from '../../src/lib/lists.js';
import { query } from '../../test/faults/rig.js';
import { foursome, rest, seatGame } from '../tables/marbled.js';
import { json } from './http.js';
import type { Server } from './server.js';
import { settle } from './usage.js';

const MOVES_EACH = 12;
/** The games of one foursome. Each copy of them goes to four new players. */
const SET = ['waiting', 'playing', 'playing', ...range(7).map(() => 'ended')];

/** Ids of games rise with time, and all of these are older than any real one. */
const GAME = (id: string) => `(lpad(to_hex(copy), 20, '0') || right(${id}::text, 12))::uuid`;
/** A copied player's id begins with the hash of its copy, so it can be replaced inside JSON too. */
const PLAYERS = (column: string) =>
  `regexp_replace(${column}::text, '[0-9a-f]{8}(?=-[0-9a-f]{4}-7)', left(md5(copy::text), 4) || lpad(to_hex(copy), 4, '0'), 'g')`;

const COPIES = 'generate_series(1, $1) AS copy';

const STATEMENTS = [
  `INSERT INTO players (id, name, created_at)
   SELECT ${PLAYERS('id')}::uuid, name, created_at FROM ${COPIES}, players`,
  `INSERT INTO games (id, revision, warned, plans, deadline, due_at, waiting_on, listed,
     status, ruleset, invite, watch)
   SELECT ${GAME('id')}, revision, warned, plans, deadline, due_at, ${PLAYERS('waiting_on')}::uuid[],
     listed, status, ruleset, left(md5(invite || copy), 16), watch
   FROM ${COPIES}, games`,
  `INSERT INTO snapshots (game_id, version, format, state)
   SELECT ${GAME('game_id')}, version, format, ${PLAYERS('state')}::json FROM ${COPIES}, snapshots`,
  `INSERT INTO members (player_id, game_id, captures, won, status, role, counts_as)
   SELECT ${PLAYERS('player_id')}::uuid, ${GAME('game_id')}, captures, won, status, role, counts_as
   FROM ${COPIES}, members`,
  `INSERT INTO entries (game_id, at, version, seat, actor, move, events)
   SELECT ${GAME('game_id')}, at, version, seat, actor, move,
     CASE WHEN move IS NULL THEN ${PLAYERS('events')}::json ELSE events END
   FROM ${COPIES}, entries`,
  `INSERT INTO idempotency_keys (player_id, key_hash, fingerprint, game_id, version)
   SELECT ${PLAYERS('player_id')}::uuid, key_hash, fingerprint, ${GAME('game_id')}, version
   FROM ${COPIES}, idempotency_keys`,
];

async function playSample(url: string, tokens: string[], kind: string) {
  const seated = kind === 'waiting' ? tokens.slice(0, 2) : tokens;
  let game = await seatGame(url, seated, { visibility: 'public', turnSeconds: 86_400 });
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

/** Leaves `games` games in a new database. Gives the token of a player who has ten of them. */
export async function stock({ url, databaseUrl }: Server, games: number) {
  const tokens = await foursome(url);
  for (const kind of SET) await playSample(url, tokens, kind);
  await Promise.all(STATEMENTS.map((text) => query(databaseUrl, text, [games / SET.length - 1])));
  await settle(databaseUrl);
  const [{ count }] = await query(databaseUrl, 'SELECT count(*)::int FROM games');
  if (count !== games) throw new Error(`${count} games are stored, not ${games}`);
  return tokens[0];
}
