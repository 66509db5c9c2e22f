/** Whether ratings find the order of players whose strength is known, and `rebuild` repeats them. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chooseMove } from '../src/bots/strategy/index.js';
import { commitmentTo, fairChance, seedFromText } from '../src/decks/fair-chance.js';
import { initialState, play, start, viewFor } from '../src/engine/index.js';
import { range } from '../src/lib/lists.js';
import { runProgram } from '../test/faults/cleanup.js';
import { figure, table } from '../test/faults/markdown.js';
import { buildIfMissing, CLI, query, temporaryPostgres, until } from '../test/faults/rig.js';
import { call } from '../test/faults/transports.js';
import { seededUniform } from '../test/support/chance.js';
import { SEATS, TOCK } from './support/scripts.js';
import { startMarbled } from './support/server.js';

const LEVELS = ['strong', 'easy', 'random'] as const;
const PAIRINGS = LEVELS.flatMap((one) =>
  LEVELS.filter((other) => other !== one).map((other) => [one, other]),
);
const GAMES = 20 * PAIRINGS.length;
const ADMIN_TOKEN = 'an-admin-token-that-is-only-for-the-league';

async function must(url: string, request) {
  const { code, body } = await call(url, request);
  if (code) throw new Error(`${url} met ${code}`);
  return body;
}

/** Two players of each level, who are always partners. */
async function enrol(url: string, token: string) {
  const players = [];
  for (const level of LEVELS) {
    for (const externalId of [`${level}-1`, `${level}-2`]) {
      const path = `${url}/v1/app/players/${externalId}`;
      const { id } = await must(path, { token, method: 'PUT', body: { name: externalId } });
      const own = await must(`${path}/tokens`, { token, body: { seconds: 3600 } });
      players.push({ id, externalId, level, token: own.token, wins: 0 });
    }
  }
  return players;
}

/** The game is followed here too, from its known seed, to give each bot its seat's view. */
async function playGame(url: string, key: string, number: number, seated) {
  const players = seated.map(({ externalId }, seat) => ({ seat, externalId }));
  const body = { ruleset: TOCK, rated: true, players };
  const { id, commitment } = await must(`${url}/v1/games`, { token: key, body });
  const seed = seedFromText(`league ${number}`);
  assert.equal(commitment, commitmentTo(seed), 'The deal is not the seeded one');
  const [chance, below] = [fairChance({ seed, entropy: [] }, 0), seededUniform(number)];
  let { state } = start(initialState(TOCK), chance);
  while (!state.result) {
    const { level, token } = seated[state.turn];
    const chosen = chooseMove(level, viewFor(state, state.turn), below);
    await must(`${url}/v1/games/${id}/moves`, { token, body: { move: chosen.move } });
    ({ state } = play(state, chosen, chance));
  }
  for (const [seat, player] of seated.entries())
    if (seat % TOCK.teams === state.result.winner) player.wins++;
}

runProgram(async () => {
  buildIfMissing();
  const postgres = await temporaryPostgres();
  const preload = ['--import', new URL('./support/fixed-deals.js', import.meta.url).href];
  const { url, databaseUrl } = await startMarbled(postgres, preload, { ADMIN_TOKEN });
  const application = { token: ADMIN_TOKEN, body: { name: 'League' } };
  const { key } = await must(`${url}/v1/admin/applications`, application);
  const players = await enrol(url, key);
  for (const number of range(GAMES)) {
    const levels = PAIRINGS[number % PAIRINGS.length];
    const teams = levels.map((level) => players.filter((it) => it.level === level));
    await playGame(
      url,
      key,
      number,
      SEATS.map((seat) => teams[seat % 2][seat >> 1]),
    );
  }

  const read = async (path: string) => (await must(url + path, { token: key })).items;
  const leaderboard = () => read('/v1/leaderboards/tock-4-2-cards');
  const everything = () =>
    Promise.all([
      leaderboard(),
      ...players.map(({ id }) => read(`/v1/players/${id}/ratings/tock-4-2-cards/history`)),
    ]);
  await until('every game is counted', async () => {
    return (await leaderboard()).reduce((sum, it) => sum + it.games, 0) === GAMES * TOCK.seats;
  });
  const before = await everything();
  const leaders = before[0].map((it) => ({
    ...it,
    ...players.find(({ id }) => id === it.player.id),
  }));
  assert.deepEqual(
    leaders.map(({ level }) => level),
    players.map(({ level }) => level),
  );

  await query(databaseUrl, `TRUNCATE ratings, rating_changes; UPDATE rated_games SET seats = '[]'`);
  await promisify(execFile)(process.execPath, [CLI, 'rebuild'], {
    env: { DATABASE_URL: databaseUrl },
  });
  assert.deepEqual(await everything(), before, '`rebuild` gave other ratings');

  const rows = LEVELS.map((level) => {
    const { games, wins, rating, uncertainty } = leaders.find((it) => it.level === level);
    return [`\`${level}\``, figure(games), figure(wins), figure(rating, 2), figure(uncertainty, 2)];
  });
  const head = ['Players', 'Games', 'Wins', 'Rating', 'Uncertainty'];
  console.log(table([head, ...rows]));
  return true;
});
