import { createHmac } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Piscina } from 'piscina';
import { type LegalMove, legalMoves, viewFor } from '../engine/index.js';
import { requireOwnSeat } from '../games/access/rights.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import { type GameState, isAway, isInPlay, seatAt } from '../games/model/game.js';
import { requireTurn } from '../games/model/moving.js';
import { GameStore } from '../games/store/game.store.js';
import { KeyedQueue } from '../lib/keyed-queue.js';
import { Config } from '../platform/config.js';
import { ApiError, unavailable } from '../platform/errors.js';
import { workerPool } from '../platform/workers.js';
import think, { type Question } from './think.js';

/** With more than this waiting for each thread, a hint would take seconds, so it is refused. */
const LONGEST_QUEUE = 50;

@Injectable()
export class BotsService implements OnModuleDestroy {
  private readonly pool: Piscina;
  private readonly unattended = new KeyedQueue();
  private thinking = 0;
  private isStopped = false;

  constructor(
    private readonly config: Config,
    private readonly games: GameStore,
  ) {
    this.pool = workerPool(new URL('./think.js', import.meta.url), config.botThreads);
  }

  /** How many questions have a thread or wait for one. */
  get backlog(): number {
    return this.thinking;
  }

  /** A move for the seat on turn, chosen from that seat's view alone. */
  async choose(level: BotLevel, game: GameState, seat: number): Promise<LegalMove> {
    const question: Question = {
      level,
      view: viewFor(game.play, seat),
      seed: botSeedOf(game, seat),
    };
    const isSlow = level === 'strong' && legalMoves(game.play).length > 1;
    if (!isSlow) return think(question);

    const ask = (): Promise<LegalMove> =>
      this.isStopped
        ? Promise.reject(unavailable('This instance is stopping.'))
        : this.pool.run(question);
    // Games among bots alone line up outside the pool, so that people never wait behind them all.
    const isAttended = game.seats.some((it) => isInPlay(it) && !isAway(it));
    const lane = String(this.thinking++ % this.config.botThreads);
    return (isAttended ? ask() : this.unattended.run(lane, ask)).finally(() => this.thinking--);
  }

  async hint(playerId: string, gameId: string): Promise<{ version: number; move: LegalMove }> {
    const game = await this.games.current(gameId);
    const seat = requireOwnSeat(game, playerId);
    if (!game.state.settings.hints) throw new ApiError('FORBIDDEN', 'This game allows no hints.');
    requireTurn(game.state, seat, null);
    if (this.pool.queueSize > LONGEST_QUEUE * this.config.botThreads)
      throw unavailable('The bots are busy.');
    return { version: game.state.version, move: await this.choose('strong', game.state, seat) };
  }

  onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    return this.pool.destroy();
  }
}

/** Makes bots repeatable in a seeded game. It is one-way, so it tells a bot nothing of the cards. */
function botSeedOf(game: GameState, seat: number): string {
  const decision = `bot:${seatAt(game, seat).decisionVersion}`;
  return createHmac('sha256', Buffer.from(game.settings.seed, 'hex'))
    .update(decision)
    .digest('hex');
}
