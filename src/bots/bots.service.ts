import { createHmac } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Piscina } from 'piscina';
import { type LegalMove, legalMoves, viewFor } from '../engine/index.js';
import { type GameState, seatAt } from '../games/model/game.js';
import { requireTurn } from '../games/model/moving.js';
import { GameStore } from '../games/store/game.store.js';
import { requireOwnSeat } from '../games/view/access.js';
import { Config } from '../platform/config.js';
import { ApiError, unavailable } from '../platform/errors.js';
import { workerPool } from '../platform/workers.js';
import type { BotLevel } from './strategy/index.js';
import think, { type Question } from './think.js';

/** With more than this waiting for each thread, a hint would take seconds, so it is refused. */
const LONGEST_QUEUE = 50;

@Injectable()
export class BotsService implements OnModuleDestroy {
  private readonly pool: Piscina;

  constructor(
    private readonly config: Config,
    private readonly games: GameStore,
  ) {
    this.pool = workerPool(new URL('./think.js', import.meta.url), config.botThreads);
  }

  /** How many questions wait for a thread. */
  get backlog(): number {
    return this.pool.queueSize;
  }

  /** A move for the seat on turn, chosen from that seat's view alone. */
  async choose(level: BotLevel, game: GameState, seat: number): Promise<LegalMove> {
    const question: Question = { level, view: viewFor(game.play, seat), whim: whimOf(game, seat) };
    const isSlow = level === 'strong' && legalMoves(game.play).length > 1;
    return isSlow ? ((await this.pool.run(question)) as LegalMove) : think(question);
  }

  async hint(playerId: string, gameId: string): Promise<{ version: number; move: LegalMove }> {
    const game = await this.games.current(gameId);
    const seat = requireOwnSeat(game, playerId);
    if (!game.state.settings.hints) throw new ApiError('FORBIDDEN', 'This game allows no hints.');
    requireTurn(game.state, seat, null);
    if (this.backlog > LONGEST_QUEUE * this.config.botThreads)
      throw unavailable('The bots are busy.');
    return { version: game.state.version, move: await this.choose('strong', game.state, seat) };
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.destroy();
  }
}

/** Makes bots repeatable in a seeded game. It is one-way, so it tells a bot nothing of the cards. */
function whimOf(game: GameState, seat: number): string {
  const decision = `bot:${seatAt(game, seat).decisionVersion}`;
  return createHmac('sha256', Buffer.from(game.settings.seed, 'hex'))
    .update(decision)
    .digest('hex');
}
