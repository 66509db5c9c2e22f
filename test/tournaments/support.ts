import { range } from '../../src/lib/lists.js';
import { DUEL, register, until } from '../support/api.js';

export const TERMS = { name: 'Cup', ruleset: DUEL, format: 'knockout', turnSeconds: 3600 };

/** A tournament as its organiser deals with it. */
export class Cup {
  /** The first player of each entrant, by the entrant's id. */
  readonly captains = new Map();

  constructor(
    readonly organiser,
    readonly made,
  ) {}

  static async by(organiser, input = {}) {
    return new Cup(
      organiser,
      await organiser.ok('post', '/v1/tournaments', { ...TERMS, ...input }),
    );
  }

  /** One that has started, with a new organiser and so many new players. */
  static async started(service, entrants, input = {}) {
    const cup = await Cup.by(await register(service, 'Organiser'), input);
    for (const index of range(entrants)) await cup.enter(await register(service, `P${index}`));
    await cup.start();
    return cup;
  }

  get path() {
    return `/v1/tournaments/${this.made.id}`;
  }

  read = () => this.organiser.read(this.path);
  start = () => this.organiser.ok('post', `${this.path}/start`);
  rounds = async () => (await this.organiser.read(`${this.path}/rounds`)).items;
  standings = async () => (await this.organiser.read(`${this.path}/standings`)).items;
  finished = () => until(this.read, ({ status }) => status === 'finished');

  tryToEnter(player, more = {}, headers = {}) {
    return player.post(`${this.path}/entrants`, { invite: this.made.invite, ...more }, headers);
  }

  async enter(player, more = {}) {
    const body = { invite: this.made.invite, ...more };
    const entrant = await player.ok('post', `${this.path}/entrants`, body);
    if (!this.captains.has(entrant.id)) this.captains.set(entrant.id, player);
    return entrant;
  }

  withdraw(id, caller = this.captains.get(id)) {
    return caller.send('delete', `${this.path}/entrants/${id}`);
  }

  /** Waits for a round to begin, or for it to be as `isReady` wants. */
  round(number, isReady = () => true) {
    return until(
      async () => (await this.rounds())[number - 1],
      (round) => round && isReady(round),
    );
  }

  /** Waits for a round's results. */
  decided(number) {
    return this.round(number, ({ pairings }) => pairings.every(({ outcome }) => outcome));
  }

  /** Has the other team resign. */
  win({ gameId, entrants }, team = 0) {
    return this.captains.get(entrants[1 - team]).act({ id: gameId }, 'resign');
  }

  /** Has the first team win each of a round's games, and gives the round once it shows that. */
  async play(number) {
    const { pairings } = await this.round(number);
    for (const pairing of pairings) if (!pairing.outcome) await this.win(pairing);
    return this.decided(number);
  }

  correct({ gameId }, result) {
    const body = { reason: 'A mistake', ...result };
    return this.organiser.send('put', `/v1/games/${gameId}/result`, body);
  }
}

export const pointsIn = (standings) =>
  Object.fromEntries(standings.map(({ entrant, points }) => [entrant.id, points]));
