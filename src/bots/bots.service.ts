import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type LegalMove, legalMovesOf, positionOf, rulesOf, viewFor } from '../engine/index.js';
import { GameDoor } from '../games/access/game-door.js';
import { ownSeat } from '../games/access/visit.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import { botSeedAt, type GameState, isAttended } from '../games/model/game.js';
import { ViewsService } from '../games/views/views.service.js';
import type { Caller } from '../identity/caller.js';
import { FairQueue } from '../lib/fair-queue.js';
import { OpenCounts } from '../lib/open-counts.js';
import { Config } from '../platform/config.js';
import { unavailable } from '../platform/errors.js';
import { WorkerPool } from '../platform/workers.js';
import { mayListLong } from '../rulesets/long-lists.js';
import think, { type Question } from './think.js';

const MOST_HINTS_WAITING = 50;

interface Hint extends LegalMove {
  readonly version: number;
  readonly text: string;
}

@Injectable()
export class BotsService implements OnModuleDestroy {
  private readonly pool: WorkerPool;
  private readonly queue: FairQueue;
  private readonly hints = new OpenCounts();

  constructor(
    { botThreads }: Config,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
  ) {
    this.pool = new WorkerPool(new URL('./think.js', import.meta.url), botThreads);
    this.queue = new FairQueue(botThreads);
  }

  /** A move for an awaited seat. Hosts take turns at the threads, and games with people go first. */
  async choose(level: BotLevel, game: GameState, seat: number): Promise<LegalMove> {
    if (!needsThread(level, game, seat)) return think(questionOf(level, game, seat));
    const ask = (): Promise<LegalMove> => this.ask(questionOf(level, game, seat));
    const { hostId } = game.settings;
    return isAttended(game) ? this.queue.run(hostId, ask) : this.queue.runBehind(hostId, ask);
  }

  async hint(caller: Caller, gameId: string): Promise<Hint> {
    const { playerId } = caller;
    const visit = await this.door.open(caller, gameId, 'hint');
    const [game, seat] = [visit.game, ownSeat(visit)];
    const { state } = game;
    const release = this.hints.take(playerId, MOST_HINTS_WAITING);
    if (!release) throw unavailable('The bots are busy with your other hints.');
    const question = questionOf('strong', state, seat);
    const move = await this.queue
      .run(`hints for ${playerId}`, () => this.ask(question))
      .finally(release);
    const narrator = await this.views.narratorOf(game);
    return { ...move, version: state.version, text: narrator.move(move, seat) };
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.stop();
  }

  private ask(question: Question): Promise<LegalMove> {
    return this.pool.run(question) as Promise<LegalMove>;
  }
}

/** Whether choosing could take too long for the request thread. Asking is always quick. */
export function needsThread(level: BotLevel | null, game: GameState, seat: number): boolean {
  if (mayListLong(rulesOf(game.play), positionOf(game.play))) return true;
  return level === 'strong' && legalMovesOf(game.play, seat).length > 1;
}

/** A bot is given its seat's view, and nothing else of the game. */
function questionOf(level: BotLevel, game: GameState, seat: number): Question {
  return { level, view: viewFor(game.play, seat), seed: botSeedAt(game, seat) };
}
