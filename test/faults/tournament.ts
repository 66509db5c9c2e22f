/** A Swiss is played while two instances are killed in turn, each just as it makes a round's games. */
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { range } from '../../src/lib/lists.js';
import { defer } from './cleanup.js';
import { Instance } from './instance.js';
import { figure, table } from './markdown.js';
import { emptyDatabase, until } from './rig.js';
import { checkTournament } from './tournament-checker.js';
import { call, succeed, UNREACHED } from './transports.js';

const ENTRANTS = 64;
const POLL_MS = 200;
const LONGEST_ROUND_MS = 90_000;
const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };

const PROGRESS = `SELECT count(*)::int AS paired, count(game_id)::int AS made FROM pairings WHERE round = $1`;

export async function tournamentUnderKills(postgres, rounds: number) {
  const DATABASE_URL = await emptyDatabase(postgres);
  const instances = await Promise.all(range(2).map(() => new Instance({ DATABASE_URL }).start()));
  const database = new pg.Client(DATABASE_URL);
  await database.connect();
  defer(() => database.end());
  /** Requests go first to the instance that is to die next, so that it is the one at work. */
  let doomed = 0;

  /** Tries one instance after the other, with the same key, until one gives a verdict. */
  async function ask(path: string, token: string, body?: object) {
    const request = { token, body, key: body ? randomUUID() : '' };
    for (let tries = 0; tries < 100; tries++) {
      const { code, body: answer } = await call(
        instances[(doomed + tries) % 2].url + path,
        request,
      );
      if (!code) return answer;
      if (code !== UNREACHED && code !== 'UNAVAILABLE') throw new Error(`${path} met ${code}`);
      await sleep(50);
    }
    throw new Error(`${path} got no verdict`);
  }

  const register = () => succeed(`${instances[0].url}/v1/players`, { body: { name: 'Entrant' } });
  const [{ token }, ...players] = await Promise.all(range(1 + ENTRANTS).map(register));
  const terms = { name: 'Open', ruleset: DUEL, format: 'swiss', rounds, turnSeconds: 3600 };
  const { id, invite } = await ask('/v1/tournaments', token, terms);
  const path = `/v1/tournaments/${id}`;
  for (const player of players) await ask(`${path}/entrants`, player.token, { invite });

  /** By game: the player who was told that they had resigned it. */
  const losers = new Map<string, string>();
  const counts = { kills: 0, roundsCutShort: 0 };
  let isHeld = false;

  /** Players find their games as those are made, so results come in while a round is still being made. */
  async function play() {
    await ask(`${path}/start`, token, {});
    const isOver = async () => {
      const { items } = await ask('/v1/me/games?status=playing', token);
      for (const { id: gameId, seats } of items) {
        if (isHeld && losers.size % (ENTRANTS / 2) === ENTRANTS / 2 - 1) break;
        const loser = players.find((it) => it.id === seats[losers.size % 2].player.id);
        await ask(`/v1/games/${gameId}/resign`, loser.token, {});
        losers.set(gameId, loser.id);
      }
      await sleep(POLL_MS);
      return (await ask(path, token)).status === 'finished';
    };
    await until('the tournament has finished', isOver, rounds * LONGEST_ROUND_MS);
  }

  /** A round's last game is held back until both instances are up again. */
  async function kill() {
    for (let round = 1; round <= rounds; round++) {
      const progress = async () => (await database.query(PROGRESS, [round])).rows[0];
      const [games, end] = [randomInt(ENTRANTS / 8 + 1), performance.now() + LONGEST_ROUND_MS];
      for (let now = await progress(); !now.paired || now.made < games; now = await progress()) {
        if (performance.now() > end) throw new Error(`Round ${round} was never made`);
        await sleep(10);
      }
      const instance = instances[doomed];
      [isHeld, doomed] = [true, 1 - doomed];
      await instance.stop('SIGKILL');
      counts.kills++;
      if ((await progress()).made < ENTRANTS / 2) counts.roundsCutShort++;
      if (round < rounds) await instance.start();
      isHeld = false;
    }
  }

  await Promise.all([play(), kill()]);
  const { url } = instances[doomed];
  const check = () => checkTournament({ url, id, token, losers, rounds, entrants: ENTRANTS });
  const findings = await check();
  const errors = instances.flatMap(({ complaints }) => complaints);
  if (counts.roundsCutShort === 0) errors.push('No kill came while a round was being made.');
  // The control: one game too many.
  await ask('/v1/games', token, { ruleset: DUEL, seat: null });
  if (!(await check()).some(({ kind }) => kind === 'doubled'))
    errors.push('The checker did not catch the tournament’s control.');
  findings.push(...errors.map((detail) => ({ kind: 'error' as const, detail })));
  return { ...counts, rounds, games: losers.size, findings };
}

export function tournamentTable(report: Awaited<ReturnType<typeof tournamentUnderKills>>) {
  const count = (kind: string) => report.findings.filter((it) => it.kind === kind).length;
  const rows = {
    Entrants: ENTRANTS,
    Rounds: report.rounds,
    Games: report.games,
    Kills: report.kills,
    'Kills that left a round with some games unmade': report.roundsCutShort,
    '**Games made twice**': count('doubled'),
    '**Pairings, results or points that are wrong**': count('wrong'),
    '**Changes missing from the stream, or repeated**': count('gap'),
    '**Other errors**': count('error'),
  };
  return table([['', 'A Swiss'], ...Object.entries(rows).map(([name, it]) => [name, figure(it)])]);
}
