import { setTimeout as sleep } from 'node:timers/promises';
import supertest from 'supertest';
import { checkAgainstSpec } from './contract.native.js';

export const TOCK = { game: 'tock', seats: 4 };
export const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };

/** Someone who calls a service, with a token or without. Every answer is checked against the spec. */
export class Caller {
  id = null;
  /** With an application's key, the external id of the player to act as. */
  actAs = null;

  constructor(
    readonly service,
    readonly token = null,
  ) {}

  get headers() {
    return {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(this.actAs !== null && { 'act-as': this.actAs }),
    };
  }

  /** The same player, calling another instance. */
  on(service) {
    return Object.assign(new Caller(service, this.token), { id: this.id, actAs: this.actAs });
  }

  async send(method, path, body, headers = {}) {
    const request = supertest(this.service.url)[method](path).agent(this.service.agent);
    request.set({ ...this.headers, ...headers });
    const response = await request.buffer(true).send(body);
    checkAgainstSpec(method, path, response);
    return response;
  }

  get = (path, headers) => this.send('get', path, undefined, headers);
  post = (path, body, headers) => this.send('post', path, body, headers);

  /** The body of a request that must succeed. */
  async ok(method, path, body, headers) {
    const { status, body: answer } = await this.send(method, path, body, headers);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${answer.detail}`);
    return answer;
  }

  read = (path) => this.ok('get', path);
  create = (input) => this.ok('post', '/v1/games', input);
  game = ({ id }, query = '') => this.read(`/v1/games/${id}${query}`);
  act = ({ id }, action, body) => this.ok('post', `/v1/games/${id}/${action}`, body);

  /** Plays the first legal move, or the one that `pick` chooses. */
  async move(game, pick = (moves) => moves[0]) {
    const { legalMoves, version } = await this.game(game);
    return this.act(game, 'moves', { move: pick(legalMoves).move, version });
  }

  async log({ id }, query = '') {
    const entries = [];
    for (let after = 0; after !== null;) {
      const page = await this.read(`/v1/games/${id}/log?limit=1000&after=${after}${query}`);
      entries.push(...page.items);
      after = page.next;
    }
    return entries;
  }

  async graphql(query, variables) {
    return (await this.post('/graphql', { query, variables })).body;
  }
}

export async function register(service, name = 'Player', more = {}) {
  const { id, token } = await new Caller(service).ok('post', '/v1/players', { name, ...more });
  return Object.assign(new Caller(service, token), { id });
}

/** A game as it began, with a new player in every seat that no bot has. */
export async function seatTable(service, input = {}) {
  const { ruleset = TOCK, bots = [] } = input;
  const players = [await register(service, 'Seat 0')];
  let game = await players[0].create({ ruleset, ...input });
  for (let seat = 1; seat < ruleset.seats; seat++) {
    if (bots.some((bot) => bot.seat === seat)) continue;
    players[seat] = await register(service, `Seat ${seat}`);
    game = await players[seat].act(game, 'join', { seat, invite: game.invite, rules: 'any' });
  }
  game = await players[0].game(game, `?at=${game.version}`);
  game.cacheKey = timeless(game).cacheKey;
  const onTurn = async () => players[(await players[0].game(game)).position.turn];
  return { game, players, onTurn };
}

/**
 * Games, alone or in entries, made comparable whenever they were read: with the `cacheKey` that they
 * had when they were live, and with no `actions`, which are always those of now.
 */
export function timeless(games) {
  const unversioned = (key, value) => (key === 'cacheKey' ? value.replace(/@\d+$/, '') : value);
  return JSON.parse(
    JSON.stringify(games, (key, value) =>
      key === 'actions' ? undefined : unversioned(key, value),
    ),
  );
}

export function botsAt(seats, level = 'easy') {
  return seats.map((seat) => ({ seat, level }));
}

/** A game among bots, played to its end, and its host. */
export async function botGame(service, input = {}) {
  const { ruleset = TOCK } = input;
  const host = await register(service, 'Host');
  const made = await host.create({
    ruleset,
    seat: null,
    bots: botsAt([...Array(ruleset.seats).keys()]),
    ...input,
  });
  return {
    host,
    game: await until(
      () => host.game(made),
      (game) => game.result,
    ),
  };
}

/** Plays the people's turns, bringing marbles on where it can, for so many moves or to the end. */
export async function playOn({ game, players }, moves = Infinity) {
  const awaitedIn = ({ waitingFor }) => waitingFor.find(({ seat }) => players[seat])?.seat;
  const isReady = (now) => now.result || awaitedIn(now) !== undefined;
  for (let made = 0, now; made < moves; made++) {
    if (!now || !isReady(now)) now = await until(() => players[0].game(game), isReady);
    if (now.result) break;
    const turn = awaitedIn(now);
    const { legalMoves, version } = now.you === turn ? now : await players[turn].game(game);
    const move = { move: sensible(legalMoves).move, version };
    now = (await players[turn].act(game, 'moves', move)).game;
  }
  return players[0].game(game);
}

export function sensible(moves) {
  const worth = ({ kind, parts }) =>
    parts.filter(({ to }) => to.startsWith('h')).length * 2 + Number(kind === 'start');
  return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

/** Looks again and again until `isReady`. It gives up only so that a broken test says why. */
export async function until(look, isReady = Boolean) {
  const start = Date.now();
  for (let wait = 2; ; wait = Math.min(wait * 2, 100)) {
    const seen = await look();
    if (isReady(seen)) return seen;
    if (Date.now() - start > 50_000)
      throw new Error(`Still waiting, at ${JSON.stringify(seen)?.slice(0, 600)}`);
    await sleep(wait);
  }
}

/** An error's status and code, to compare in one go. */
export function refusal({ status, body }) {
  return `${status} ${body.code}`;
}

export function eventsOf(entries, type) {
  return entries.flatMap(({ events }) => events).filter((event) => event.type === type);
}
