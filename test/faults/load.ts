import { randomUUID } from 'node:crypto';
import { EventEmitter, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { Client } from './client.js';
import type { Instance } from './instance.js';
import { until } from './rig.js';
import { call, UNREACHED } from './transports.js';

const RETRY_MS = 100;
/** Far beyond the five seconds for which a dead instance's claim on a bot's turn lasts. */
const STUCK_MS = 45_000;

const TOCK = { game: 'tock', seats: 4, teams: 2, mode: 'cards' };
const MARBLES = { game: 'marbles', seats: 4, teams: 2, mode: 'cards' };
const bots = (level: string, ...seats: number[]) => seats.map((seat) => ({ seat, level }));

const KINDS = [
  { people: 4, settings: { ruleset: TOCK } },
  { people: 2, settings: { ruleset: TOCK, bots: bots('easy', 2, 3), turnSeconds: 1 } },
  { people: 1, settings: { ruleset: MARBLES, bots: bots('easy', 1, 2, 3) } },
];

/** Keeps tables playing one game after another. Emits `confirmed` with the answering URL. */
export class Load extends EventEmitter {
  /** The clients of every game so far. */
  readonly games: Client[][] = [];
  /** How often each refusal or failure was met. */
  readonly codes = new Map<string, number>();
  private readonly calledOff = new AbortController();
  readonly signal = this.calledOff.signal;
  private readonly running = new Set<Client[]>();
  private readonly tables: Promise<unknown>;
  private isLastGame = false;

  constructor(
    private readonly instances: Instance[],
    tables: number,
    /** Where each table's host has its notices sent, if anywhere. */
    private readonly webhookUrl?: string,
  ) {
    super();
    setMaxListeners(0, this.signal);
    this.tables = Promise.all(range(tables).map((it) => this.keepTable(KINDS[it % KINDS.length])));
  }

  urlOf(index: number) {
    return this.instances[index % this.instances.length].url;
  }

  count(code: string) {
    this.codes.set(code, (this.codes.get(code) ?? 0) + 1);
  }

  /** Tries one instance after another until one gives a verdict. Null if the load is called off. */
  async insist(first: number, attempt: (url: string) => ReturnType<typeof call>) {
    for (let index = first; !this.signal.aborted; index++) {
      const url = this.urlOf(index);
      const answer = await attempt(url);
      if (answer.code) this.count(answer.code);
      if (answer.code !== UNREACHED && answer.code !== 'UNAVAILABLE') return { ...answer, url };
      await sleep(RETRY_MS);
    }
    return null;
  }

  /** Waits until every seat of every running game has heard more, and gives the milliseconds. */
  progress() {
    const marks = [...this.running].flatMap((game) =>
      game.map((client) => ({ game, client, version: client.version })),
    );
    const hasMoved = ({ game, client, version }) =>
      !this.running.has(game) || client.version > version + 1;
    return until('every game moves', () => marks.every(hasMoved), STUCK_MS);
  }

  /** Lets the running games end. It gives up on them once nothing at all has happened for long. */
  async finish() {
    this.isLastGame = true;
    const heard = () => this.games.flat().reduce((sum, client) => sum + client.heard.length, 0);
    let [last, since] = [heard(), performance.now()];
    const ended = this.tables.then(() => true);
    while (performance.now() - since < STUCK_MS && !(await Promise.race([ended, sleep(200)]))) {
      if (heard() > last) [last, since] = [heard(), performance.now()];
    }
    await this.callOff();
  }

  async callOff() {
    this.calledOff.abort();
    await this.tables;
  }

  private async keepTable({ people, settings }) {
    const tokens = [];
    for (const seat of range(people)) {
      tokens.push((await this.post('/v1/players', { body: { name: `Seat ${seat}` } }))?.token);
    }
    if (this.webhookUrl)
      await this.post('/v1/me/webhooks', { token: tokens[0], body: { url: this.webhookUrl } });
    while (!this.isLastGame && !this.signal.aborted) {
      const clients = await this.seat(tokens, settings);
      if (this.signal.aborted) break;
      this.games.push(clients);
      this.running.add(clients);
      await Promise.all(clients.map((client) => client.play()));
      this.running.delete(clients);
    }
  }

  private async seat(tokens: string[], settings) {
    const [host, ...guests] = tokens;
    const game = await this.post('/v1/games', { token: host, key: randomUUID(), body: settings });
    if (!game) return [];
    for (const token of guests) {
      const body = { invite: game.invite };
      await this.post(`/v1/games/${game.id}/join`, { token, key: randomUUID(), body });
    }
    return tokens.map((token) => new Client(this, game.id, token, 'turnSeconds' in settings));
  }

  private async post(path: string, request) {
    const answer = await this.insist(this.games.length, (url) => call(url + path, request));
    if (answer?.code) throw new Error(`${path} was refused: ${JSON.stringify(answer.body)}`);
    return answer?.body;
  }
}
