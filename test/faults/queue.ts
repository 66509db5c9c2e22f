/** Players queue, cancel and end rated games at random, while two instances are killed in turn. */
import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { Instance } from './instance.js';
import { figure, table } from './markdown.js';
import { checkQueue, type QueueFinding, type Queuer } from './queue-checker.js';
import { emptyDatabase, query, until } from './rig.js';
import { call, UNREACHED } from './transports.js';

const RETRY_MS = 100;
const POLL_MS = 250;
const LONGEST_OUTAGE_MS = 90_000;
/** One who means to stay still gives up in the end, as the last of a line must. */
const PATIENCE_MS = 2500;
const MOST_TICKETS = 3;
const ARRIVALS_A_SECOND = 15;

const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };
const TOCK = { game: 'tock', seats: 4 };

/** What a party asks for. Two are partners. */
const WISHES = [
  { people: 1, terms: { ruleset: DUEL, rated: true, turnSeconds: 600 } },
  { people: 1, terms: { ruleset: TOCK, rated: true } },
  { people: 2, terms: { ruleset: TOCK, rated: true } },
  { people: 1, terms: { ruleset: TOCK, rated: true } },
  { people: 1, terms: { ruleset: TOCK, botsAfterSeconds: 1 } },
];

/** Emits `told` with the URL of an instance that has just confirmed a change. */
class Crowd extends EventEmitter {
  readonly queuers: Queuer[] = [];
  readonly counts = { tickets: 0, cancelled: 0, cancelledTooLate: 0, unanswered: 0 };

  /** By game, the seats that have made a move. */
  private readonly moved = new Map<string, Set<number>>();

  constructor(private readonly instances: Instance[]) {
    super();
  }

  /** Tries one instance after another, with the same key, until one gives a verdict. */
  async ask(path: string, request, fairCode?: string) {
    const began = performance.now();
    for (let index = randomInt(2); performance.now() - began < LONGEST_OUTAGE_MS; index++) {
      const { url } = this.instances[index % 2];
      const { code, body } = await call(url + path, request);
      if (!code && request.body) this.emit('told', url);
      if (!code || code === fairCode) return { ...body, code };
      if (code !== UNREACHED && code !== 'UNAVAILABLE') throw new Error(`${path} met ${code}`);
      this.counts.unanswered++;
      await sleep(RETRY_MS);
    }
    throw new Error(`${path} got no verdict`);
  }

  async arrive({ people, terms }) {
    const players = await Promise.all(
      range(people).map(() => this.ask('/v1/players', { body: { name: 'Queuer' } })),
    );
    await Promise.all(
      players.map(async ({ id, token }, index) => {
        const queuer = { id, token, partnerId: players[1 - index]?.id ?? null, gameId: null };
        this.queuers.push(queuer);
        for (let left = 1 + randomInt(MOST_TICKETS); left > 0 && !queuer.gameId; left--)
          queuer.gameId = await this.wait(token, { ...terms, partnerId: queuer.partnerId });
        if (queuer.gameId) await this.resign(queuer);
      }),
    );
  }

  /** Takes a ticket, half the time only to cancel it in a moment. Gives its game, if it got one. */
  private async wait(token: string, body) {
    const request = { token, key: randomUUID(), body };
    // One in five is sent twice at once.
    const [{ id }, ...twins] = await Promise.all(
      range(randomInt(5) > 0 ? 1 : 2).map(() => this.ask('/v1/queue', request)),
    );
    if (twins.some((twin) => twin.id !== id)) throw new Error('One key was given two tickets');
    this.counts.tickets++;
    const gameOf = async () => (await this.ask(`/v1/queue/${id}`, { token })).gameId;
    if (randomInt(2) === 0) await sleep(randomInt(100));
    else {
      for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
        await sleep(POLL_MS);
        const gameId = await gameOf();
        if (gameId) return gameId;
      }
    }
    const cancel = { token, method: 'DELETE' };
    const { code } = await this.ask(`/v1/queue/${id}`, cancel, 'GAME_NOT_WAITING');
    this.counts[code ? 'cancelledTooLate' : 'cancelled']++;
    return code ? gameOf() : null;
  }

  /** A game counts only once every person has moved. */
  private async playUntilAllHaveMoved({ token, gameId }: Queuer) {
    const moved = this.moved.get(gameId) ?? new Set<number>();
    this.moved.set(gameId, moved);
    for (const began = performance.now(); performance.now() - began < LONGEST_OUTAGE_MS;) {
      const { seats, legalMoves, you, version } = await this.ask(`/v1/games/${gameId}`, { token });
      if (seats.every(({ seat, player }) => !player || moved.has(seat))) return;
      if (legalMoves.length === 0) await sleep(POLL_MS);
      else {
        const body = { move: legalMoves[0].move, version };
        await this.ask(
          `/v1/games/${gameId}/moves`,
          { token, key: randomUUID(), body },
          'GAME_NOT_RUNNING',
        );
        moved.add(you);
      }
    }
    throw new Error(`Not everyone moved in game ${gameId}`);
  }

  private async resign(queuer: Queuer) {
    const { token, gameId } = queuer;
    await this.playUntilAllHaveMoved(queuer);
    await sleep(randomInt(500));
    const request = { token, key: randomUUID(), body: {} };
    await this.ask(`/v1/games/${gameId}/resign`, request, 'GAME_NOT_RUNNING');
  }
}

/** Strikes just as a ticket or a resignation is confirmed, when a match or a rating is being written. */
async function killAtWork(crowd: Crowd, instance: Instance, over: Promise<unknown>) {
  const strike = async () => {
    while ((await once(crowd, 'told'))[0] !== instance.url);
    return true;
  };
  if ((await Promise.race([strike(), over])) !== true) return false;
  await sleep(randomInt(15));
  await instance.stop('SIGKILL');
  await instance.start();
  return true;
}

export async function queueUnderKills(postgres, players: number) {
  const DATABASE_URL = await emptyDatabase(postgres);
  const instances = await Promise.all(range(2).map(() => new Instance({ DATABASE_URL }).start()));
  const crowd = new Crowd(instances);
  const errors: string[] = [];

  const visits = [];
  for (let come = 0; come < players;) {
    const wish = WISHES[players - come > 1 ? visits.length % WISHES.length : 0];
    const arrival = sleep((1000 * come) / ARRIVALS_A_SECOND).then(() => crowd.arrive(wish));
    visits.push(arrival.catch((error) => errors.push(error.message)));
    come += wish.people;
  }
  const over = Promise.all(visits);
  let kills = 0;
  await sleep(500);
  while (await killAtWork(crowd, instances[kills % 2], over)) kills++;
  await until(
    'every game is rated',
    async () => (await query(DATABASE_URL, `SELECT FROM jobs WHERE kind = 'ratings'`)).length === 0,
  );

  const read = (path: string, token: string) => crowd.ask(path, { token });
  const { findings, games, rated } = await checkQueue(crowd.queuers, read);
  errors.push(...instances.flatMap(({ complaints }) => complaints));
  if (kills === 0 || rated === 0 || crowd.counts.cancelled === 0)
    errors.push('The run had no kill, no rated game or no cancelled ticket.');
  if (!(await catchesDamage(DATABASE_URL, crowd.queuers, read)))
    errors.push('The checker did not catch the queue’s control.');
  return {
    ...crowd.counts,
    players: crowd.queuers.length,
    seated: crowd.queuers.filter(({ gameId }) => gameId).length,
    games,
    rated,
    kills,
    findings: [...findings, ...errors.map((detail): QueueFinding => ({ kind: 'error', detail }))],
  };
}

/** The control: a player who was told of no game, one whose game is not counted and one's that is twice. */
async function catchesDamage(databaseUrl: string, queuers: Queuer[], read) {
  const rated = await query(
    databaseUrl,
    'SELECT player_id AS id FROM ratings WHERE games = 1 LIMIT 3',
  );
  const [untold, uncounted, doubled] = rated.map(({ id }) => queuers.find((it) => it.id === id));
  if (!doubled) return false;
  await query(databaseUrl, 'DELETE FROM ratings WHERE player_id = $1', [uncounted.id]);
  await query(databaseUrl, 'UPDATE ratings SET games = 2 WHERE player_id = $1', [doubled.id]);
  const { findings } = await checkQueue([{ ...untold, gameId: null }, uncounted, doubled], read);
  return findings.map(({ kind }) => kind).join() === 'misplaced,miscounted,miscounted';
}

type QueueReport = Awaited<ReturnType<typeof queueUnderKills>>;

export function queueTable(report: QueueReport) {
  const count = (kind: string) => report.findings.filter((it) => it.kind === kind).length;
  const rows = {
    Players: report.players,
    Kills: report.kills,
    Tickets: report.tickets,
    'Tickets cancelled': report.cancelled,
    'Cancellations refused because the match came first': report.cancelledTooLate,
    'Players who were given a game': report.seated,
    Games: report.games,
    'Rated games': report.rated,
    'Tries that got no verdict': report.unanswered,
    '**Players misplaced**': count('misplaced'),
    '**Ratings miscounted**': count('miscounted'),
    '**Other errors**': count('error'),
  };
  return table([
    ['', 'The queue'],
    ...Object.entries(rows).map(([name, it]) => [name, figure(it)]),
  ]);
}
