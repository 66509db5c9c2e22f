import { randomInt } from 'node:crypto';
import { type Game, isApiError, type MarbledClient, viewOf } from '../../client/index.js';
import { nth } from '../../lib/lists.js';
import type { BotModule } from './bot-module.js';
import { warn } from './say.js';

/** Makes a bot's moves. A module's fault costs it that choice, and keeps nobody else waiting. */
export class Turns {
  constructor(
    private readonly client: MarbledClient,
    private readonly module: BotModule,
    private readonly signal: AbortSignal,
  ) {}

  /** Makes one move if the game waits for one, and says whether to look at the game again. */
  async take(gameId: string): Promise<boolean> {
    const { client, signal } = this;
    const game = await client.game(gameId, {}, { signal });
    if (game.legalMoves.length === 0 || !game.actions.includes('makeMove')) return false;
    try {
      const after = await this.play(game);
      return after.legalMoves.length > 0;
    } catch (error) {
      // The game has gone on while the module thought.
      if (isApiError(error, 'STALE_VERSION', 'NOT_YOUR_TURN', 'GAME_NOT_RUNNING')) return true;
      throw error;
    }
  }

  private async play(game: Game): Promise<Game> {
    const { client, module, signal } = this;
    const send = async (move: string): Promise<Game> =>
      (await client.makeMove(game, move, { signal })).game;
    const instead = (fault: string): string => {
      signal.throwIfAborted();
      const { move } = nth(game.legalMoves, randomInt(game.legalMoves.length));
      const place = `In game ${game.id} at version ${game.version}`;
      warn(`${place}, ${fault.replace(/\.?$/, '.')} The random move ${move} is played instead.`);
      return move;
    };
    const move = await module.choose(viewOf(game)).catch(({ message }: Error) => instead(message));
    return send(move).catch((error: unknown) => {
      // Only a service with newer rules than this program's can disagree with it.
      if (!isApiError(error, 'ILLEGAL_MOVE')) throw error;
      return send(instead(`the service refused ${move}: ${error.message}`));
    });
  }
}
