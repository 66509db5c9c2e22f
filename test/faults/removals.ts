/** Players with many games are banned and deleted, and their instance is killed half way through. */
import assert from 'node:assert/strict';
import pg from 'pg';
import { range } from '../../src/lib/lists.js';
import { Instance } from './instance.js';
import { emptyDatabase, query, until } from './rig.js';
import { call, succeed } from './transports.js';

const ADMIN_TOKEN = 'an-admin-token-that-is-only-for-tests';
const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };
/** A removal commits fifty games at a time, newest first. */
const GAMES_EACH = 60;

/** Other people's histories rest on these, so they keep a deleted player's id. No other table may. */
const KEEP_THE_ID = [
  ...['players', 'games', 'entries', 'snapshots', 'checkpoints', 'idempotency_keys'],
  ...['members', 'member_tags', 'standings', 'last_ends', 'audit_entries', 'messages'],
];

const WAYS = {
  ban: (url, { id }) =>
    call(`${url}/v1/admin/players/${id}`, {
      token: ADMIN_TOKEN,
      method: 'PATCH',
      body: { banned: true },
    }),
  deletion: (url, { token }) => call(`${url}/v1/me`, { token, method: 'DELETE' }),
};

/** Gives how many open games the kills left behind. Another instance must finish with all of them. */
export async function removals(postgres, plan) {
  const DATABASE_URL = await emptyDatabase(postgres);
  const settings = { DATABASE_URL, ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: 'on' };
  const instances = await Promise.all(range(2).map(() => new Instance(settings).start()));
  const rows = (text: string, ...values: unknown[]) => query(DATABASE_URL, text, values);
  const openGamesOf = async ({ id }) =>
    (
      await rows(
        `SELECT FROM members WHERE player_id = $1 AND status IN ('waiting', 'playing')`,
        id,
      )
    ).length;

  let leftBehind = 0;
  for (const round of range(plan.removals)) {
    const doomed = instances[round % 2];
    if (round > 0) await instances[(round + 1) % 2].start();
    const [banned, deleted] = await Promise.all([busyPlayer(doomed), busyPlayer(doomed)]);

    // Neither job can get past a game that is locked, so the kill is sure to come in the middle.
    const left = await whileLocked(DATABASE_URL, [banned, deleted], async () => {
      void WAYS.ban(doomed.url, banned);
      void WAYS.deletion(doomed.url, deleted);
      const jobs = `SELECT FROM jobs WHERE kind = 'removal' AND owner = ANY ($1)`;
      await until('both removals have begun', async () => {
        const open = await Promise.all([banned, deleted].map(openGamesOf));
        const hasJobs = (await rows(jobs, [banned.id, deleted.id])).length === 2;
        return hasJobs && open.some((count) => count < GAMES_EACH);
      });
      await doomed.stop('SIGKILL');
      return Promise.all([banned, deleted].map(openGamesOf));
    });
    assert(
      left.every((count) => count > 0),
      'A removal was over before the kill',
    );
    leftBehind += left[0] + left[1];

    const waiting = `SELECT FROM jobs WHERE kind = 'removal' OR owner = $1`;
    await until(
      'the removals are finished',
      async () => (await rows(waiting, deleted.id)).length === 0,
    );
    assert.deepEqual(await Promise.all([banned, deleted].map(openGamesOf)), [0, 0]);
    const { url } = instances[(round + 1) % 2];
    for (const { opponent } of [banned, deleted]) {
      const { items } = await succeed(`${url}/v1/me/games?status=playing`, { token: opponent });
      assert.deepEqual(items, [], 'A table still waits for a player who has been removed');
    }
    assert.deepEqual(await tablesThatHold(DATABASE_URL, deleted.id, KEEP_THE_ID), []);
    assert.deepEqual(await tablesThatHold(DATABASE_URL, deleted.name), []);
  }
  assert.deepEqual(
    instances.flatMap(({ complaints }) => complaints),
    [],
  );
  return leftBehind;
}

let players = 0;

/** A player with running games and waiting tables, and a row in each table that a request can fill. */
async function busyPlayer({ url }: Instance) {
  const number = ++players;
  const name = `Leaver number ${number}.`;
  const { id, token } = await succeed(`${url}/v1/players`, { body: { name } });
  const other = await succeed(`${url}/v1/players`, { body: { name: 'Stayer' } });
  const send = (method: string, path: string, body = {}, as = token) =>
    succeed(`${url}/v1${path}`, { method, token: as, body });

  const games = [];
  for (const index of range(GAMES_EACH)) {
    const game = await send('POST', '/games', { ruleset: DUEL });
    if (index % 4 > 0)
      await send('POST', `/games/${game.id}/join`, { invite: game.invite }, other.token);
    games.push(game.id);
  }
  await send('POST', `/games/${games[1]}/messages`, { text: `I am ${name}` });
  await send('POST', `/games/${games[1]}/messages/read`);
  await send('PUT', '/me/schedule', { timeZone: 'Europe/Paris' });
  await send('PUT', `/me/blocks/${other.id}`);
  await send('POST', '/me/webhooks', { url: `${url}/nowhere` });
  // Terms of their own keep the ticket from being matched.
  await send('POST', '/queue', { ruleset: DUEL, turnSeconds: 86_400 + number });
  return { id, token, name, opponent: other.token, oldestGame: games[0] };
}

async function whileLocked<Result>(url: string, people, work: () => Promise<Result>) {
  const holder = new pg.Client(url);
  await holder.connect();
  try {
    await holder.query('BEGIN');
    const ids = people.map(({ oldestGame }) => oldestGame);
    await holder.query('SELECT FROM games WHERE id = ANY ($1) FOR UPDATE', [ids]);
    return await work();
  } finally {
    await holder.end();
  }
}

async function tablesThatHold(url: string, text: string, except: string[] = []) {
  const found = [];
  for (const { name } of await query(
    url,
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  )) {
    const holding = `SELECT FROM ${name} AS it WHERE strpos(it::text, $1) > 0 LIMIT 1`;
    if (!except.includes(name) && (await query(url, holding, [text])).length > 0) found.push(name);
  }
  return found;
}
