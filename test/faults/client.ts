import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { markOf, type Testimony } from './checker.js';
import type { Load } from './load.js';
import { call, graphql, rest, UNREACHED } from './transports.js';

const LONGEST_THOUGHT_MS = 40;
const RECONNECT_MS = 150;
/** One move in this many is sent twice at once, and one more is raced by a different move. */
const RACE_ONE_IN = 10;
/** One turn in this many is left to its deadline, if there is one. */
const MISS_ONE_IN = 15;
/** After one move in this many, the client plans its next, which then races the one that it sends. */
const PLAN_ONE_IN = 4;

/** A seat's client. It moves only on what its stream says, so a lost entry stops the game. */
export class Client implements Testimony {
  readonly heard = [];
  readonly confirmed = [];
  readonly planned = [];
  unanswered = 0;
  private readonly transport = randomInt(2) ? rest : graphql;
  private listensTo = randomInt(60);
  private hasEnded = false;
  private readonly moves = new Set<Promise<void>>();

  constructor(
    private readonly load: Load,
    readonly gameId: string,
    readonly token: string,
    private readonly hasDeadlines: boolean,
  ) {}

  /** Plays until the game ends or the load is called off. */
  async play() {
    const { load, gameId, token } = this;
    while (!this.hasEnded && !load.signal.aborted) {
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      load.signal.addEventListener('abort', abort);
      const from = { gameId, token, after: this.version, signal: attempt.signal };
      const code = await this.transport
        .listen(load.urlOf(++this.listensTo), from, (entry) => this.hear(entry))
        .catch(() => UNREACHED);
      load.signal.removeEventListener('abort', abort);
      if (code) load.count(code);
      if (!this.hasEnded) await sleep(RECONNECT_MS);
    }
    await Promise.all(this.moves);
  }

  get version() {
    return this.heard.at(-1)?.version ?? 0;
  }

  private hear({ game, ...entry }) {
    this.heard.push(markOf(entry));
    this.hasEnded = entry.events.at(-1).type === 'GameEnded';
    const { away, hand } = game.seats[game.you] ?? {};
    const happened = (type) => entry.events.some((it) => it.type === type && it.seat === game.you);
    if (away && happened('SeatHandedOver')) this.track(this.command('reclaim', {}));
    if (entry.move && entry.seat === game.you && hand?.length > 0 && randomInt(PLAN_ONE_IN) === 0)
      this.track(this.plan(hand));
    if (game.legalMoves.length === 0) return;
    if (this.hasDeadlines && randomInt(MISS_ONE_IN) === 0) return;
    this.track(this.move(entry.version, game.legalMoves));
  }

  private track(work: Promise<unknown>) {
    const done = work.then(() => void this.moves.delete(done));
    this.moves.add(done);
  }

  private plan(hand: string[]) {
    const moves = hand.map((card) => `${card}:discard`);
    this.planned.push(moves);
    return this.command('plan', { moves }, 'PUT');
  }

  private command(name: string, body, method = 'POST') {
    const request = { token: this.token, key: randomUUID(), body, method };
    return this.load.insist(this.listensTo + 1, async (url) => {
      const answer = await call(`${url}/v1/games/${this.gameId}/${name}`, request);
      // A plan that comes after the seat's next move names a card that has gone: it lost a race.
      const isLate = name === 'plan' && answer.body?.reason === 'CARD_NOT_IN_HAND';
      return isLate ? { ...answer, code: 'STALE_VERSION' } : answer;
    });
  }

  private async move(version: number, legalMoves: { move: string }[]) {
    await sleep(randomInt(LONGEST_THOUGHT_MS));
    const { gameId, token } = this;
    const choose = () => {
      const { move } = legalMoves[randomInt(legalMoves.length)];
      return { gameId, token, version, move, key: randomUUID() };
    };
    const request = choose();
    const rival = [request, choose()][randomInt(RACE_ONE_IN)];
    await Promise.all([this.send(request, 1), rival && this.send(rival, 2)]);
  }

  /** Sends to an instance other than the one that it listens to, until it has a verdict. */
  private async send(request, offset: number) {
    this.unanswered++;
    const answer = await this.load.insist(this.listensTo + offset, (url) =>
      this.transport.move(url, request),
    );
    if (!answer) return;
    this.unanswered--;
    if (answer.code) return;
    const { key, version: chosenAt } = request;
    this.confirmed.push({ ...markOf(answer.body.entry), key, chosenAt });
    this.load.emit('confirmed', answer.url);
  }
}
